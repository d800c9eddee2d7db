#include "core/base/text.h"
#include "core/capture/import/log_file.h"
#include "core/wire/codec.h"
#include "tests/logs/log_lines.h"

#include <QDirIterator>

using namespace workset;
using namespace workset::testing;

namespace {

Json sampleDocument(const QString& path)
{
    return must(Json::parse(must(readText(sharedPath(path)))));
}

/// Subagents' files are deeper, or later.
QString mainLogOfSample(const QString& sample)
{
    QStringList paths;
    for (QDirIterator files(sharedPath(sample + "/home"), {"*.jsonl"}, QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(files.next());
    paths.sort();
    return paths.value(0);
}

/// A line for each tool, system part and message. How a message's text is cut into parts makes no difference.
QStringList outlineOfRequest(const Request& request, bool withMarks)
{
    QStringList lines;
    const auto add = [&](const QString& kind, const std::vector<Part>& parts) {
        QByteArray bytes;
        for (const Part& part : parts) {
            // Codex adds its own labels to what it logs.
            bytes += part.content.type() == ContentType::Opaque ? QByteArray("?") : part.content.bytes();
            bytes += (part.toolName + part.toolCallId).toUtf8() + (withMarks && part.mark ? "[mark]" : "");
        }
        if (!bytes.isEmpty() && !bytes.startsWith("x-anthropic-billing-header") && bytes != "?")
            lines.append(QString("%1 %2 %3").arg(kind).arg(bytes.size()).arg(digestOf(bytes).low));
    };
    for (const ToolDefinition& tool : request.tools)
        add(tool.name, {{.content = Content::text(tool.description.toUtf8() + tool.schema)}});
    for (const Part& part : request.system)
        add("prompt", {part});
    for (const Message& message : request.messages)
        add(keyOf(message.role), message.parts);
    return lines;
}

} // namespace

class ClaudeCodexSharedTest : public QObject {
    Q_OBJECT

private slots:
    void matchesTheRecordedTraffic_data()
    {
        QTest::addColumn<int>("warnings");
        QTest::addColumn<int>("retries");
        QTest::addColumn<int>("resumes");
        QTest::newRow("claude-code-a") << 1 << 0 << 0;
        QTest::newRow("claude-code-b") << 0 << 1 << 4;
        QTest::newRow("codex-a") << 0 << 0 << 0;
        QTest::newRow("codex-b") << 0 << 0 << 2;
    }

    void matchesTheRecordedTraffic()
    {
        const QString sample = QString("harnesses/") + QString::fromUtf8(QTest::currentDataTag());
        const SessionLog log = must(readLog(mainLogOfSample(sample)));
        QTEST(int(eventsOf(log, EventKind::Warning).size()), "warnings");
        QTEST(int(eventsOf(log, EventKind::Retry).size()), "retries");
        QTEST(int(eventsOf(log, EventKind::Resume).size()), "resumes");
        const Json entries = sampleDocument(sample + "/wire.har")["log"]["entries"];
        std::vector<Json> expected = sampleDocument(sample + "/expected.json")["calls"].items();
        std::erase_if(expected, [](const Json& call) { return call["purpose"].view() == "title"; });
        QCOMPARE(log.calls.size(), expected.size());

        for (const Json& truth : expected) {
            const Json used = truth["usage"];
            const auto call = std::ranges::find_if(log.calls, [&](const LoggedCall& one) {
                const Usage usage = one.usage.own.value_or(Usage());
                return usage.fresh == used["fresh_input"].integer() && usage.output == used["output"].integer() &&
                       usage.cacheWrite == used["cache_write"].integer() &&
                       usage.cacheRead == used["cache_read"].integer();
            });
            QVERIFY2(call != log.calls.end(), used.dump());
            const bool isTurn = call->purpose == CallPurpose::Turn;
            QCOMPARE(!isTurn ? "side" : call->agent ? "subagent" : "main", truth["agent"].utf8().constData());
            QCOMPARE(keyOf(call->purpose), truth["purpose"].string());
            QCOMPARE(call->model, truth["model"].string());
            QVERIFY(!call->agent || !log.agents[call->agent].spawnToolCallId.isEmpty());

            const Json entry = entries.at(*truth["har_index"].integer());
            const Json body = must(Json::parse(entry["request"]["postData"]["text"].utf8()));
            const Api api = truth["api"].view() == "anthropic" ? Api::Anthropic : Api::Responses;
            const Request sent = must(codecFor(api).decodeRequest(body)).request;
            QCOMPARE(outlineOfRequest(requestOf(log, *call), isTurn), outlineOfRequest(sent, isTurn));
            // Codex does not log a failed attempt, so its call starts with the first one.
            QVERIFY(std::ranges::any_of(entries.items(), [&](const Json& attempt) {
                return attempt["request"]["postData"] == entry["request"]["postData"] &&
                       std::abs(*call->times.started - *timeFrom(attempt["startedDateTime"])) < 500;
            }));
        }
    }

    void readsOlderPublicLogs_data()
    {
        QTest::addColumn<int>("calls");
        QTest::addColumn<int>("tokens");
        QTest::newRow("claude-code-small.jsonl") << 6 << 99629;
        QTest::newRow("claude-code-explore-1.jsonl") << 11 << 374789;
        QTest::newRow("codex-small.jsonl") << 7 << 27148;
    }

    void readsOlderPublicLogs()
    {
        const SessionLog log =
            must(readLog(sharedPath(QString("recorded/") + QString::fromUtf8(QTest::currentDataTag()))));
        QTEST(int(log.calls.size()), "calls");
        QTEST(int(tokensOf(log)), "tokens");
        QCOMPARE(eventsOf(log, EventKind::Warning).filter("skipped"), QStringList());
        QString before;
        for (const LoggedCall& call : log.calls) {
            const QString window = windowOf(log, call);
            QVERIFY(window.startsWith(before) && window != before && !call.reply.empty() && !call.agent);
            QCOMPARE(log.prompts[call.prompt].missing, "System prompt and tools");
            before = window + " | " + textOf(call.reply);
        }
    }
};

WORKSET_TEST(ClaudeCodexSharedTest)
#include "claude_codex_shared_test.moc"
