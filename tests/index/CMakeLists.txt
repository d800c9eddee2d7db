workset_tests(index LINK workset_lab workset_loopback)
target_compile_definitions(test_index PRIVATE WORKSET_PROGRAM="$<TARGET_FILE:workset>")
add_dependencies(test_index workset)
