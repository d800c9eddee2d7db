pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET GLOBAL libpcre2-8)
find_package(ZLIB REQUIRED)

add_executable(pack_vocabulary pack/pack_vocabulary.cpp)
target_link_libraries(pack_vocabulary PRIVATE workset_settings ZLIB::ZLIB)
set_target_properties(pack_vocabulary PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
foreach(name o200k_base cl100k_base)
    set(source ${PROJECT_SOURCE_DIR}/resources/vocabularies/${name}.tiktoken.gz)
    set(table ${CMAKE_CURRENT_BINARY_DIR}/${name}.table)
    add_custom_command(OUTPUT ${table} COMMAND pack_vocabulary ${source} ${table} DEPENDS pack_vocabulary ${source})
    list(APPEND tables ${table})
endforeach()

# Every command and test counts tokens, so this library is always optimised, which rules out the shared headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(workset_tokens STATIC ${sources} ${tables})
target_link_libraries(workset_tokens PUBLIC workset_trace PRIVATE PkgConfig::PCRE2)
target_compile_options(workset_tokens PRIVATE -O2)
set_source_files_properties(rank_table.cpp PROPERTIES OBJECT_DEPENDS "${tables}"
    COMPILE_DEFINITIONS WORKSET_TABLE_DIR="${CMAKE_CURRENT_BINARY_DIR}")
