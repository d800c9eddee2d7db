# Run by cpack, before it stages the files.
if(CPACK_WORKSET_LACKS)
    message(FATAL_ERROR "This build lacks ${CPACK_WORKSET_LACKS}, so it is not packaged. Configure again to see why.")
endif()

# Qt's plugins move between packages from one release to the next, so dpkg is asked who has them.
set(owners "")
foreach(plugin platforms/libqxcb platforms/libqoffscreen sqldrivers/libqsqlite tls/libqopensslbackend
        iconengines/libqsvgicon imageformats/libqsvg)
    file(REAL_PATH ${CPACK_WORKSET_PLUGIN_DIR}/${plugin}.so path)
    execute_process(COMMAND dpkg-query --search ${path} OUTPUT_VARIABLE answer ERROR_QUIET)
    if(NOT answer MATCHES "^([a-z0-9.+-]+):")
        message(FATAL_ERROR "No installed package has ${path}, so the .deb could not depend on it.")
    endif()
    list(APPEND owners ${CMAKE_MATCH_1})
endforeach()
list(REMOVE_DUPLICATES owners)
# dpkg-shlibdeps names these itself, with their versions.
list(FILTER owners EXCLUDE REGEX "^libqt6(gui|network|svg)6(t64)?$")
list(JOIN owners ", " owners)
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${owners}")
