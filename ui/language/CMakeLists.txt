workset_library(language_ui WIDGETS LINK workset_dialogs)
