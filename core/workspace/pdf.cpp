#include "core/workspace/pdf.h"

#include "core/workspace/helper_program.h"
#include "core/workspace/prose.h"

#include <QDeadlineTimer>
#include <QStandardPaths>

#include <unistd.h>

namespace workset {
namespace {

constexpr int pdfMillis = 30'000;
constexpr qsizetype pdfTextBytes = 16'000'000;
constexpr qint64 pdfMemoryBytes = 2'000'000'000;

std::variant<QByteArray, DocumentFault> runPdftotext(int descriptor, const std::stop_token& stop)
{
    QByteArray text;
    const QDeadlineTimer deadline(pdfMillis);
    // It gets the file that was checked, and no name to follow.
    ::lseek(descriptor, 0, SEEK_SET);
    const HelperCommand command{.program = QStandardPaths::findExecutable("pdftotext"),
                                .arguments = {"-enc", "UTF-8", "-eol", "unix", "-", "-"},
                                .input = descriptor,
                                .memoryBytes = pdfMemoryBytes};
    const Result<HelperEnding> ending = runHelper(command, [&](QByteArrayView output) {
        text += output;
        return text.size() <= pdfTextBytes && !stop.stop_requested() && !deadline.hasExpired();
    });

    constexpr int copyingForbidden = 3;
    if (!ending)
        return DocumentFault::NoProgram;
    if (ending->status == 0)
        return text;
    if (stop.stop_requested())
        return DocumentFault::Stopped;
    const QByteArray& complaints = ending->complaints;
    if (text.size() > pdfTextBytes || complaints.contains("Out of memory") || complaints.contains("bad_alloc"))
        return DocumentFault::TooLarge;
    if (!ending->status)
        return deadline.hasExpired() ? DocumentFault::TooSlow : DocumentFault::Died;
    const bool isLocked = complaints.contains("password") || ending->status == copyingForbidden;
    return isLocked ? DocumentFault::Encrypted : DocumentFault::Damaged;
}

/// A line that nearly fills the page's width and ends no sentence goes on in the next.
QStringList unwrapped(const QString& page)
{
    const QStringList rows = page.split(u'\n');
    qsizetype widest = 0;
    for (const QString& row : rows)
        widest = std::max(widest, row.size());
    QStringList lines;
    QString paragraph;
    for (const QString& row : rows) {
        const QString words = row.simplified();
        const bool isHan = !words.isEmpty() && words.back().script() == QChar::Script_Han;
        paragraph += isHan ? words : words + u' ';
        const bool isFull = words.size() >= std::clamp<qsizetype>(widest * 2 / 3, 20, 45);
        if (!isFull || QStringView(u".!?:。！？：").contains(words.back()))
            lines += proseLines(std::exchange(paragraph, {}));
    }
    return lines + proseLines(paragraph);
}

} // namespace

std::variant<ExtractedText, DocumentFault> extractPdf(int descriptor, const std::stop_token& stop)
{
    const std::variant<QByteArray, DocumentFault> output = runPdftotext(descriptor, stop);
    if (const auto* fault = std::get_if<DocumentFault>(&output))
        return *fault;
    QStringList pages = QString::fromUtf8(std::get<QByteArray>(output)).remove(QChar::Null).split(u'\f');
    if (pages.last().isEmpty())
        pages.removeLast();
    ExtractedText extracted;
    QStringList lines;
    for (const QString& page : pages) {
        const QStringList text = unwrapped(page);
        extracted.pageStarts.push_back(int(lines.size()) + 1);
        lines += QString("[page %1%2]").arg(extracted.pageStarts.size()).arg(text.isEmpty() ? u": no text" : u"");
        lines += text;
    }
    if (lines.size() == pages.size())
        return DocumentFault::Scan;
    extracted.text = lines.join(u'\n').toUtf8() + '\n';
    return extracted;
}

} // namespace workset
