workset_library(compress LINK workset_analysis)
