# One static library a source folder and one test program a test folder, over three precompiled headers.

add_library(workset_settings INTERFACE)
target_include_directories(workset_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(workset_settings INTERFACE QT_RESTRICTED_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_FOREACH
    JSON_USE_IMPLICIT_CONVERSIONS=0 WORKSET_VERSION="${PROJECT_VERSION}")
# Programs share the libraries' precompiled headers, which GCC refuses under -fPIE. Only some builds of Qt add this.
target_compile_options(workset_settings INTERFACE $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:-fPIC>)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    # What Qt deprecated after 6.4 has no replacement in 6.4, which must build too.
    target_compile_definitions(workset_settings INTERFACE QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()
target_link_libraries(workset_settings INTERFACE Qt6::Core Qt6::Concurrent Qt6::Network Qt6::Sql
    nlohmann_json::nlohmann_json)

function(workset_header_set name)
    cmake_parse_arguments(ARG "" "" "HEADERS;LINK" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers_${name}.cpp CONTENT "")
    add_library(headers_${name} OBJECT ${PROJECT_BINARY_DIR}/headers_${name}.cpp)
    target_link_libraries(headers_${name} PRIVATE workset_settings ${ARG_LINK})
    target_precompile_headers(headers_${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(core_headers <algorithm> <functional> <map> <memory> <optional> <ranges> <span> <stop_token> <unordered_map>
    <variant> <vector> <nlohmann/json_fwd.hpp> <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale>
    <QRegularExpression> <QSet> <QStringList>)
set(ui_headers <QApplication> <QBoxLayout> <QLabel> <QPainter> <QStyledItemDelegate> <QTreeView> <QtEvents>)
workset_header_set(core HEADERS ${core_headers})
workset_header_set(ui HEADERS ${core_headers} ${ui_headers} LINK Qt6::Widgets)
workset_header_set(test HEADERS ${core_headers} <QTemporaryDir> <QTest> LINK Qt6::Test)

# CMake 3.25 does not run moc for a header that a new glob has found, unless its stamp is gone.
function(workset_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# workset_library(NAME [WIDGETS] [MOC] [LINK ...]): workset_NAME, from all sources in and below the current folder.
function(workset_library name)
    cmake_parse_arguments(ARG "WIDGETS;MOC" "" "LINK" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(workset_${name} STATIC ${sources})
    target_link_libraries(workset_${name} PUBLIC workset_settings ${ARG_LINK})
    if(ARG_MOC)
        workset_use_moc(workset_${name})
    endif()
    if(ARG_WIDGETS)
        target_link_libraries(workset_${name} PUBLIC Qt6::Widgets)
        target_precompile_headers(workset_${name} REUSE_FROM headers_ui)
    else()
        target_precompile_headers(workset_${name} REUSE_FROM headers_core)
    endif()
endfunction()

# workset_tests(NAME [WIDGETS] [LINK ...]): test_NAME, from the current folder. Each *_test.cpp is one CTest test.
function(workset_tests name)
    cmake_parse_arguments(ARG "WIDGETS" "" "LINK" ${ARGN})
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(test_${name} ${sources} ${PROJECT_SOURCE_DIR}/tests/support/main.cpp)
    target_link_libraries(test_${name} PRIVATE workset_test_support workset_resources ${ARG_LINK})
    workset_use_moc(test_${name})
    # Test bodies gain nothing from optimising, and they are half of the build.
    target_compile_options(test_${name} PRIVATE -O0)
    # In a merged unit, GCC takes a test's own file for a header.
    target_compile_options(test_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    if(ARG_WIDGETS)
        target_precompile_headers(test_${name} PRIVATE ${core_headers} ${ui_headers} <QTest>)
    else()
        target_precompile_headers(test_${name} REUSE_FROM headers_test)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM stem)
        add_test(NAME ${name}/${stem} COMMAND test_${name} ${stem})
        set_tests_properties(${name}/${stem} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600)
        if(stem MATCHES "_shared_test$")
            set_tests_properties(${name}/${stem} PROPERTIES LABELS shared)
        endif()
    endforeach()
endfunction()
target_compile_options(headers_test PRIVATE -O0)
