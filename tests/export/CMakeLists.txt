workset_tests(export WIDGETS LINK workset_window)
target_compile_definitions(test_export PRIVATE WORKSET_PROGRAM="$<TARGET_FILE:workset>")
add_dependencies(test_export workset)
