workset_tests(ui WIDGETS LINK workset_window workset_loopback)
if(TARGET workset-highlight)
    add_dependencies(test_ui workset-highlight)
endif()
