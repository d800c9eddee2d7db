workset_tests(app)
target_compile_definitions(test_app PRIVATE WORKSET_PROGRAM="$<TARGET_FILE:workset>")
add_dependencies(test_app workset)
