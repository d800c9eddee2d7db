workset_tests(lessons LINK workset_lessons)
target_compile_definitions(test_lessons PRIVATE WORKSET_PROGRAM="$<TARGET_FILE:workset>")
add_dependencies(test_lessons workset)
