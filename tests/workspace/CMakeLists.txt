workset_tests(workspace LINK workset_workspace)
