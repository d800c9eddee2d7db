workset_tests(task_bench LINK workset_lab)
