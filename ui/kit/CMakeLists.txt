workset_library(kit WIDGETS MOC LINK workset_analysis workset_viewer)
