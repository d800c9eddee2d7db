workset_tests(symbols LINK workset_symbols)
