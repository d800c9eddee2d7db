#pragma once

#include "core/compress/source.h"

#include <QSet>

#include <span>

namespace workset {

/// The telling words of English text by their stems, and of Chinese text in pairs of characters.
using Stems = QSet<QString>;
Stems stemsIn(const QString& text);

/// A sentence, a row of a table or a line of code.
struct Passage {
    QString text;
    SourcePlace place;
    /// Which of the sources it is from, and its rows in that source's text.
    size_t source = 0;
    int firstRow = 0;
    int lastRow = 0;
    /// The heading that it stands under, and a number that differs from one heading or excerpt to the next.
    QString heading;
    int section = 0;
    bool opensParagraph = false;
    bool isHeading = false;
    bool isCode = false;
    /// Part of a list's item or of a table's row.
    bool isItem = false;
    /// A table's header, or a paragraph's end at a colon: it says little without what follows.
    bool leadsIn = false;
    Stems stems;
};
std::vector<Passage> passagesOf(std::span<const SourceText> sources);

} // namespace workset
