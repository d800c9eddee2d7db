#pragma once

#include <QCoreApplication>

namespace workset {

/// The one translation context: Tr::tr("%Ln file(s)", nullptr, n).
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Workset)
};

/// Makes English the language: settles "(s)" in plural forms and groups digits with commas.
void installEnglish();

} // namespace workset
