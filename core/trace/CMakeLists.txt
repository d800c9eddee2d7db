pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
workset_library(trace LINK workset_base PkgConfig::XXHASH)
