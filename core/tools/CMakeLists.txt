workset_library(tools LINK workset_workspace)
