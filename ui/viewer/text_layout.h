#pragma once

#include "ui/viewer/text_cells.h"
#include "ui/viewer/text_document.h"

#include <functional>
#include <optional>
#include <vector>

namespace workset {

/// One row on screen: a line, or a part of one.
struct TextRow {
    qsizetype start = 0;
    int size = 0;
    /// The line's gutter number, or 0.
    int number = 0;
    /// Bytes before `start` that the gutter stands for.
    quint8 prefixSize = 0;
    /// Bytes of "\n" or "\r\n" after the row.
    quint8 newlineSize = 0;
    quint8 indent = 0;
    bool startsLine = true;

    qsizetype end() const { return start + size; }
};

/// A document cut into rows of bounded length, so that nothing done with a row depends on the size of the text.
/// It needs no font, and so can be built on any thread.
class TextLayout {
public:
    /// Lines that are not wrapped are still cut at this length.
    static constexpr int maxColumns = 1000;

    struct Options {
        /// The columns that gutter and text share; 0 for no wrapping.
        int wrapColumns = 0;
        /// Number prefixes stay in the text, and there is no gutter for them.
        bool showPrefixes = false;

        bool operator==(const Options&) const = default;
    };

    TextLayout() = default;
    /// Lays out the first `maxBytes`. Once `isCancelled` says so, the result is of no use.
    TextLayout(
        const TextDocument& document, Options options, qsizetype maxBytes,
        const std::function<bool()>& isCancelled = [] { return false; });

    int rowCount() const { return int(m_rows.size()); }
    /// The nearest row, of which there is always one.
    const TextRow& row(int index) const { return m_rows[size_t(std::clamp(index, 0, rowCount() - 1))]; }
    int gutterColumns() const { return m_gutterColumns; }
    int widestRow() const { return m_widestRow; }
    std::vector<TextCell> cells(int row) const;

    int rowOf(qsizetype offset) const;
    /// The first row with that gutter number.
    std::optional<int> rowOfLine(int number) const;
    int columnOf(qsizetype offset) const;
    qsizetype offsetAt(int row, double column) const;
    /// Where the cursor lands one character or word further on or back.
    qsizetype step(qsizetype offset, bool forwards, bool byWord) const;
    std::pair<qsizetype, qsizetype> wordAt(qsizetype offset) const;

private:
    void addRows(TextRow row, const TextLine& line, int columns, const std::function<bool()>& isCancelled);

    QByteArray m_text;
    std::vector<TextRow> m_rows{1};
    /// The first and the last row of each stretch whose numbers rise, within which a line is found by bisection.
    std::vector<std::pair<int, int>> m_stretches;
    int m_gutterColumns = 0;
    int m_widestRow = 0;
};

} // namespace workset
