workset_library(window WIDGETS MOC LINK workset_panels workset_dialogs)
