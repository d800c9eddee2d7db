pkg_check_modules(COMPRESSORS REQUIRED IMPORTED_TARGET zlib libzstd libbrotlienc)

workset_tests(proxy LINK workset_proxy workset_loopback PkgConfig::COMPRESSORS)
