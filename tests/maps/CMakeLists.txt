workset_tests(maps LINK workset_agent)
