pkg_check_modules(GIT2 REQUIRED IMPORTED_TARGET GLOBAL libgit2)
workset_library(workspace LINK workset_trace PkgConfig::GIT2)
