#include "app/console_output.h"

#include "core/base/tr.h"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>

namespace workset {
namespace {

/// The errno of the first write to standard output that failed.
std::atomic<int> outputFailure = 0;

QByteArray printable(QString text)
{
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t')
            c = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

bool writeTo(FILE* stream, const QByteArray& bytes)
{
    return std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream) == size_t(bytes.size()) &&
           std::fflush(stream) == 0;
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

void print(const QString& text)
{
    printBytes(printable(text) + '\n');
}

void print(const Json& json)
{
    printBytes(json.dump(2) + '\n');
}

void printBytes(const QByteArray& bytes)
{
    // What followed a gap could pass for whole output.
    if (outputFailure == 0 && !writeTo(stdout, bytes))
        outputFailure = errno;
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

void survivePipesAndSizeLimits()
{
    // A handler, since the programs that this one starts would inherit that a signal is ignored.
    for (const int number : {SIGPIPE, SIGXFSZ})
        std::signal(number, [](int) {});
}

Exit checkedAgainstOutput(Exit status)
{
    if (outputFailure == 0)
        return status;
    return fail({Tr::tr("Cannot write the output: %1.").arg(qt_error_string(outputFailure))},
                std::max(status, Exit::Failed));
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

} // namespace workset
