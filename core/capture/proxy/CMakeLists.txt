pkg_check_modules(DECOMPRESSORS REQUIRED IMPORTED_TARGET GLOBAL zlib libzstd libbrotlidec)
find_package(Boost 1.74 CONFIG REQUIRED)

workset_library(proxy MOC LINK workset_traffic workset_net)
target_link_libraries(workset_proxy PRIVATE Boost::headers PkgConfig::DECOMPRESSORS)
