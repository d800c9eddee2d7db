workset_tests(compare LINK workset_lab)
