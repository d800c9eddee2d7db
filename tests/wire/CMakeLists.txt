workset_tests(wire LINK workset_wire workset_loopback)
