workset_library(net LINK workset_base)
