#include "app/command_line.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <cmath>
#include <csignal>
#include <cstdio>
#include <semaphore.h>
#include <thread>

namespace workset {
namespace {

sem_t interrupted;

QByteArray printable(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

std::optional<double> amountIn(const QString& text)
{
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && std::isfinite(value) && value >= 0 ? std::optional(value) : std::nullopt;
}

void writeTo(FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream);
    std::fflush(stream);
}

/// Chinese, Japanese and Korean characters take two columns, as do emoji by being two units long. Accents take none.
qsizetype columnsOf(const QString& text)
{
    const auto isWide = [](QChar c) {
        return (c.unicode() >= 0x2E80 && c.unicode() < 0xD7A4) || (c.unicode() >= 0xFF01 && c.unicode() <= 0xFF60);
    };
    const auto isJoined = [](QChar c) {
        return c.category() == QChar::Mark_NonSpacing || c.category() == QChar::Other_Format;
    };
    return text.size() + std::ranges::count_if(text, isWide) - std::ranges::count_if(text, isJoined);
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

void print(const QString& text)
{
    writeTo(stdout, printable(text) + '\n');
}

void print(const Json& json)
{
    writeTo(stdout, json.dump(2) + '\n');
}

void printBytes(const QByteArray& bytes)
{
    writeTo(stdout, bytes);
}

void printNote(const QString& text)
{
    writeTo(stderr, printable(text) + '\n');
}

Exit fail(const Error& error, Exit status)
{
    printNote("workset: " + error.message);
    return status;
}

QString formatTable(const QList<QStringList>& rows, std::string_view alignments)
{
    std::vector<qsizetype> widths(alignments.size());
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths.at(size_t(i)) = std::max(widths.at(size_t(i)), columnsOf(row[i]));
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString padding(widths[size_t(i)] - columnsOf(row[i]), u' ');
            line += (alignments[size_t(i)] == 'r' ? padding + row[i] : row[i] + padding) + "  ";
        }
        line.replace(u'\n', u' ').replace(u'\t', u' ');
        while (line.endsWith(u' '))
            line.chop(1);
        lines.append(line);
    }
    return lines.join(u'\n');
}

std::stop_token interruption()
{
    static const std::stop_token token = [] {
        // A signal handler may do little more than post a semaphore.
        std::stop_source source;
        sem_init(&interrupted, 0, 0);
        std::thread([source] {
            while (sem_wait(&interrupted) != 0) {
            }
            source.request_stop();
        }).detach();
        struct sigaction action {};
        action.sa_handler = [](int) { sem_post(&interrupted); };
        action.sa_flags = int(SA_RESETHAND | SA_RESTART);
        sigaction(SIGINT, &action, nullptr);
        sigaction(SIGTERM, &action, nullptr);
        return source.get_token();
    }();
    return token;
}

} // namespace workset
