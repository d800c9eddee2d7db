workset_tests(language WIDGETS LINK workset_window workset_loopback)
target_compile_definitions(test_language PRIVATE WORKSET_PROGRAM="$<TARGET_FILE:workset>")
add_dependencies(test_language workset)

add_test(NAME language/check_test COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/check_test.py)
