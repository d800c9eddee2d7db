workset_tests(logs LINK workset_import)
