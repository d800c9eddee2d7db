file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(workset_fuzz_targets STATIC ${sources})
target_link_libraries(workset_fuzz_targets PUBLIC workset_lessons workset_proxy workset_export workset_loopback
    workset_test_support)
# The time goes in the code under test.
target_compile_options(workset_fuzz_targets PRIVATE -O0)
target_precompile_headers(workset_fuzz_targets REUSE_FROM headers_test)
