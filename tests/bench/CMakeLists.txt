# Benchmarks are built only on request, by name.
add_executable(bench_tokens EXCLUDE_FROM_ALL tokens_bench.cpp)
target_link_libraries(bench_tokens PRIVATE workset_tokens)
