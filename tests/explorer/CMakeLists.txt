workset_tests(explorer LINK workset_agent)
