#include "core/lessons/lesson_page.h"

#include "core/base/tr.h"

#include <map>

namespace workset {
namespace {

QString describeBasis(Basis basis, const QString& figures)
{
    switch (basis) {
    case Basis::Reported: return Tr::tr("Reported: %1").arg(figures);
    case Basis::Counted: return Tr::tr("Counted: %1").arg(figures);
    case Basis::Estimated: return Tr::tr("Estimated: %1").arg(figures);
    case Basis::Simulated: break;
    }
    return Tr::tr("Simulated: %1").arg(figures);
}

} // namespace

QString LessonProse::plain() const
{
    QStringList lines;
    for (const Paragraph& paragraph : paragraphs) {
        lines.append(paragraph.isBullet ? QStringLiteral("• ") : QString());
        for (const Piece& piece : paragraph.pieces)
            lines.last() += piece.text;
    }
    return lines.join(u'\n');
}

QString LessonPage::verdict() const
{
    const auto right = std::ranges::find(options, true, &PageOption::isRight);
    if (right == options.end())
        return {};
    if (!chosen)
        return Tr::tr("The measurement says: %1").arg(right->text);
    return options[size_t(*chosen)].isRight ? Tr::tr("You predicted it.")
                                            : Tr::tr("Not this time. The measurement says: %1").arg(right->text);
}

std::vector<Measurement> LessonPage::measurements() const
{
    std::vector<Measurement> all;
    for (const LessonProse* prose : {&text, &question, &reveal}) {
        for (const LessonProse::Paragraph& paragraph : prose->paragraphs) {
            for (const LessonProse::Piece& piece : paragraph.pieces) {
                if (piece.measurement)
                    all.push_back(*piece.measurement);
            }
        }
    }
    return all;
}

QString LessonPage::bases() const
{
    std::vector<Measurement> shown = measurements();
    for (const PageOption& option : options) {
        if (option.measurement)
            shown.push_back(*option.measurement);
    }
    for (const PageComparison& comparison : comparisons) {
        for (const auto& bar : comparison.bars)
            shown.push_back(bar.second);
    }
    std::map<Basis, QStringList> figures;
    std::map<QString, QStringList> quoted;
    for (const Measurement& measurement : shown) {
        if (!measurement.source.isEmpty() && !quoted[measurement.source].contains(measurement.text))
            quoted[measurement.source].append(measurement.text);
        if (measurement.basis && !figures[*measurement.basis].contains(measurement.text))
            figures[*measurement.basis].append(measurement.text);
    }
    QStringList lines;
    for (const auto& [basis, texts] : figures)
        lines.append(describeBasis(basis, texts.join(QStringLiteral(" · "))));
    for (const auto& [source, texts] : quoted)
        lines.append(Tr::tr("Quoted from %1: %2").arg(source, texts.join(QStringLiteral(" · "))));
    return lines.join(u'\n');
}

} // namespace workset
