workset_tests(tools LINK workset_tools)
