workset_tests(context LINK workset_context)
