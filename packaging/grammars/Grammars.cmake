# workset_grammars: tree-sitter's grammars, which Debian lacks. If they cannot be had, the library is built empty.

set(grammar_package tree-sitter-language-pack)
set(grammar_version 0.6.1)
set(grammar_sha256 a4635f5b6b9b642562d901e4eaa25fc82949d660c88b94753e6d467d963402b9)
set(grammar_names c cpp go java javascript python rust tsx typescript)

# One copy at one path serves every checkout, and lets ccache share the objects.
set(user_cache "$ENV{XDG_CACHE_HOME}")
if(NOT IS_ABSOLUTE "${user_cache}")
    set(user_cache "$ENV{HOME}/.cache")
endif()
set(WORKSET_GRAMMAR_DIR "${user_cache}/workset/grammars-${grammar_version}" CACHE PATH "Holds the grammars' sources")

set(WORKSET_GRAMMARS_FAILED OFF CACHE INTERNAL "")
if(WORKSET_GRAMMARS AND NOT EXISTS "${WORKSET_GRAMMAR_DIR}/c/src/parser.c")
    message(STATUS "Downloading the tree-sitter grammars (54 MB, once)")
    execute_process(COMMAND python3 ${CMAKE_CURRENT_LIST_DIR}/download.py
        ${grammar_package} ${grammar_version} ${grammar_sha256} ${WORKSET_GRAMMAR_DIR} ${grammar_names}
        TIMEOUT 900 RESULT_VARIABLE status ERROR_VARIABLE problem ERROR_STRIP_TRAILING_WHITESPACE)
    if(NOT status EQUAL 0)
        set(WORKSET_GRAMMARS_FAILED ON CACHE INTERNAL "")
        message(WARNING "No grammars, so repo maps will list paths only. Configure again to retry.\n"
            "${problem} (${status})")
    endif()
endif()

set(grammar_sources "")
set(grammar_lookup "")
if(WORKSET_GRAMMARS AND NOT WORKSET_GRAMMARS_FAILED)
    # A cleared cache folder then leads to a new download, not to missing sources.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${WORKSET_GRAMMAR_DIR}/c/src/parser.c")
    foreach(name ${grammar_names})
        file(GLOB sources "${WORKSET_GRAMMAR_DIR}/${name}/src/*.c")
        set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES "${WORKSET_GRAMMAR_DIR}/${name}/src")
        list(APPEND grammar_sources ${sources})
        string(APPEND grammar_lookup "    extern const struct TSLanguage* tree_sitter_${name}(void);\n"
            "    if (strcmp(name, \"${name}\") == 0)\n        return tree_sitter_${name}();\n")
    endforeach()
endif()
configure_file(${CMAKE_CURRENT_LIST_DIR}/lookup.c.in grammar_lookup.c @ONLY)

pkg_check_modules(TREE_SITTER REQUIRED IMPORTED_TARGET GLOBAL tree-sitter)
add_library(workset_grammars STATIC ${PROJECT_BINARY_DIR}/grammar_lookup.c ${grammar_sources})
target_link_libraries(workset_grammars INTERFACE PkgConfig::TREE_SITTER)
# Generated code that is not ours: optimised in every kind of build, and neither warned about nor linted.
set_target_properties(workset_grammars PROPERTIES
    COMPILE_OPTIONS "-O2;-g0;-w" C_STANDARD 11 UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
