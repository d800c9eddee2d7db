workset_tests(index LINK workset_lab workset_loopback)
