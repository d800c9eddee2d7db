workset_library(workspace LINK workset_trace)
