workset_library(state WIDGETS MOC LINK workset_kit workset_lab workset_human workset_export)
