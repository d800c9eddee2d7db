#include "ui/viewer/text_layout.h"

namespace workset {
namespace {

struct RowFit {
    qsizetype end = 0;
    int columns = 0;
};

/// As much from `start` as fits, ending after a blank or beside a wide character if there is one.
RowFit fitRow(QByteArrayView line, qsizetype start, int indent, int columns)
{
    RowFit fit{start, indent};
    std::optional<RowFit> atBreak;
    bool hasInk = false;
    bool mayBreak = false;
    while (fit.end < line.size()) {
        const TextCell cell = cellAt(line, fit.end, fit.columns);
        const bool isBlank = cell.isBlank();
        if (hasInk && !isBlank && (cell.isWide() ? !QChar::isPunct(cell.code) : mayBreak))
            atBreak = fit;
        // One blank may hang over the edge, so that it does not start the next row.
        if (fit.columns + cell.width > columns + (cell.code == ' ' ? 1 : 0) && fit.end > start)
            return atBreak.value_or(fit);
        fit = {cell.end, fit.columns + cell.width};
        hasInk |= !isBlank;
        mayBreak = isBlank || cell.isWide();
    }
    return fit;
}

int indentOf(QByteArrayView line, qsizetype start, int most)
{
    int column = 0;
    for (qsizetype at = start; at < line.size() && column < most && (line[at] == ' ' || line[at] == '\t'); ++at)
        column += cellAt(line, at, column).width;
    return std::min(column, most);
}

} // namespace

TextLayout::TextLayout(const TextDocument& document, Options options, qsizetype maxBytes,
                       const std::function<bool()>& isCancelled)
    : m_text(document.text)
{
    constexpr int fewestColumns = 8;
    constexpr int gutterGap = 2;

    const QByteArrayView text = QByteArrayView(m_text).first(std::min(m_text.size(), maxBytes));
    if (text.isEmpty())
        return;
    const auto forEachLine = [&](auto use) {
        qint64 counted = std::max(document.firstLine, 1);
        for (TextLine line; line.next < text.size() && !isCancelled(); ++counted) {
            line = lineAt(text, line.next, document.numberedLines);
            use(line, document.numberedLines ? line.number : int(std::min<qint64>(counted, INT_MAX)));
        }
    };

    int highest = 0;
    if (document.numberedLines ? !options.showPrefixes : document.firstLine > 0)
        forEachLine([&](const TextLine&, int number) { highest = std::max(highest, number); });
    if (highest > 0)
        m_gutterColumns = std::max(2, int(QByteArray::number(highest).size())) + gutterGap;

    const int columns = options.wrapColumns > 0
                            ? std::clamp(options.wrapColumns - m_gutterColumns, fewestColumns, maxColumns)
                            : maxColumns;
    m_rows.clear();
    forEachLine([&](const TextLine& line, int number) {
        const qsizetype start = options.showPrefixes ? line.start : line.code;
        const int first = rowCount();
        const int previous = m_rows.empty() ? 0 : m_rows.back().number;
        addRows({.start = start, .number = number, .prefixSize = quint8(start - line.start)}, line, columns,
                isCancelled);
        if (number > previous && previous > 0)
            m_stretches.back().second = rowCount() - 1;
        else if (number > 0)
            m_stretches.emplace_back(first, rowCount() - 1);
    });
}

void TextLayout::addRows(TextRow row, const TextLine& line, int columns, const std::function<bool()>& isCancelled)
{
    constexpr int deepestIndent = 24;

    const QByteArrayView text(m_text.constData(), line.end);
    do {
        const RowFit fit = fitRow(text, row.start, row.indent, columns);
        row.size = int(fit.end - row.start);
        row.newlineSize = fit.end == line.end ? quint8(line.next - line.end) : 0;
        m_rows.push_back(row);
        m_widestRow = std::max(m_widestRow, fit.columns);
        if (fit.end == line.end)
            return;
        const int indent =
            row.startsLine ? indentOf(text, row.start, std::min(columns / 3, deepestIndent)) : row.indent;
        row = {.start = fit.end, .number = row.number, .indent = quint8(indent), .startsLine = false};
    } while (!isCancelled());
}

std::vector<TextCell> TextLayout::cells(int index) const
{
    const TextRow& shown = row(index);
    const QByteArrayView text(m_text.constData(), shown.end());
    std::vector<TextCell> cells;
    cells.reserve(size_t(shown.size) + 1);
    for (TextCell cell{.end = shown.start, .width = shown.indent}; cell.end < text.size();) {
        cell = cellAt(text, cell.end, cell.column + cell.width);
        cells.push_back(cell);
    }
    return cells;
}

int TextLayout::rowOf(qsizetype offset) const
{
    const auto after =
        std::ranges::upper_bound(m_rows, offset, {}, [](const TextRow& row) { return row.start - row.prefixSize; });
    return std::max(0, int(after - m_rows.begin()) - 1);
}

std::optional<int> TextLayout::rowOfLine(int number) const
{
    for (const auto& [first, last] : m_stretches) {
        const auto end = m_rows.begin() + last + 1;
        const auto found = std::ranges::lower_bound(m_rows.begin() + first, end, number, {}, &TextRow::number);
        if (found != end && found->number == number)
            return int(found - m_rows.begin());
    }
    return std::nullopt;
}

int TextLayout::columnOf(qsizetype offset) const
{
    const int index = rowOf(offset);
    int column = row(index).indent;
    for (const TextCell& cell : cells(index))
        column += cell.end <= offset ? cell.width : 0;
    return column;
}

qsizetype TextLayout::offsetAt(int index, double column) const
{
    const std::vector<TextCell> all = cells(index);
    for (const TextCell& cell : all) {
        if (column < cell.column + cell.width / 2.0)
            return cell.start;
    }
    // The end of a wrapped row is the start of the next one.
    return row(index + 1).startsLine || index + 1 >= rowCount() ? row(index).end() : all.back().start;
}

qsizetype TextLayout::step(qsizetype offset, bool forwards, bool byWord) const
{
    int index = rowOf(offset);
    if (forwards && offset >= row(index).end())
        return index + 1 < rowCount() ? row(index + 1).start : offset;
    if (!forwards && offset <= row(index).start) {
        if (index == 0 || row(index).startsLine)
            return index > 0 ? row(index - 1).end() : offset;
        --index;
    }
    std::vector<TextCell> ahead = cells(index);
    std::erase_if(ahead, [&](const TextCell& cell) { return forwards ? cell.end <= offset : cell.start >= offset; });
    if (!forwards)
        std::ranges::reverse(ahead);
    auto last = ahead.begin();
    while (byWord && last + 1 != ahead.end() && (!last->isWordPart() || last[1].isWordPart()))
        ++last;
    return forwards ? last->end : last->start;
}

std::pair<qsizetype, qsizetype> TextLayout::wordAt(qsizetype offset) const
{
    std::pair word(offset, offset);
    qsizetype start = row(rowOf(offset)).start;
    for (const TextCell& cell : cells(rowOf(offset))) {
        if (!cell.isWordPart())
            start = cell.end;
        else if (start <= offset && offset <= cell.end)
            word = {start, cell.end};
    }
    return word;
}

} // namespace workset
