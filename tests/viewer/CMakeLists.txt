workset_tests(viewer WIDGETS LINK workset_viewer)
if(TARGET workset-highlight)
    add_dependencies(test_viewer workset-highlight)
endif()
