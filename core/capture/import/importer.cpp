#include "core/capture/import/importer.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/formats.h"
#include "core/capture/transcript/transcriber.h"
#include "core/trace/trace_file.h"

#include <QFile>
#include <QFileInfo>

namespace workset {
namespace {

constexpr qint64 headBytes = 1'000'000;
/// Parsing a document takes several times its size in memory.
constexpr qint64 mostDocumentBytes = 1'000'000'000;

/// The loosest formats come last.
const std::array importers{&harImporter,          &claudeCodeImporter,   &codexImporter,
                           &geminiCliImporter,    &openCodeImporter,     &clineImporter,
                           &miniSweAgentImporter, &requestLinesImporter, &requestBodyImporter};

Result<FileHead> readHead(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile()) {
        return Error{info.exists() ? Tr::tr("%1 is not a regular file.").arg(path)
                                   : Tr::tr("%1: there is no such file.").arg(path)};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read %1: %2.").arg(path, file.errorString())};
    FileHead head{path, file.read(headBytes)};
    const TextEncoding encoding = detectEncoding(head.bytes, !file.atEnd());
    if (encoding == TextEncoding::Binary && !head.bytes.trimmed().startsWith('{'))
        return head;
    // The first line may be a long one.
    if (encoding != TextEncoding::Utf16LE && encoding != TextEncoding::Utf16BE && !file.atEnd())
        head.bytes += file.readLine();
    const bool isWhole = file.atEnd();
    head.bytes = toUtf8(head.bytes);
    if (head.bytes.startsWith("\xEF\xBB\xBF"))
        head.bytes.remove(0, 3);

    // A document that is spread over lines starts with a line that is no JSON value.
    const QList<QByteArrayView> lines = splitLines(head.bytes);
    const auto first = std::ranges::find_if(lines, [](QByteArrayView line) { return !line.trimmed().isEmpty(); });
    if (first == lines.end())
        return Error{Tr::tr("%1 is empty.").arg(path)};
    Result<Json> document = Json::parseMending(*first);
    const bool opensDocument = !document && (first->trimmed().startsWith('{') || first->trimmed().startsWith('['));
    if (opensDocument) {
        const Result<QByteArray> text = isWhole ? head.bytes : readText(path, mostDocumentBytes);
        document = text ? Json::parseMending(*text) : text.error();
    }
    const auto isFilled = [](QByteArrayView line) { return !line.trimmed().isEmpty(); };
    if (document && (opensDocument || (isWhole && std::none_of(first + 1, lines.end(), isFilled)))) {
        head.records = {*document};
        head.isOneDocument = true;
    } else {
        for (const QByteArrayView line : lines) {
            if (const Result<Json> record = line.startsWith('{') ? Json::parseMending(line) : Json();
                record && record->isObject())
                head.records.push_back(*record);
        }
        if (head.records.empty() && opensDocument)
            return Error{path + ": " + document.error().message};
    }
    head.bytes.truncate(headBytes);
    return head;
}

/// Labels and warnings go into the trace.
Result<SessionLog> readInEnglish(const Importer& importer, const FileHead& head, ImportOptions options)
{
    if (options.progress)
        options.progress = inPresentLanguage(options.progress);
    const WordingIn english(Language::English);
    return importer.read(head, options);
}

} // namespace

Result<SessionLog> readLog(const QString& path, const ImportOptions& options)
{
    const Result<FileHead> head = readHead(path);
    if (!head)
        return head.error();
    const auto importer = std::ranges::find_if(importers, [&](const Importer* one) { return one->recognises(*head); });
    if (importer == importers.end()) {
        return Error{Tr::tr("%1 is neither a Workset trace nor a log that Workset knows. It reads Claude Code, Codex, "
                            "Gemini CLI, OpenCode, Cline and mini-swe-agent logs, HAR files, a request body, and JSON "
                            "Lines of {\"endpoint\", \"request\"}.")
                         .arg(path)};
    }
    Result<SessionLog> log = readInEnglish(**importer, *head, options);
    if (options.stop.stop_requested())
        return Error{Tr::tr("Stopped by you.")};
    if (!log)
        return Error{shownText(log.error().message)};
    if (!log->sources.contains(path))
        log->sources.prepend(path);
    log->orderByTime();
    return log;
}

Result<Trace> loadTrace(const QString& path, const ImportOptions& options)
{
    if (isTraceFile(path))
        return readTrace(path);
    const Result<SessionLog> log = readLog(path, options);
    if (!log)
        return log.error();
    return transcribe(*log, ProfileLibrary(), options.stop);
}

} // namespace workset
