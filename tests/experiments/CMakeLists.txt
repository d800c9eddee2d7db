workset_tests(experiments LINK workset_lab)
