add_subdirectory(highlight)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(workset ${sources})
target_link_libraries(workset PRIVATE workset_window workset_lesson_window workset_import workset_proxy workset_resources)
target_precompile_headers(workset REUSE_FROM headers_ui)
if(TARGET workset-highlight)
    add_dependencies(workset workset-highlight)
endif()
