pkg_check_modules(YAML REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
workset_library(instructions LINK workset_workspace PkgConfig::YAML)
