#include "core/capture/import/importer.h"
#include "core/trace/trace_file.h"
#include "core/wire/codec.h"
#include "core/wire/reply_writer.h"
#include "tests/fuzz/targets/examine.h"
#include "tests/fuzz/targets/rows.h"
#include "tests/fuzz/targets/target.h"
#include "tests/loopback/samples.h"

#include <QDir>
#include <QRegularExpression>

// Every importer. An input is a log, or several files, each after a line "==> PATH". The first is opened. A PATH that
// ends in .db is given as rows.
namespace workset::fuzz {
namespace {

QString unpackFiles(const QByteArray& input, const QString& folder)
{
    static const QRegularExpression heading(R"(\A==> ((?:[\w-]{1,40}/){0,4}[\w-]{1,40}\.[\w.]{1,20})\z)");
    std::vector<std::pair<QString, QByteArrayList>> files;
    for (const QByteArray& line : input.split('\n')) {
        const QRegularExpressionMatch match = heading.match(QString::fromLatin1(line.left(300)));
        if (match.hasMatch() || files.empty())
            files.push_back({folder + u'/' + (match.hasMatch() ? match.captured(1) : QString("log.bin")), {}});
        if (!match.hasMatch())
            files.back().second.append(line);
    }
    for (const auto& [path, lines] : files) {
        QDir().mkpath(QFileInfo(path).path());
        if (path.endsWith(".db"))
            writeRows(path, lines.join('\n'));
        else
            putFile(path, lines.join('\n'));
    }
    return files.front().first;
}

bool runLogs(const QByteArray& input)
{
    const QString folder = emptyFolder();
    const Result<Trace> trace = loadTrace(unpackFiles(input, folder));
    if (!accepted(trace))
        return false;
    expect(examine(*trace), "a log that was imported can be analysed");
    const QString path = folder + "/saved trace";
    const Result<> written = writeTrace(*trace, path);
    const Result<Trace> read = written ? readTrace(path) : written.error();
    expect(bool(read), "a log that was saved as a trace opens");
    expect(read->calls.size() == trace->calls.size(), "a saved trace has every call");
    for (CallId call{0}; trace->calls.contains(call); ++call.value) {
        expect(read->windowOf(call) == trace->windowOf(call) &&
                   read->calls[call].reported == trace->calls[call].reported,
               "a saved trace has the same windows and usage");
    }
    return !trace->calls.empty();
}

/// A request body, request lines and a HAR file for each API.
QByteArrayList trafficSeeds()
{
    namespace sample = testing::sample;
    static const QStringList paths{"messages", "responses", "chat/completions", "models/g:streamGenerateContent"};
    QByteArrayList seeds;
    for (const Api api : allApis) {
        const QString url = "https://example.test/v1/" + paths[int(api)];
        const ReplyEnvelope envelope{"1", sample::model(api)};
        const Json reply = replyDocument(api, sample::busyReply(), envelope);
        Request request = sample::question();
        QByteArray body;
        QByteArray lines;
        Json entries = Json::array();
        for (int call = 0; call < 2; ++call) {
            body = codecFor(api).encode(request, sample::model(api)).body;
            const Json time = 1'767'225'600 + call;
            lines += Json::object({{"endpoint", url},
                                   {"request", *Json::parse(body)},
                                   {"reply", reply},
                                   {"time", time},
                                   {"agent", "main"}})
                         .dump() +
                     '\n';
            const Json headers =
                Json::array({Json::object({{"name", "x-api-key"}, {"value", "not-a-key-0123456789"}})});
            const Json asked = Json::object(
                {{"method", "POST"}, {"url", url}, {"headers", headers}, {"postData", Json::object({{"text", body}})}});
            const Json answered = Json::object({{"status", 200}, {"content", Json::object({{"text", reply.dump()}})}});
            entries.append(
                Json::object({{"startedDateTime", time}, {"time", 50}, {"request", asked}, {"response", answered}}));
            sample::appendTurn(request, sample::busyReply());
        }
        seeds << body << lines << Json::object({{"log", Json::object({{"entries", entries}})}}).dump();
    }
    return seeds;
}

} // namespace

Target logsTarget()
{
    return {"logs",
            {"core/capture/import", "core/capture/traffic", "core/capture/transcript", "core/wire"},
            runLogs,
            trafficSeeds};
}

} // namespace workset::fuzz
