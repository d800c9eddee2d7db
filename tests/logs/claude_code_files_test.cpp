#include "core/base/text.h"
#include "tests/logs/log_lines.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

using namespace workset;
using namespace workset::testing;
using namespace workset::testing::claude;

namespace {

Json spawnOf(const char* id, const char* tool, const char* prompt)
{
    return toolUse(id, tool, Json::object({{"prompt", prompt}, {"subagent_type", "Explore"}}));
}

/// A subagent's prompt and one reply.
QByteArray subagentLines(const QByteArray& agent, const char* prompt, const Json& answer)
{
    std::vector<Json> records{user(agent + "u", "", prompt), reply(agent + "a", agent + "u", agent + "m", answer)};
    for (Json& record : records)
        record.set("isSidechain", true).set("agentId", agent);
    return linesOf(records);
}

/// Its result repeats the usage of the subagent's last call.
QByteArray spawningLines(const char* tool)
{
    const Json outcome = jsonOf("{'agentId':'kid','usage':{'input_tokens':100,'output_tokens':10}}");
    return linesOf({user("u", "", "go"), reply("a", "u", "m1", spawnOf("t1", tool, "look")),
                    result("r", "a", "t1", "found").set("toolUseResult", outcome), reply("b", "r", "m2", "done")});
}

QStringList spawnsOf(const SessionLog& log)
{
    QStringList spawns;
    for (const LoggedAgent& agent : log.agents)
        spawns.append(agent.name + u' ' + agent.spawnToolCallId);
    return spawns;
}

} // namespace

class ClaudeCodeFilesTest : public QObject {
    Q_OBJECT

private slots:
    void linksASubagentWhateverTheToolIsCalled()
    {
        for (const char* tool : {"Agent", "Task"}) {
            for (const QString& place : QStringList{"s1/subagents/agent-kid.jsonl", "agent-kid.jsonl"}) {
                const ScratchFolder folder{{"renamed.txt", spawningLines(tool)},
                                           {place, subagentLines("kid", "look", "found")},
                                           {"agent-other.jsonl", subagentLines("other", "x", "y").replace("s1", "s2")}};
                const SessionLog log = must(readLog(folder.path("renamed.txt")));
                QCOMPARE(spawnsOf(log), {"Explore t1"});
                QCOMPARE(tokensOf(log), 330);
                QVERIFY(log.events.empty());
            }
        }
    }

    void takesAGrandchildsParentFromItsSpawnCall()
    {
        const ScratchFolder folder{
            {"s1.jsonl", spawningLines("Agent")},
            {"s1/subagents/agent-kid.jsonl", subagentLines("kid", "look", spawnOf("t2", "Agent", "dig"))},
            {"s1/subagents/agent-kid.meta.json", jsonOf("{'toolUseId':'t2','agentType':'Plan'}").dump()},
            {"s1/subagents/agent-deep.jsonl", subagentLines("deep", "worded otherwise", "dug")},
            {"s1/subagents/agent-deep.meta.json", jsonOf("{'toolUseId':'t2'}").dump()}};
        QCOMPARE(spawnsOf(must(readLog(folder.path("s1.jsonl")))), (QStringList{"Explore t2", "Plan t1"}));
    }

    void separatesSidechainsInsideTheMainFile()
    {
        const auto aside = [](Json record) { return record.set("isSidechain", true); };
        const SessionLog log =
            logOf({user("u", "", "go"), reply("a", "u", "m1", spawnOf("t1", "Task", "one")),
                   reply("b", "a", "m1", spawnOf("t2", "Task", "two")), aside(user("y", "", "two")),
                   aside(user("x", "", "one")), aside(reply("ya", "y", "m2", "2")), aside(reply("xa", "x", "m3", "1")),
                   result("r1", "b", "t1", "1"), result("r2", "r1", "t2", "2"), reply("c", "r2", "m4", "done")});
        QCOMPARE(spawnsOf(log), (QStringList{"Explore t2", "Explore t1"}));
        QCOMPARE(windowOf(log, log.calls.at(1)), "two");
        QCOMPARE(windowOf(log, log.calls.at(3)), "go | Task(t1) + Task(t2) | t1=1 + t2=2");
    }

