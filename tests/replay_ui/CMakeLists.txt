workset_tests(replay_ui WIDGETS LINK workset_window)
