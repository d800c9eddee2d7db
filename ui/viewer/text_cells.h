#pragma once

#include <QByteArrayView>

namespace workset {

/// One character with its combining marks, on a grid of equal columns.
struct TextCell {
    qsizetype start = 0;
    qsizetype end = 0;
    char32_t code = 0;
    int column = 0;
    int width = 1;

    bool isBlank() const { return code == ' ' || code == '\t'; }
    /// CJK or an emoji.
    bool isWide() const { return width == 2 && code != '\t'; }
    /// A control or format character, which has no shape of its own.
    bool isInvisible() const;
    bool isWordPart() const;
};

/// The cell that starts at byte `start` of `text` and stands at `column`.
TextCell cellAt(QByteArrayView text, qsizetype start, int column);

} // namespace workset
