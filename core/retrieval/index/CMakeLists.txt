workset_library(index LINK workset_symbols workset_net)
