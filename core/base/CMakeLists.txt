pkg_check_modules(SIMDJSON REQUIRED IMPORTED_TARGET simdjson>=3)
workset_library(base)
target_link_libraries(workset_base PRIVATE PkgConfig::SIMDJSON)
