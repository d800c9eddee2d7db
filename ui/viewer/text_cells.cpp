#include "ui/viewer/text_cells.h"

#include "core/tokens/utf8.h"

#include <QChar>

namespace workset {
namespace {

constexpr char32_t zeroWidthJoiner = 0x200D;
constexpr char32_t emojiSelector = 0xFE0F;

bool takesTwoColumns(char32_t code)
{
    static constexpr std::pair<char32_t, char32_t> ranges[] = {
        {0x1100, 0x115F}, {0x231A, 0x231B}, {0x23E9, 0x23F3}, {0x26A1, 0x26A1},   {0x2705, 0x2705},   {0x2728, 0x2728},
        {0x274C, 0x274C}, {0x2753, 0x2757}, {0x2B50, 0x2B50}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F1E6, 0x1FAFF}, {0x20000, 0x3FFFD},
    };
    for (const auto& [first, last] : ranges) {
        if (code <= last)
            return code >= first;
    }
    return false;
}

bool joinsPrevious(char32_t code)
{
    const bool isSkinTone = code >= 0x1F3FB && code <= 0x1F3FF;
    const QChar::Category category = QChar::category(code);
    return category == QChar::Mark_NonSpacing || category == QChar::Mark_Enclosing || code == zeroWidthJoiner ||
           isSkinTone;
}

} // namespace

bool TextCell::isInvisible() const
{
    if (code < 0x7F)
        return code < ' ';
    const QChar::Category category = QChar::category(code);
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph;
}

bool TextCell::isWordPart() const
{
    return code == '_' || QChar::isLetterOrNumber(code);
}

TextCell cellAt(QByteArrayView text, qsizetype start, int column)
{
    constexpr int tabWidth = 4;
    constexpr qsizetype maxCellSize = 32;

    const auto [code, size] = characterAt(text, start);
    TextCell cell{start, start + size, code, column, 1};
    if (code == '\t')
        cell.width = tabWidth - column % tabWidth;
    else if (code > 0x7F && takesTwoColumns(code))
        cell.width = 2;

    bool joinsEmoji = false;
    while (code > ' ' && cell.end < text.size() && uchar(text.data()[cell.end]) > 0x7F &&
           cell.end - start < maxCellSize) {
        const Utf8Character next = characterAt(text, cell.end);
        if (!joinsEmoji && !joinsPrevious(next.code))
            break;
        if (next.code == emojiSelector)
            cell.width = 2;
        joinsEmoji = next.code == zeroWidthJoiner && cell.isWide();
        cell.end += next.size;
    }
    return cell;
}

} // namespace workset
