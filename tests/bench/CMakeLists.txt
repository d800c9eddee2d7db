# Benchmarks are built only on request, by name.
add_executable(bench_tokens EXCLUDE_FROM_ALL tokens_bench.cpp)
target_link_libraries(bench_tokens PRIVATE workset_tokens)

add_executable(bench_window EXCLUDE_FROM_ALL window_bench.cpp)
target_link_libraries(bench_window PRIVATE workset_window workset_resources)
target_precompile_headers(bench_window REUSE_FROM headers_ui)
