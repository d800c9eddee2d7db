#include "core/capture/transcript/text_spans.h"
#include "core/capture/transcript/tool_results.h"
#include "core/trace/request_blocks.h"
#include "tests/traffic/harness.h"

using namespace workset;
using namespace workset::testing;

namespace {

QString spansIn(const QByteArray& text)
{
    QStringList names;
    QByteArray joined;
    for (const TextSpan& span : splitPrompt(text)) {
        names.append(!span.path.isEmpty() ? span.path : span.label.isEmpty() ? QString("text") : span.label);
        joined += span.text;
    }
    return joined == text ? names.join(u'|') : QString("the spans do not join");
}

QString shownBy(const QString& tool, const QByteArray& arguments, const QByteArray& result)
{
    QStringList spans;
    for (const FileSpan& span : filesShown({BlockKind::ToolCall, Content::text(arguments), {.toolName = tool}}, result))
        spans.append(QString("%1:%2-%3/%4").arg(span.path).arg(span.firstLine).arg(span.lastLine).arg(span.totalLines));
    return spans.join(u' ');
}

} // namespace

class BlocksTest : public QObject {
    Q_OBJECT
private slots:
    void promptsSplitAtHarnessesMarks()
    {
        QCOMPARE(spansIn("Just a question."), "text");
        QCOMPARE(spansIn("<system-reminder>\nRules follow.\nContents of /p/CLAUDE.md (project):\n\nBe brief.\n"
                         "Contents of /p/a/CLAUDE.md:\nBe kind.\n</system-reminder>\nFix it."),
                 "Reminder|/p/CLAUDE.md|/p/a/CLAUDE.md|text");
        QCOMPARE(spansIn("You help.\n<env>\n cwd\n</env>\nInstructions from: /p/AGENTS.md\nBe brief.\n"
                         "<available_skills>\n<skill>pdf</skill>\n</available_skills>"),
                 "text|Environment|/p/AGENTS.md|List of skills");
        QCOMPARE(spansIn("# AGENTS.md instructions for /p\n\n<INSTRUCTIONS>\nBe brief.\n</INSTRUCTIONS>"),
                 "/p/AGENTS.md");
        QCOMPARE(spansIn("Intro\nSkills for the Skill tool:\n\n- pdf: reads\n\n- xls: sums\n\nToday is Friday."),
                 "text|List of skills|text");
        QCOMPARE(spansIn("<command-name>/x</command-name>\n  <command-message>x</command-message>\n"
                         "  <command-args></command-args>\n"),
                 "Slash command");
        QCOMPARE(spansIn("<system-reminder>\nNever closed"), "Reminder");
        QCOMPARE(spansIn("\n\n"), "text");
        QCOMPARE(spansIn("<env>\n</env>"), "Environment");
    }

    void splittingLeavesTheRequestAsItWas()
    {
        LiveTraffic traffic({});
        Chat main{.system =
                      "You help.\n<env>\nWorking directory: /p\n</env>\nInstructions from: /p/AGENTS.md\nOne.\nTwo.\n"};
        const QString result =
            "code <system-reminder>in a file</system-reminder>\n\n<system-reminder>\nMind it.\n</system-reminder>";
        traffic.add(main.say("Go").call(toolUse("a", "grep")));
        traffic.add(main.result("a", result).call(textBlock("Done.")));

        const Trace& trace = traffic.trace();
        const CallId last{1};
        QCOMPARE(kindsIn(trace, last), "system system instructions user tool_call result system");
        const Request request = requestOf(trace, trace.calls[last], trace.windowOf(last));
        QCOMPARE(request.system.size(), 1U);
        QCOMPARE(request.system.front().content.bytes(), main.system.toUtf8());
        QCOMPARE(request.messages.back().parts.size(), 1U);
        QCOMPARE(request.messages.back().parts.front().content.bytes(), result.toUtf8());
        QVERIFY(trace.blocks[trace.windowOf(last)[4].block].origin.files ==
                (std::vector<FileSpan>{{"AGENTS.md", 1, 2, 2}}));
        QCOMPARE(trace.calls[last].window.keep, trace.calls[CallId{0}].window.size());
    }

    void readsGiveTheirFilesAndLines()
    {
        QCOMPARE(shownBy("Read", "{\"file_path\":\"a.c\"}", "1\tint a;\n2\tint b;\n3\t"), "a.c:1-2/2");
        QCOMPARE(shownBy("Read", "{\"file_path\":\"a.c\",\"offset\":40}", "    40→x\n    41→y"), "a.c:40-41/0");
        QCOMPARE(shownBy("read", "{\"filePath\":\"a.c\"}", "<content>\n1: x\n2: y\n(Output capped)"), "a.c:1-2/0");
        QCOMPARE(shownBy("read_file", "{\"file_path\":\"a.c\"}", "x\ny\nz\n"), "a.c:1-3/3");
        QCOMPARE(shownBy("read_file", "{\"file_path\":\"a.c\"}", "Content truncated.\nx\ny\n"), "a.c:0-0/0");
        QCOMPARE(shownBy("shell", "{\"command\":[\"bash\",\"-lc\",\"sed -n '5,6p' a.c\"]}", "Output:\nx\ny\n"),
                 "a.c:5-6/0");
        QCOMPARE(shownBy("exec", "run({\"cmd\":\"cat -n a.c\"})", "Output:\n  1\tx\n  2\ty\n"), "a.c:1-2/2");
        QCOMPARE(shownBy("Bash", "{\"command\":\"cat a.c | wc -l\"}", "2"), "");
        QCOMPARE(shownBy("Bash", "{\"command\":\"cat a.c\"}", "cat: a.c: No such file or directory"), "");
        QCOMPARE(shownBy("Grep", "{\"pattern\":\"x\"}", "src/a.c:7:x\nnoise"), "src/a.c:7-7/0");
    }

