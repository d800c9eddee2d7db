# Compiles the translation. Sets translation_sources, which build it into the program under ":/translations".
find_program(WORKSET_LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}
    /usr/lib/qt6/bin NAMES_PER_DIR)
if(NOT WORKSET_LRELEASE)
    message(FATAL_ERROR "Qt's lrelease was not found. On Debian it is in qt6-l10n-tools.")
endif()

set(catalogue ${CMAKE_CURRENT_LIST_DIR}/workset_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/workset_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} VERBATIM
    COMMAND ${WORKSET_LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled})

# The source goes in too: stored messages are recognised by its wordings, which a compiled catalogue cannot list.
file(CONFIGURE OUTPUT translations.qrc CONTENT "<RCC><qresource prefix=\"/translations\">
<file alias=\"workset_zh_CN.qm\">${compiled}</file>
<file alias=\"workset_zh_CN.ts\">${catalogue}</file>
</qresource></RCC>
")
qt6_add_resources(translation_sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc)
