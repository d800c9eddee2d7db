workset_library(lessons LINK workset_lab workset_human PkgConfig::YAML)
