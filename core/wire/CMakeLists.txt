workset_library(wire LINK workset_trace)
