workset_tests(app)
target_compile_definitions(test_app PRIVATE WORKSET_PROGRAM="$<TARGET_FILE:workset>"
    WORKSET_CMAKE="${CMAKE_COMMAND}" WORKSET_BUILD_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(test_app workset)
