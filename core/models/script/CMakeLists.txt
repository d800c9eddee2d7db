workset_library(script LINK workset_trace)
