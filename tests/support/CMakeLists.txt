add_library(workset_test_support STATIC testing.cpp)
target_link_libraries(workset_test_support PUBLIC workset_base Qt6::Test)
target_compile_definitions(workset_test_support PRIVATE WORKSET_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
