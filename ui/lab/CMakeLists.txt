workset_library(lab_window WIDGETS MOC LINK workset_panels workset_dialogs workset_share Qt6::Svg)