    void showsASubagentsOwnFileAsTheMainAgent()
    {
        const ScratchFolder folder{{"agent-kid.jsonl", subagentLines("kid", "look", "found")},
                                   {"agent-other.jsonl", subagentLines("other", "x", "y")}};
        const SessionLog log = must(readLog(folder.path("agent-kid.jsonl")));
        QCOMPARE(log.calls.size(), 1U);
        QVERIFY(!log.calls[0].agent);
    }

    void saysWhenASubagentsFileIsMissing()
    {
        const ScratchFolder folder{{"s1.jsonl", spawningLines("Agent")}};
        const SessionLog log = must(readLog(folder.path("s1.jsonl")));
        QCOMPARE(tokensOf(log), 220);
        VERIFY_CONTAINS(eventsOf(log, EventKind::Warning).join(""), "subagent kid was not found");
        QVERIFY(log.sources.contains(folder.path("s1/subagents")));
    }

    void readsOnlyTheMainFileForAFirstView()
    {
        const ScratchFolder folder{{"s1.jsonl", spawningLines("Agent")},
                                   {"s1/subagents/agent-kid.jsonl", subagentLines("kid", "look", "found")}};
        const SessionLog log = must(readLog(folder.path("s1.jsonl"), {.mostBytes = 100000}));
        QCOMPARE(tokensOf(log), 220);
        QVERIFY(log.events.empty());
    }

    void staysInsideTheSessionsFolders()
    {
        const ScratchFolder folder{{"logs/a.jsonl", spawningLines("Agent").replace("s1", "../away")},
                                   {"logs/s1.jsonl", spawningLines("Agent")},
                                   {"away/subagents/agent-kid.jsonl", subagentLines("kid", "look", "found")},
                                   {"away/tool-results/x.txt", "private"}};
        QVERIFY(QFile::link(folder.path("away"), folder.path("logs/s1")));
        for (const QString& name : QStringList{"logs/a.jsonl", "logs/s1.jsonl"}) {
            const SessionLog log = must(readLog(folder.path(name)));
            QVERIFY(log.agents.empty() && log.savedOutputs.empty());
        }
    }

    void cutsAHugeSavedOutputVisibly()
    {
        const ScratchFolder folder{{"s1.jsonl", spawningLines("Agent")}};
        QVERIFY(QFile::resize(folder.write("s1/tool-results/big.txt", "start"), qint64(3) << 30));
        const QByteArray text = must(readLog(folder.path("s1.jsonl"))).savedOutputs.at("big.txt").bytes();
        QVERIFY(text.size() < 20000000);
        VERIFY_CONTAINS(text.right(100), "only the first");
    }

    void leavesItsSourcesUnchanged()
    {
        const ScratchFolder folder{{"s1.jsonl", spawningLines("Agent").chopped(9)},
                                   {"s1/subagents/agent-kid.jsonl", subagentLines("kid", "look", "found")}};
        const auto state = [&] {
            QList<std::pair<QByteArray, QDateTime>> files;
            for (const QString& name : QStringList{"s1.jsonl", "s1/subagents/agent-kid.jsonl"})
                files.append({must(readBytes(folder.path(name), 100000)), QFileInfo(folder.path(name)).lastModified()});
            return files;
        };
        const auto before = state();
        VERIFY_OK(readLog(folder.path("s1.jsonl")));
        QCOMPARE(state(), before);
        QVERIFY(!QFileInfo::exists(folder.path("s1/tool-results")));
    }
};

WORKSET_TEST(ClaudeCodeFilesTest)
#include "claude_code_files_test.moc"
