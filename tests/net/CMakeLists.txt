workset_tests(net LINK workset_net workset_loopback)
