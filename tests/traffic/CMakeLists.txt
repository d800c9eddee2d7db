workset_tests(traffic LINK workset_import)
