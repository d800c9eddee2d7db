# What "cmake --install" puts under a prefix: the two programs, their desktop files and the manual.
include(GNUInstallDirs)
set(desktop ${PROJECT_SOURCE_DIR}/packaging/desktop)
set(data_dir ${CMAKE_INSTALL_DATAROOTDIR})
set(doc_dir ${data_dir}/doc/workset)

# The program looks for its helper beside itself, so they share a folder, and a relative link leads there from bin.
set(program_dir ${CMAKE_INSTALL_LIBEXECDIR}/workset)
foreach(program workset workset-highlight)
    if(TARGET ${program})
        set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${program} DESTINATION ${program_dir})
    endif()
endforeach()
file(RELATIVE_PATH link ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/workset/workset)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/install)
file(CREATE_LINK ${link} ${PROJECT_BINARY_DIR}/install/workset SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/install/workset DESTINATION ${CMAKE_INSTALL_BINDIR})

install(FILES ${desktop}/workset.desktop DESTINATION ${data_dir}/applications)
install(FILES ${desktop}/local.workset.Workset.metainfo.xml DESTINATION ${data_dir}/metainfo)
install(FILES ${desktop}/workset.xml DESTINATION ${data_dir}/mime/packages)
install(FILES resources/icons/workset.svg DESTINATION ${data_dir}/icons/hicolor/scalable/apps)

file(GLOB readmes CONFIGURE_DEPENDS README*.md)
install(FILES ${readmes} LICENSE DESTINATION ${doc_dir})
install(DIRECTORY docs DESTINATION ${doc_dir})

# The man page is written from the program that is being installed, so it cannot fall behind.
install(CODE "
    set(folder [[${CMAKE_INSTALL_MANDIR}/man1]])
    set(manual [[${doc_dir}/README.md]])
    set(page [[${PROJECT_BINARY_DIR}/install/workset.1]])
    cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\")
    cmake_path(ABSOLUTE_PATH manual BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}/\")
    # After an install with sudo, the last page is root's.
    file(REMOVE \"\${page}\")
    execute_process(COMMAND python3 [[${desktop}/man_page.py]] [[$<TARGET_FILE:workset>]] \"\${manual}\"
        OUTPUT_FILE \"\${page}\" COMMAND_ERROR_IS_FATAL ANY)
    file(INSTALL \"\${page}\" DESTINATION \"\${folder}\")
")
