#include "core/lab/number_list.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace workset {

Result<std::vector<double>> parseNumberList(const QString& text, const QString& what, double least, double most)
{
    static const QRegularExpression separator("[,;，；、\\s]+");
    // "1,000" must not be read as 1 and 0.
    static const QRegularExpression form(R"(^((?:0|[1-9]\d*)(?:\.\d+)?)([kKM]?)$)");
    const auto wrong = [&](const QString& word) {
        return Error{
            Tr::tr("%1 takes numbers from %2 to %3, not “%4”.")
                .arg(what, QString::number(least, 'g', 12), QString::number(most, 'g', 12), oneLine(word, 40))};
    };
    std::vector<double> values;
    for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = form.match(word);
        const QString unit = match.captured(2);
        const double value = match.captured(1).toDouble() * (unit.isEmpty() ? 1 : unit == "M" ? 1e6 : 1e3);
        if (!match.hasMatch() || value < least || value > most)
            return wrong(word);
        values.push_back(value);
    }
    if (values.empty())
        return wrong(text);
    return values;
}

} // namespace workset
