#include "tests/logs/log_lines.h"

using namespace workset;
using namespace workset::testing;

namespace {

Json rolloutLine(const char* type, const Json& payload)
{
    return Json::object({{"type", type}, {"payload", payload}});
}

Json threadMeta(const char* id, const QByteArray& more = "{}")
{
    return rolloutLine("session_meta", jsonOf(more).set("id", id).set("cli_version", "0.9").set("cwd", "/shop"));
}

Json itemLine(const QByteArray& item)
{
    return rolloutLine("response_item", jsonOf(item));
}

Json said(const QByteArray& role, const QByteArray& text)
{
    return itemLine("{'type':'message','role':'" + role + "','content':[{'type':'input_text','text':'" + text + "'}]}");
}

Json eventLine(const char* type, const QByteArray& more = "{}")
{
    return rolloutLine("event_msg", jsonOf(more).set("type", type));
}

Json inputOf(int tokens)
{
    return Json::object({{"input_tokens", tokens}, {"output_tokens", 0}});
}

Json tokenCount(std::optional<int> last, int total)
{
    const Json info =
        Json::object({{"total_token_usage", inputOf(total)}, {"last_token_usage", last ? inputOf(*last) : Json()}});
    return rolloutLine("event_msg", Json::object({{"type", "token_count"}, {"info", info}}));
}

Json usageRecord(const char* id, const Json& usage)
{
    return rolloutLine("token_usage_record", Json::object({{"response_id", id}, {"model", "gpt"}, {"usage", usage}}));
}

} // namespace

class CodexTest : public QObject {
    Q_OBJECT

private slots:
    void ignoresARepeatedTokenCount()
    {
        for (const bool hasLast : {true, false}) {
            const auto count = [&](int last, int total) {
                return tokenCount(hasLast ? std::optional(last) : std::nullopt, total);
            };
            const SessionLog log = logOf({threadMeta("p"), said("user", "go"), said("assistant", "A"),
                                          count(1100, 1100), count(1100, 1100), said("user", "on"), count(1100, 1100),
                                          said("assistant", "B"), count(2200, 3300), count(2200, 3300)});
            QCOMPARE(log.calls.size(), 2U);
            QCOMPARE(tokensOf(log), 3300);
            QCOMPARE(windowOf(log, log.calls[1]), "go | A | on");
            QCOMPARE(log.calls[1].times, (CallTimes{.started = secondOfLog(5), .ended = secondOfLog(8)}));
            QCOMPARE(log.prompts[log.calls[0].prompt].missing, "System prompt and tools");
            QCOMPARE(log.recording, (Recording{"Codex", "0.9", "p", "/shop"}));
        }
    }

    void countsEachResponseOnceWithItsCachedInputWithin()
    {
        const Json usage = jsonOf("{'input_tokens':17903,'cached_input_tokens':17817,'output_tokens':9,"
                                  "'reasoning_output_tokens':4}");
        const SessionLog log = logOf({threadMeta("p"), said("user", "go"), said("assistant", "A"),
                                      usageRecord("r1", usage), usageRecord("r1", usage), tokenCount(17903, 17903)});
        QCOMPARE(log.calls.size(), 1U);
        QCOMPARE(log.calls[0].usage.own, (Usage{.fresh = 86, .cacheRead = 17817, .output = 9, .reasoning = 4}));
    }

    void pairsAReplyWithUsageLoggedBeforeOrAfterIt()
    {
        const Json call = itemLine("{'type':'function_call','call_id':'t','name':'shell','arguments':'{}'}");
        const Json output = itemLine("{'type':'function_call_output','call_id':'t','output':'text'}");
        for (int place = 0; place < 3; ++place) {
            std::vector<Json> records{threadMeta("p"), said("user", "go"),     call,
                                      output,          said("assistant", "A"), tokenCount(20, 30)};
            records.insert(records.begin() + 2 + place, tokenCount(10, 10));
            const SessionLog log = logOf(records);
            QCOMPARE(log.calls.size(), 2U);
            QCOMPARE(windowOf(log, log.calls[0]), "go");
            QCOMPARE(textOf(log.calls[0].reply), "shell(t)");
            QCOMPARE(windowOf(log, log.calls[1]), "go | shell(t) | t=text");
        }
    }

