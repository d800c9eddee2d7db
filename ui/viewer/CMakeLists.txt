workset_library(viewer WIDGETS MOC LINK workset_tokens)
