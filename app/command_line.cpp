#include "app/command_line.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace workset {
namespace {

std::optional<double> amountIn(const QString& text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) && value >= 0 ? std::optional(value) : std::nullopt;
}

} // namespace

CommandLine::CommandLine(QString usage, QString description)
    : m_usage(std::move(usage)), m_description(std::move(description))
{
    m_parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
}

void CommandLine::add(const QString& name, const QString& valueName, const QString& help)
{
    m_parser.addOption({name, help, valueName});
}

std::optional<Exit> CommandLine::parse(const QStringList& arguments, int leastPositional, int mostPositional)
{
    const QString usage = Tr::tr("Usage: workset %1").arg(m_usage);
    const auto wrong = [&](const QString& problem) { return fail({problem + u'\n' + usage}); };
    if (!m_parser.parse(QStringList("workset") + arguments))
        return wrong(m_parser.errorText());
    if (has("help")) {
        print(usage + "\n\n" + m_description + u'\n' + m_parser.helpText().section(u'\n', 1).chopped(1));
        return Exit::Done;
    }
    if (positional().size() < leastPositional)
        return wrong(Tr::tr("An argument is missing."));
    if (positional().size() > mostPositional)
        return wrong(Tr::tr("Unexpected argument “%1”.").arg(positional().at(mostPositional)));
    return std::nullopt;
}

std::optional<qint64> CommandLine::count(const QString& name, qint64 most)
{
    static const QRegularExpression form("^(\\d{1,10})([kKM]?)$");
    if (!has(name))
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(text(name));
    const QString unit = match.captured(2);
    const qint64 value = match.captured(1).toLongLong() * (unit.isEmpty() ? 1 : unit == "M" ? 1'000'000 : 1000);
    if (value >= 1 && value <= most)
        return value;
    m_error =
        Error{Tr::tr("--%1 takes a whole number from 1 to %2, not “%3”.").arg(name, QString::number(most), text(name))};
    return std::nullopt;
}

std::optional<double> CommandLine::amount(const QString& name)
{
    if (!has(name))
        return std::nullopt;
    const std::optional<double> value = amountIn(text(name));
    if (!value)
        m_error = Error{Tr::tr("--%1 takes a number such as 0.50, not “%2”.").arg(name, text(name))};
    return value;
}

std::optional<double> CommandLine::percentage(const QString& name)
{
    if (!has(name))
        return std::nullopt;
    const QString given = text(name);
    const std::optional<double> value = amountIn(given.endsWith(u'%') ? given.chopped(1) : given);
    if (!value)
        m_error = Error{Tr::tr("--%1 takes a percentage such as 80, not “%2”.").arg(name, given)};
    return value;
}

} // namespace workset
