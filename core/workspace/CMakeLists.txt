pkg_check_modules(GIT2 REQUIRED IMPORTED_TARGET GLOBAL libgit2)
pkg_check_modules(GUMBO REQUIRED IMPORTED_TARGET GLOBAL gumbo)
workset_library(workspace LINK workset_trace PkgConfig::GIT2 PkgConfig::GUMBO)
