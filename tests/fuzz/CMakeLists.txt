add_subdirectory(targets)
workset_tests(fuzz LINK workset_fuzz_targets)

if(WORKSET_FUZZ)
    add_executable(fuzz_parsers libfuzzer/main.cpp)
    target_link_libraries(fuzz_parsers PRIVATE workset_fuzz_targets workset_resources)
    target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
