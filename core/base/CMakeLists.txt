workset_library(base)
