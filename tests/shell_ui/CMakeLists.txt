workset_tests(shell_ui WIDGETS LINK workset_window)
