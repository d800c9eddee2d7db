workset_library(human LINK workset_script)
