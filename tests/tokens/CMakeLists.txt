workset_tests(tokens LINK workset_tokens)
