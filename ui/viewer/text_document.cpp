#include "ui/viewer/text_document.h"

namespace workset {

TextLine lineAt(QByteArrayView text, qsizetype start, bool numbered)
{
    constexpr qsizetype longestPrefix = 9;

    const char* bytes = text.data();
    const qsizetype newline = text.indexOf('\n', start);
    TextLine line{start, start, text.size(), text.size()};
    if (newline >= 0) {
        line.end = newline > start && bytes[newline - 1] == '\r' ? newline - 1 : newline;
        line.next = newline + 1;
    }
    if (!numbered)
        return line;

    const qsizetype limit = std::min(line.end, start + longestPrefix);
    qsizetype at = start;
    while (at < limit && bytes[at] == ' ')
        ++at;
    int number = 0;
    for (; at < limit && bytes[at] >= '0' && bytes[at] <= '9'; ++at)
        number = 10 * number + (bytes[at] - '0');
    if (number > 0 && at < line.end && bytes[at] == '\t') {
        line.code = at + 1;
        line.number = number;
    }
    return line;
}

} // namespace workset
