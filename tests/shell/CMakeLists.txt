workset_tests(shell LINK workset_agent workset_human Qt6::Network)
