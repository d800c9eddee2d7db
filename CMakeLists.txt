cmake_minimum_required(VERSION 3.25)
project(Workset VERSION 0.1.0 DESCRIPTION "A profiler for an LLM agent's context window" LANGUAGES C CXX)

option(WORKSET_WERROR "Treat compiler warnings as errors" OFF)
option(WORKSET_TESTS "Build the tests" ON)
option(WORKSET_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(WORKSET_FUZZ "Instrument the code for libFuzzer, which needs Clang" OFF)
option(WORKSET_GRAMMARS "Download and build the tree-sitter grammars" ON)

include(packaging/cmake/Toolchain.cmake)
include(packaging/cmake/Targets.cmake)
include(packaging/grammars/Grammars.cmake)

add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(WORKSET_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(packaging/cmake/Install.cmake)
include(packaging/cmake/Package.cmake)
