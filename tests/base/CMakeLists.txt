workset_tests(base LINK workset_base)
