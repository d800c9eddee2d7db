workset_library(analysis LINK workset_tokens)
