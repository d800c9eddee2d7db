# Uses only the names in core/wire/api.h, and none of the codecs that it is there to check.
workset_library(loopback LINK workset_trace workset_net)
