#include "core/capture/import/importer.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/log_file.h"
#include "core/capture/import/log_line_reader.h"
#include "core/capture/import/session_store.h"
#include "core/capture/transcript/transcriber.h"
#include "core/trace/trace_file.h"

namespace workset {
namespace {

constexpr qint64 headBytes = 1'000'000;

/// The loosest formats come last.
const std::array importers{&harImporter,          &claudeCodeImporter,   &codexImporter,
                           &geminiCliImporter,    &openCodeImporter,     &clineImporter,
                           &miniSweAgentImporter, &requestLinesImporter, &requestBodyImporter};

Result<FileHead> readHead(const QString& path)
{
    LogLineReader lines(path);
    FileHead head{.path = path, .isDatabase = !lines.error() && SessionStore::isOne(path)};
    if (head.isDatabase)
        return head;
    std::optional<LogLineReader::Line> line = lines.next();
    if (!line)
        return lines.error().value_or(Error{Tr::tr("%1 is empty.").arg(path)});

    const QByteArrayView first = line->text.trimmed();
    const bool mayOpenDocument = first.startsWith('{') || first.startsWith('[');
    Result<Json> document = line->isTooLong ? Error() : Json::parseMending(toUtf8(first.toByteArray()));
    if (document && document->isObject())
        head.records = {*document};
    line = line->isTooLong ? std::nullopt : lines.next();
    // A document that is spread over lines starts with a line that is no JSON value.
    const bool opensDocument = mayOpenDocument && !document;
    if (opensDocument)
        document = readDocument(path, path);
    if (document && (opensDocument || !line))
        return FileHead{.path = path, .records = {*document}, .isOneDocument = true};

    for (; line; line = lines.position() < headBytes ? lines.next() : std::nullopt) {
        // The indented lines of a broken document are no records.
        const bool mayBeRecord = (opensDocument ? line->text : line->text.trimmed()).startsWith('{');
        if (const Result<Json> record = mayBeRecord ? Json::parseMending(line->text) : Json();
            record && record->isObject())
            head.records.push_back(*record);
    }
    return head.records.empty() && opensDocument ? Result<FileHead>(document.error()) : head;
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
    if (isMeantAsTrace(path))
        return readTrace(path);
    const Result<SessionLog> log = readLog(path, options);
    if (!log)
        return log.error();
    return transcribe(*log, ProfileLibrary(), options.stop);
}

} // namespace workset
