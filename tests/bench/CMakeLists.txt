# Benchmarks are built only on request: by name, or all as "benchmarks".
add_executable(bench_tokens EXCLUDE_FROM_ALL tokens_bench.cpp)
target_link_libraries(bench_tokens PRIVATE workset_tokens)

add_executable(bench_log_follow EXCLUDE_FROM_ALL log_follow_bench.cpp)
target_link_libraries(bench_log_follow PRIVATE workset_import workset_resources)

add_executable(bench_window EXCLUDE_FROM_ALL window_bench.cpp)
target_link_libraries(bench_window PRIVATE workset_window workset_resources)
target_precompile_headers(bench_window REUSE_FROM headers_ui)

add_executable(bench_empty_window EXCLUDE_FROM_ALL empty_window.cpp)
target_link_libraries(bench_empty_window PRIVATE Qt6::Widgets)

add_library(bench_first_paint MODULE EXCLUDE_FROM_ALL first_paint.cpp)
target_link_libraries(bench_first_paint PRIVATE Qt6::Core)
set_target_properties(bench_first_paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_custom_target(benchmarks DEPENDS bench_tokens bench_log_follow bench_window bench_empty_window bench_first_paint)
