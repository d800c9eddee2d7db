#include "core/base/text.h"
#include "tests/wire/wire_testing.h"

#include <QDir>

using namespace workset;
using namespace workset::testing;

namespace {

Json sharedJson(const QString& path)
{
    return must(Json::parse(must(readBytes(sharedPath(path), 100'000'000))));
}

std::optional<Api> apiAt(const QString& url)
{
    const QString path = QUrl(url).path();
    if (path.endsWith("/messages"))
        return Api::Anthropic;
    if (path.endsWith("/responses"))
        return Api::Responses;
    if (path.endsWith("/chat/completions"))
        return Api::Chat;
    return path.endsWith("generateContent", Qt::CaseInsensitive) ? std::optional(Api::Gemini) : std::nullopt;
}

/// What is wrong with handing this history to a model of each API.
QStringList handoverProblems(Request request)
{
    request.parameters.clear();
    QStringList problems;
    for (const Api api : allApis) {
        for (const QString& problem : requestProblems(api, codecFor(api).encode(request, sample::model(api)).body))
            problems.append(keyOf(api) + ": " + problem);
    }
    return problems;
}

qsizetype markCount(const Request& request)
{
    const auto isMarked = [](const auto& item) { return item.mark.has_value(); };
    qsizetype count = std::ranges::count_if(request.tools, isMarked) + std::ranges::count_if(request.system, isMarked);
    for (const Message& message : request.messages)
        count += std::ranges::count_if(message.parts, isMarked);
    return count;
}

} // namespace

class RecordingsSharedTest : public QObject {
    Q_OBJECT
private slots:
    void recordedCallsKeepTheirMarks_data()
    {
        QTest::addColumn<QString>("file");
        for (const QString& file : QDir(sharedPath("recorded")).entryList({"calls-*", "tokens-*"}))
            QTest::newRow(qPrintable(file)) << file;
    }
    void recordedCallsKeepTheirMarks()
    {
        QFETCH(QString, file);
        const QByteArray lines = must(readText(sharedPath("recorded/" + file)));
        for (const QByteArrayView line : splitLines(lines)) {
            const Json call = must(Json::parse(line));
            const Api api = apiAt(call["endpoint"].string()).value_or(Api::Anthropic);
            const DecodedRequest decoded = must(codecFor(api).decodeRequest(call["request"]));
            QCOMPARE(markCount(decoded.request), call["request"].dump().count("\"cache_control\":{"));
            QCOMPARE(handoverProblems(decoded.request), QStringList());
            QCOMPARE(usageFrom(api, call["usage"]).has_value(), call.contains("usage"));
        }
    }

    void harnessTrafficAddsUp_data()
    {
        QTest::addColumn<QString>("folder");
        for (const QString& name : QDir(sharedPath("harnesses")).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << "harnesses/" + name;
    }
    void harnessTrafficAddsUp()
    {
        QFETCH(QString, folder);
        std::map<std::string, qint64> totals;
        for (const Json& entry : sharedJson(folder + "/wire.har")["log"]["entries"].items()) {
            const std::optional<Api> api = apiAt(entry["request"]["url"].string());
            if (!api || entry["request"]["method"].view() != "POST")
                continue;
            const Json body = must(Json::parse(entry["request"]["postData"]["text"].utf8()));
            const Request request = must(codecFor(*api).decodeRequest(body)).request;
            QVERIFY(!request.messages.empty());
            QCOMPARE(handoverProblems(request), QStringList());

            const QByteArray answer = entry["response"]["content"]["text"].utf8();
            if (const auto status = int(entry["response"]["status"].integer().value()); status != 200) {
                QCOMPARE(errorFrom(status, answer).cause, ErrorCause::Server);
                continue;
            }
            const DecodedReply decoded = codecFor(*api).decodeReply(answer);
            QCOMPARE(decoded.state, ReplyState::Whole);
            QVERIFY(!decoded.reply.parts.empty());
            const Usage usage = decoded.reply.usage.value();
            totals["calls"] += 1;
            totals["fresh_input"] += usage.fresh;
            totals["cache_write"] += usage.cacheWrite.value_or(0);
            totals["cache_read"] += usage.cacheRead.value_or(0);
            totals["output"] += usage.output;
        }
        const Json expected = sharedJson(folder + "/expected.json")["totals"];
        QCOMPARE(totals.size(), 5);
        for (const auto& [key, total] : totals)
            QCOMPARE(total, expected[key].integer().value());
    }
};

WORKSET_TEST(RecordingsSharedTest)
#include "recordings_shared_test.moc"
