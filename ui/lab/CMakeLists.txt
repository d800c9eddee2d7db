workset_library(lab_window WIDGETS MOC LINK workset_panels workset_dialogs Qt6::Svg)
