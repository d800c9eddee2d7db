workset_library(share WIDGETS MOC LINK workset_panels workset_dialogs workset_export)
