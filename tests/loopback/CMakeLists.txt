# Of core/wire it uses only the names of the APIs and the reply writer, and none of the codecs that it is there to check.
workset_library(loopback LINK workset_wire workset_net)
