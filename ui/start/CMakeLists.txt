workset_library(start WIDGETS MOC LINK workset_state)
