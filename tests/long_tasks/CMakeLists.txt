workset_tests(long_tasks LINK workset_lab workset_wire)
