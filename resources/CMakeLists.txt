# Data built into the program, under ":/". The vocabularies are embedded by core/tokens.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER files EXCLUDE REGEX "^(CMakeLists\\.txt|vocabularies/)")
list(TRANSFORM files REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>\n")
list(JOIN files "" entries)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource prefix=\"/\">\n${entries}</qresource></RCC>\n")

qt6_add_resources(generated ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc)
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)
add_library(workset_resources OBJECT ${generated} ${translation_sources})
target_link_libraries(workset_resources PRIVATE Qt6::Core)
