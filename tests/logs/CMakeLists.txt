workset_tests(logs LINK workset_import)

add_executable(bench_log_follow EXCLUDE_FROM_ALL ../bench/log_follow_bench.cpp)
target_link_libraries(bench_log_follow PRIVATE workset_import workset_resources)
