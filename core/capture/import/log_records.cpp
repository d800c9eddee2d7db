// The part of log_file.h that streams JSON Lines. One thread parses a batch while the importer takes the one before.

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/log_file.h"
#include "core/capture/import/log_line_reader.h"

#include <QtConcurrentRun>

namespace workset {
namespace {

struct ParsedLine {
    int number = 0;
    /// An object, or why the line is skipped.
    Result<Json> record;
    bool isUtf8 = true;
};

struct LineBatch {
    std::vector<ParsedLine> lines;
    qint64 end = 0;
    bool isLast = false;
};

Error problemWith(const LogLineReader::Line& line, const Result<Json>& parsed)
{
    if (parsed)
        return {Tr::tr("not a JSON object, skipped")};
    if (!line.text.trimmed().startsWith('{'))
        return {Tr::tr("not JSON, skipped")};
    if (!line.isEnded)
        return {Tr::tr("unfinished, perhaps still being written; skipped")};
    // The parser saw this line alone.
    return {Tr::tr("%1, skipped").arg(QString(parsed.error().message).remove("line 1, "))};
}

ParsedLine parseLine(const LogLineReader::Line& line)
{
    if (line.isTooLong)
        return {line.number, Error{Tr::tr("longer than %1, skipped").arg(formatBytes(LogLineReader::usualMostBytes))}};
    ParsedLine parsed{line.number, Json::parse(line.text)};
    if (!parsed.record)
        parsed = {line.number, Json::parseMending(toUtf8(line.text.toByteArray())), line.text.isValidUtf8()};
    if (!parsed.record || !parsed.record->isObject())
        parsed.record = problemWith(line, parsed.record);
    return parsed;
}

LineBatch parseBatch(LogLineReader& reader, qint64 mostBytes, const std::function<bool(QByteArrayView)>& skips)
{
    constexpr qint64 batchBytes = 250'000;
    LineBatch batch;
    for (const qint64 start = reader.position(); !batch.isLast && reader.position() < start + batchBytes;) {
        const std::optional<LogLineReader::Line> line = reader.next();
        if (line && !(skips && skips(line->text)))
            batch.lines.push_back(parseLine(*line));
        batch.isLast = !line || reader.position() > mostBytes;
    }
    batch.end = reader.position();
    return batch;
}

} // namespace

Result<> readRecords(const QString& path, const ImportOptions& options, SessionLog& log,
                     const std::function<void(const Json&, int)>& visit,
                     const std::function<bool(QByteArrayView)>& skips)
{
    LogLineReader reader(path);
    if (reader.error())
        return *reader.error();
    log.addSource(path);
    const qint64 mostBytes = options.mostBytes.value_or(std::numeric_limits<qint64>::max());
    const auto parseNext = inPresentLanguage([&] { return parseBatch(reader, mostBytes, skips); });
    int number = 0;
    bool isUtf8 = true;
    const auto warn = [&](const QString& problem) { log.warn(placeIn(log, path, number) + ": " + problem); };
    const auto take = [&](const LineBatch& batch) {
        for (const ParsedLine& line : batch.lines) {
            number = line.number;
            if (!line.record) {
                warn(line.record.error().message);
                continue;
            }
            if (!line.isUtf8 && std::exchange(isUtf8, false))
                warn(Tr::tr("not UTF-8, so the encoding of such lines was guessed"));
            visit(*line.record, number);
        }
    };

    LineBatch batch = parseNext();
    for (LineBatch spent; !batch.isLast && !options.stop.stop_requested();) {
        QFuture<LineBatch> next = QtConcurrent::run([&] {
            // Freeing another thread's memory would contend with its allocations.
            spent = {};
            return parseNext();
        });
        take(batch);
        if (options.progress && path == log.sources.first())
            options.progress(double(batch.end) / double(std::max(batch.end, reader.size())));
        next.waitForFinished();
        spent = std::exchange(batch, next.takeResult());
    }
    take(batch);
    if (reader.wasTruncated())
        warn(Tr::tr("the file was cut short while it was being read, so the rest is missing"));
    return reader.error() ? Result<>(*reader.error()) : Result<>();
}

} // namespace workset
