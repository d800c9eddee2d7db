workset_tests(present WIDGETS LINK workset_window)
