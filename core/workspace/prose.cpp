#include "core/workspace/prose.h"

namespace workset {
namespace {

constexpr qsizetype longestProseLine = 400;

/// How much of `text`, which is too long, goes on its first line.
qsizetype firstLineLength(QStringView text)
{
    for (qsizetype end = longestProseLine; end > longestProseLine / 8; --end) {
        const QChar last = text[end - 1];
        const bool endsWestern = QStringView(u".!?").contains(last) && text[end] == u' ' && end + 1 < text.size() &&
                                 !text[end + 1].isLower() && !text[end + 1].isDigit();
        if (endsWestern || QStringView(u"。！？").contains(last))
            return end;
    }
    const qsizetype space = text.first(longestProseLine).lastIndexOf(u' ');
    return space > 0 ? space : longestProseLine - text[longestProseLine].isLowSurrogate();
}

} // namespace

QStringList proseLines(const QString& paragraph)
{
    QStringList lines;
    for (QStringView rest = QStringView(paragraph).trimmed(); !rest.isEmpty();) {
        const qsizetype length = rest.size() <= longestProseLine ? rest.size() : firstLineLength(rest);
        lines += rest.first(length).toString();
        rest = rest.sliced(length).trimmed();
    }
    return lines;
}

} // namespace workset
