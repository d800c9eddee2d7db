workset_tests(notes LINK workset_notes)
