add_executable(mock_mcp_server mock/main.cpp)
target_link_libraries(mock_mcp_server PRIVATE workset_base)
target_precompile_headers(mock_mcp_server REUSE_FROM headers_core)

workset_tests(catalogue LINK workset_agent workset_wire workset_loopback)
add_dependencies(test_catalogue mock_mcp_server)
target_compile_definitions(test_catalogue PRIVATE MOCK_MCP_SERVER="$<TARGET_FILE:mock_mcp_server>")
