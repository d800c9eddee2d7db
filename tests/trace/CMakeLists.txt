workset_tests(trace LINK workset_analysis)
