workset_tests(agent LINK workset_lab workset_wire workset_loopback)
