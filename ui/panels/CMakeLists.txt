workset_library(panels WIDGETS MOC LINK workset_state workset_viewer)
