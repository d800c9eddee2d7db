workset_library(export LINK workset_analysis)
