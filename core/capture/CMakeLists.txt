pkg_check_modules(SIMDJSON REQUIRED IMPORTED_TARGET GLOBAL simdjson>=3)
target_link_libraries(workset_base PRIVATE PkgConfig::SIMDJSON)

add_subdirectory(transcript)
add_subdirectory(traffic)
add_subdirectory(import)
add_subdirectory(proxy)
add_subdirectory(export)
