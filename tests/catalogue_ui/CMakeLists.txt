workset_tests(catalogue_ui WIDGETS LINK workset_window)
add_dependencies(test_catalogue_ui mock_mcp_server)
target_compile_definitions(test_catalogue_ui PRIVATE MOCK_MCP_SERVER="$<TARGET_FILE:mock_mcp_server>")
