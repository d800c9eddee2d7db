workset_tests(start WIDGETS LINK workset_window)
