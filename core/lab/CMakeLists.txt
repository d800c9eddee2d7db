workset_library(lab LINK workset_agent)
