workset_tests(access WIDGETS LINK workset_window workset_loopback)
