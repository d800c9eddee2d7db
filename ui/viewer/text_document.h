#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace workset {

struct TextDocument {
    QByteArray text;
    /// Picks the syntax; may be empty.
    QString fileName;
    /// Lines look like "12\tcode". Those prefixes become the gutter; other lines have no number and are muted.
    bool numberedLines = false;
    /// Where the gutter starts otherwise. With 0 there is none, and lines count from 1.
    int firstLine = 1;
    /// By gutter number. The first that the text has is scrolled into view.
    QList<int> markedLines;
    bool wrap = false;

    bool operator==(const TextDocument&) const = default;
};

/// Byte offsets of one line.
struct TextLine {
    qsizetype start = 0;
    /// After the number prefix.
    qsizetype code = 0;
    /// Before "\n" or "\r\n".
    qsizetype end = 0;
    qsizetype next = 0;
    /// What the prefix says; 0 without one.
    int number = 0;
};

TextLine lineAt(QByteArrayView text, qsizetype start, bool numbered);

} // namespace workset
