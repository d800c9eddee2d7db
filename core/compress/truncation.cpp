#include "core/compress/truncation.h"

#include "core/compress/job.h"

namespace workset {
namespace {

QString keepingEnds(const QString& text, qsizetype characters, const QString& materialId)
{
    qsizetype headEnd = characters * 2 / 3;
    qsizetype tailStart = text.size() - (characters - headEnd);
    if (const qsizetype line = QStringView(text).left(headEnd).lastIndexOf(u'\n') + 1; line > headEnd / 2)
        headEnd = line;
    if (const qsizetype line = text.indexOf(u'\n', tailStart) + 1; line > 0 && line <= (tailStart + text.size()) / 2)
        tailStart = line;
    headEnd -= headEnd > 0 && text[headEnd].isLowSurrogate();
    tailStart += tailStart < text.size() && text[tailStart].isLowSurrogate();

    const QString head = text.left(headEnd);
    const qsizetype firstLine = head.count(u'\n') + 1;
    QString marker = QString("[truncated: %1 characters cut here.").arg(tailStart - headEnd);
    if (!materialId.isEmpty())
        marker += QString(" Call restore with id %1 and offset %2 to read them.").arg(materialId).arg(firstLine);
    return head + (head.isEmpty() || head.endsWith(u'\n') ? QString() : "\n") + marker + "]\n" + text.mid(tailStart);
}

} // namespace

QString truncateText(const QString& text, Tokens budget, const Meter& meter, const QString& materialId)
{
    const Tokens whole = tokensOf(text, meter);
    if (whole <= budget || text.isEmpty())
        return text;
    // Tokens are nearly proportional to characters, so a few rounds of scaling find a length that fits.
    qsizetype characters = text.size();
    QString cut;
    for (Tokens size = whole; size > budget && characters > 0; size = tokensOf(cut, meter)) {
        const double share = double(std::max<Tokens>(0, budget)) / double(std::max<Tokens>(1, size));
        characters = qsizetype(double(characters) * share * 0.98);
        cut = keepingEnds(text, characters, materialId);
    }
    return cut;
}

} // namespace workset
