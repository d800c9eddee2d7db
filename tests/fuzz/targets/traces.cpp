#include "core/analysis/analyzer.h"
#include "core/base/text.h"
#include "core/capture/export/redaction.h"
#include "core/capture/import/importer.h"
#include "core/trace/database.h"
#include "core/trace/trace_file.h"
#include "tests/fuzz/targets/examine.h"
#include "tests/fuzz/targets/rows.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/testing.h"

// The reader of .workset files, and all that is done with a trace that opens. An input is the file's rows.
namespace workset::fuzz {
namespace {

using testing::must;

/// A row without a checksum gets the right one, as from a faulty writer. Nearly every change would stop there
/// otherwise.
Json withChecksum(Json row)
{
    if (row.contains("checksum") || row["table"].view() == "meta")
        return row;
    const auto bytesOf = [&](const char* key) { return row[key].isString() ? row[key].utf8() : row[key].dump(); };
    const auto numberIn = [&](const char* key) {
        return row[key].integer() ? QVariant(*row[key].integer()) : QVariant();
    };
    if (row["table"].view() != "contents")
        return row.set("checksum", QString::number(checksumOf(bytesOf("record"))));
    const Content content = Content::of(fromKey<ContentType>(row["type"].view()).value_or(ContentType::Opaque),
                                        row["bytes"].isNull() ? QByteArray() : bytesOf("bytes"), row["format"].string(),
                                        {numberIn("width").toInt(), numberIn("height").toInt()},
                                        std::max<Tokens>(0, numberIn("stated_tokens").toLongLong()));
    return row.set("checksum", QString::number(checksumOf(content, numberIn("o200k"), numberIn("cl100k"))));
}

const QByteArray& fileWithoutRows()
{
    static const QByteArray bytes = [] {
        const QString path = emptyFolder() + "/empty.workset";
        must(writeTrace(Recorder().trace(), path));
        deleteRows(path);
        return must(readBytes(path, 1'000'000));
    }();
    return bytes;
}

bool runTraces(const QByteArray& input)
{
    const QByteArray& empty = fileWithoutRows();
    const QString path = putFile(emptyFolder() + "/input.workset", empty);
    writeRows(path, input, withChecksum);
    const Result<Trace> trace = readTrace(path);
    return accepted(trace) && examine(*trace);
}

QByteArray seedOf(const Trace& trace)
{
    const QString path = emptyFolder() + "/seed.workset";
    must(writeTrace(trace, path));
    QByteArray lines;
    for (const QByteArray& line : rowsOf(path).trimmed().split('\n'))
        lines += must(Json::parse(line)).remove("checksum").dump() + '\n';
    // This byte of SQLite's header is reserved, so the damage is none until it moves.
    return lines + R"({"at":80,"byte":0})";
}

QByteArrayList traceSeeds()
{
    const Snapshot run = must(analyse(smallRun()));
    const Snapshot masked = Redactor(Disclosure::Masked, {&run, 1}).redacted(run);
    const QString log =
        putFile(emptyFolder() + "/log", filesIn(testing::sourcePath("tests/fuzz/seeds/logs"), {"codex*"}).first());
    const Trace imported = must(loadTrace(log));
    return {seedOf(run.trace), seedOf(savableCopy(masked, Disclosure::Masked)), seedOf(imported)};
}

} // namespace

Target tracesTarget()
{
    return {"traces", {"core/trace"}, runTraces, traceSeeds};
}

} // namespace workset::fuzz
