workset_library(tiers LINK workset_index)
