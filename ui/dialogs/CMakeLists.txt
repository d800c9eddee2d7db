workset_library(dialogs WIDGETS MOC LINK workset_state workset_proxy)