    void putsTheBaseInstructionsFirstOnce()
    {
        const Json meta = threadMeta("p", "{'base_instructions':{'text':'base'}}");
        const Json tools = itemLine("{'type':'additional_tools','role':'developer','tools':[{'name':'exec'},"
                                    "{'name':'later','defer_loading':true}]}");
        const SessionLog plain = logOf({meta, said("developer", "rules"), said("user", "go"), tokenCount(9, 9)});
        QCOMPARE(textOf(plain.prompts[plain.calls.at(0).prompt].system), "base + rules");
        QCOMPARE(plain.prompts[plain.calls[0].prompt].missing, "Tools");
        const SessionLog full = logOf(
            {meta, tools, said("developer", "base"), said("user", "go"), said("developer", "note"), tokenCount(9, 9)});
        const LoggedPrompt& prompt = full.prompts[full.calls.at(0).prompt];
        QCOMPARE(textOf(prompt.system), "base");
        QCOMPARE(prompt.tools.size(), 1U);
        QCOMPARE(prompt.missing, "");
        QCOMPARE(windowOf(full, full.calls[0]), "go | note");
    }

    void countsAForksOwnCallsOnly_data()
    {
        QTest::addColumn<QByteArray>("meta");
        QTest::addColumn<bool>("replays");
        QTest::newRow("stated start") << QByteArray("{'parent_thread_id':'p','subagent_history_start_ordinal':5}")
                                      << true;
        QTest::newRow("no stated start") << QByteArray(
                                                "{'source':{'subagent':{'thread_spawn':{'parent_thread_id':'p'}}}}")
                                         << true;
        QTest::newRow("nothing replayed") << QByteArray("{'parent_thread_id':'p','forked_from_id':'p'}") << false;
    }

    void countsAForksOwnCallsOnly()
    {
        QFETCH(QByteArray, meta);
        QFETCH(bool, replays);
        std::vector<Json> parent{threadMeta("p"), said("user", "go"), said("assistant", "A"), tokenCount(100, 100)};
        std::vector<Json> child{threadMeta("c", meta), said("user", "task"), said("assistant", "B"),
                                tokenCount(50, replays ? 150 : 50)};
        if (replays)
            child.insert(child.begin() + 1, parent.begin(), parent.end());
        parent.push_back(eventLine(
            "item_completed", "{'item':{'type':'SubAgentActivity','kind':'started','id':'t','agent_thread_id':'c'}}"));
        const ScratchFolder folder{
            {"2025/12/31/p.jsonl", linesOf(parent)},
            {"2026/01/01/c.jsonl", linesOf(child)},
            {"2026/01/01/other.jsonl", linesOf({threadMeta("o", "{'parent_thread_id':'x'}"), tokenCount(7, 7)})}};
        const SessionLog log = must(readLog(folder.path("2025/12/31/p.jsonl")));
        QCOMPARE(log.calls.size(), 2U);
        QCOMPARE(tokensOf(log), 150);
        QCOMPARE(log.agents[log.calls[1].agent].spawnToolCallId, "t");
        QCOMPARE(windowOf(log, log.calls[1]), replays ? QString("go | A | task") : QString("task"));
        QCOMPARE(textOf(log.calls[1].reply), "B");
        QVERIFY(log.events.empty());
    }

    void findsGrandchildrenAndIgnoresSelfLinks()
    {
        const auto thread = [](const char* id, const QByteArray& parent, int tokens) {
            return linesOf({threadMeta(id, "{'parent_thread_id':'" + parent + "'}"), tokenCount(tokens, tokens)});
        };
        const ScratchFolder folder{
            {"p.jsonl", thread("p", "p", 1)}, {"c.jsonl", thread("c", "p", 10)}, {"a.jsonl", thread("g", "c", 100)}};
        const SessionLog log = must(readLog(folder.path("p.jsonl")));
        QCOMPARE(log.agents.size(), 2);
        QCOMPARE(tokensOf(log), 111);
    }

