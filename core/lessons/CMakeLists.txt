workset_library(lessons LINK workset_lab PkgConfig::YAML)
