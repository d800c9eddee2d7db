workset_tests(replay LINK workset_lab)