    void makesTheCompactionASideCall()
    {
        const Json compacted = jsonOf("{'compaction_response_id':'r2','replacement_history':["
                                      "{'type':'message','role':'user','content':'go'},{'type':'compaction'}]}");
        const SessionLog log =
            logOf({threadMeta("p"), said("user", "go"), said("assistant", "A"), usageRecord("r1", inputOf(100)),
                   tokenCount(100, 100), usageRecord("r2", inputOf(120)), rolloutLine("compacted", compacted),
                   tokenCount(0, 100), said("user", "on"), said("assistant", "B"), usageRecord("r3", inputOf(30)),
                   tokenCount(30, 130)});
        QCOMPARE(tokensOf(log), 250);
        QCOMPARE(log.calls.at(1).purpose, CallPurpose::Compaction);
        QCOMPARE(windowOf(log, log.calls[1]), "go | A");
        QVERIFY(log.calls.at(2).followsCompaction);
        QCOMPARE(windowOf(log, log.calls[2]), "go | ? | on");
    }

    void knowsAWrittenSummaryByItsText()
    {
        const SessionLog log = logOf({threadMeta("p"), said("user", "go"), said("assistant", "A"), tokenCount(10, 10),
                                      said("assistant", "gist"), tokenCount(20, 30),
                                      rolloutLine("compacted", jsonOf("{'message':'So: gist'}")),
                                      said("assistant", "B"), tokenCount(5, 35)});
        QCOMPARE(log.calls.at(0).purpose, CallPurpose::Turn);
        QCOMPARE(log.calls.at(1).purpose, CallPurpose::Compaction);
        QCOMPARE(windowOf(log, log.calls.at(2)), "go | So: gist");
    }

    void showsResumesRetriesRollbacksAndRepliesWithoutUsage()
    {
        const SessionLog log =
            logOf({threadMeta("p", "{'source':'exec'}"), eventLine("task_started"), said("user", "go"),
                   eventLine("stream_error", "{'message':'lost'}"), said("assistant", "A"), eventLine("task_complete"),
                   eventLine("task_started"), said("user", "wrong"), said("assistant", "B"), eventLine("turn_aborted"),
                   eventLine("thread_rolled_back", "{'num_turns':1}"), said("user", "right"), tokenCount(9, 9)});
        QCOMPARE(eventsOf(log, EventKind::Resume).size(), 1);
        QCOMPARE(eventsOf(log, EventKind::Retry).size(), 1);
        QVERIFY(!log.calls.at(0).usage.own && log.calls[0].error.isEmpty());
        QCOMPARE(log.calls.at(1).error, "The turn was interrupted.");
        QCOMPARE(windowOf(log, log.calls.at(2)), "go | A | right");
    }

    void answersAToolCallThatATurnLeftOpen()
    {
        const SessionLog log = logOf(
            {threadMeta("p"), said("user", "go"), itemLine("{'type':'function_call','call_id':'t','name':'shell'}"),
             tokenCount(5, 5), eventLine("turn_aborted"), said("user", "on"), tokenCount(9, 14)});
        QCOMPARE(windowOf(log, log.calls.at(1)), "go | shell(t) | t=aborted + on");
    }

    void opensWhatIsLeftOfADamagedFile()
    {
        const ScratchFolder folder;
        const QByteArray bytes =
            "oops\n" + linesOf({said("user", "go"), rolloutLine("novel", {}), rolloutLine("response_item", 7),
                                itemLine("{}"), tokenCount(9, 9), tokenCount(9, 18)})
                           .chopped(20);
        const SessionLog log = must(readLog(folder.write("log", bytes)));
        QCOMPARE(tokensOf(log), 9);
        QCOMPARE(eventsOf(log, EventKind::Warning),
                 (QStringList{"line 1: not JSON, skipped", "line 7: unfinished, perhaps still being written; skipped",
                              "line 3: unknown record type “novel”, skipped",
                              "line 4: a record without its payload, skipped"}));
    }
};

WORKSET_TEST(CodexTest)
#include "codex_test.moc"
