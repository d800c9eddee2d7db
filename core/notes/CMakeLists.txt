workset_library(notes LINK workset_workspace)
