workset_library(capture LINK workset_analysis)