    void aSavedOutputIsAPointerLinkedToItsRead()
    {
        LiveTraffic traffic({});
        Chat main;
        traffic.add(main.say("Go").call(toolUse("a", "grep")));
        traffic.add(main.result("a", "Output too large (40KB). Full output saved to: /home/a b/out/x1.txt\nPreview")
                        .call(toolUse("b", "Read", Json::object({{"file_path", "/home/a b/out/x1.txt"}}))));
        traffic.add(main.result("b", "1\tthe text").call(textBlock("Done.")));

        const Snapshot snapshot = must(analyse(traffic.trace()));
        const std::vector<MaterialUse> uses = materialUses(snapshot, snapshot.trace.callsOf(firstBranch));
        QCOMPARE(uses.size(), 1U);
        QCOMPARE(uses.front().leftAt, CallId{1});
        QCOMPARE(uses.front().readBackAt, std::vector{CallId{2}});
        QVERIFY(!savedNoteIn("File written to /p/a.txt"));
        QVERIFY(!savedNoteIn("12\tprint(\"Full output saved to: /tmp/a.txt\")"));
    }

    void aCommandInAReplyIsAnsweredByAResult()
    {
        LiveTraffic traffic({});
        Chat main{.tools = {}};
        traffic.add(main.say("Go").call(textBlock("I will look.\n```bash\ncat a.c\n```")));
        traffic.add(main.say("<returncode>0</returncode>\n<output>\nx\ny\n</output>").call(textBlock("Done.")));
        QCOMPARE(describeCall(traffic.trace(), CallId{0}), "cat a.c");
        QCOMPARE(describeCall(traffic.trace(), CallId{1}), "answer");
        QCOMPARE(kindsIn(traffic.trace(), CallId{1}), "system user assistant result");
        QVERIFY(lastBlockOf(traffic.trace()).origin.files == (std::vector<FileSpan>{{"a.c", 1, 2, 2}}));
    }

    void aDeferredToolCostsNothingUntilItIsLoaded()
    {
        LiveTraffic traffic({});
        const auto send = [&](HttpExchange exchange) {
            Json body = must(Json::parse(exchange.requestBody));
            const Json deferred = Json::object({{"name", "deploy"},
                                                {"description", QString("word ").repeated(2000)},
                                                {"input_schema", Json::object()},
                                                {"defer_loading", true}});
            exchange.requestBody = body.set("tools", body["tools"].append(deferred)).dump();
            traffic.add(exchange);
        };
        Chat main;
        send(main.say("Go").call(toolUse("a", "grep")));
        const Json reference = Json::object({{"type", "tool_reference"}, {"tool_name", "deploy"}});
        send(main.add("user", toolResult("a", {}).set("content", Json::array({reference}))).call(textBlock("Done.")));

        const Snapshot snapshot = must(analyse(traffic.trace()));
        QVERIFY(snapshot.figures[CallId{0}].window < 1000);
        QCOMPARE(lastBlockOf(snapshot.trace).origin.label, "Tool deploy, loaded on demand");
        QVERIFY(snapshot.sizesOf(CallId{1}).back() >= 2000);
    }

    void whatALogLeavesOutTakesTheRestOfTheReportedInput()
    {
        SessionLog log;
        const LoggedPromptId prompt = log.prompts.append({.missing = "System prompt and tools"});
        LoggedMessageId last;
        for (const Tokens input : {9000, 9012}) {
            last = log.messages.append({last, {Role::User, {{.content = Content::text("Why is it charged?")}}}});
            log.calls.push_back({.prompt = prompt, .lastMessage = last, .model = "gpt-5.5", .usage = {Usage{input}}});
        }
        const Snapshot snapshot = must(analyse(transcribe(log, {})));
        QCOMPARE(kindsIn(snapshot.trace, CallId{1}), "unlogged user user");
        const std::vector<Tokens> first = snapshot.sizesOf(CallId{0});
        QVERIFY(first[1] > 0 && first[1] < 20);
        QCOMPARE(first[0] + first[1], 9000);
        QCOMPARE(snapshot.sizesOf(CallId{1}), (std::vector<Tokens>{first[0], first[1], 12}));
    }
};

WORKSET_TEST(BlocksTest)
#include "blocks_test.moc"
