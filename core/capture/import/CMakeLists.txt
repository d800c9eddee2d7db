workset_library(import LINK workset_traffic)
