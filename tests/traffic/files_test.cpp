#include "core/capture/import/importer.h"
#include "core/trace/trace_file.h"
#include "tests/traffic/harness.h"

#include <QFile>

using namespace workset;
using namespace workset::testing;

namespace {

/// JSON written with single quotes, which reads better inside C++.
QByteArray quoted(QByteArray text)
{
    return text.replace('\'', '"');
}

Trace imported(const QByteArray& bytes, const QString& session = {})
{
    const ScratchFolder folder;
    return must(loadTrace(folder.write("any name.bin", bytes), {session}));
}

Totals totalsIn(const Trace& trace)
{
    return totalsOf(must(analyse(trace)), trace.callsOf(firstBranch));
}

QByteArray lineOf(const Chat& chat, const Json& more = Json::object())
{
    return Json(more).set("endpoint", "/v1/messages").set("request", chat.body()).dump() + '\n';
}

Json harEntry(const HttpExchange& exchange, const QString& url)
{
    Json headers = Json::array();
    for (const auto& [name, value] : exchange.requestHeaders)
        headers.append(Json::object({{"name", name}, {"value", value}}));
    const Json content = Json::object({{"encoding", "base64"}, {"text", exchange.responseBody.toBase64()}});
    return Json::object({{"request", Json::object({{"method", "POST"},
                                                   {"url", url},
                                                   {"headers", headers},
                                                   {"postData", Json::object({{"text", exchange.requestBody}})}})},
                         {"response", Json::object({{"status", exchange.status}, {"content", content}})}});
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT
private slots:
    void noCredentialOfAHarReachesTheTrace()
    {
        const QByteArrayList secrets{"sk-header-0123456789", "bearer-0123456789",   "cookie-0123456789",
                                     "query-0123456789",     "password-0123456789", "path-0123456789"};
        Chat main{.headers = {{"x-api-key", secrets[0]},
                              {"Authorization", "Bearer " + secrets[1]},
                              {"Cookie", "a=b; s=" + secrets[2]}}};
        const QString url = QString::fromUtf8("http://me:" + secrets[4] + "@127.0.0.1:9/" + secrets[5] +
                                              "/v1/messages?key=" + secrets[3]);
        const HttpExchange leaking =
            main.say("env: " + QString::fromUtf8(secrets[0])).call(textBlock("I see " + QString::fromUtf8(secrets[0])));
        HttpExchange refused = main.say("More").call(textBlock("-"));
        refused.status = 401;
        refused.responseBody = quoted("{'error':{'message':'Bad key " + secrets[1] + " " + secrets[3] + "'}}");
        const Json entries = Json::array({harEntry(leaking, url), harEntry(refused, url)});
        const Trace trace = imported(Json::object({{"log", Json::object({{"entries", entries}})}}).dump(2));
        QCOMPARE(ownersIn(trace), "main main!");
        VERIFY_CONTAINS(warningsOf(trace, firstBranch).join(u'\n'), "also in its prompt");

        const ScratchFolder folder;
        VERIFY_OK(writeTrace(trace, folder.path("t.workset")));
        QFile file(folder.path("t.workset"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray saved = file.readAll();
        QVERIFY(saved.contains("Bad key [credential]"));
        for (const QByteArray& secret : secrets)
            QVERIFY2(!saved.contains(secret), secret.constData());
    }

    void aHarsWaitIsReadAsTextTooAndIsNeverMadeUp()
    {
        const Json body = Json::object({{"text", Chat().say("Why?").body().dump()}});
        const auto timesWith = [&](const Json& wait) {
            const Json request = Json::object({{"method", "POST"}, {"url", "/v1/messages"}, {"postData", body}});
            const Json entry = Json::object(
                {{"startedDateTime", 1}, {"request", request}, {"timings", Json::object({{"wait", wait}})}});
            const Json log = Json::object({{"entries", Json::array({entry})}});
            return imported(Json::object({{"log", log}}).dump()).calls[CallId{0}].times;
        };
        QCOMPARE(timesWith(135).firstByte, 1135);
        QCOMPARE(timesWith("135").firstByte, 1135);
        QVERIFY(!timesWith(-1).firstByte && !timesWith({}).firstByte);
    }

    void aToolCallIsNamedAfterItsFileWhereverThatStands()
    {
        const Json write = toolUse("a", "Write", Json::object({{"content", "print(1)"}, {"file_path", "a.py"}}));
        const Trace trace = imported(
            Json::object(
                {{"endpoint", "/v1/messages"}, {"request", Chat().say("Go").body()}, {"reply", Json::array({write})}})
                .dump());
        QCOMPARE(titleOf(trace.blocks[trace.calls[CallId{0}].reply.at(0)]), "Write a.py");
    }

    void aHundredGrowingRequestsAreKeptOnce()
    {
        Chat main;
        Json entries = Json::array();
        QByteArray lastBody;
        for (int call = 0; call < 100; ++call) {
            QString text;
            for (int line = 0; line < 500; ++line)
                text += QString("turn %1, line %2\n").arg(call).arg(line);
            const HttpExchange exchange = main.say(text).call(textBlock(QString("Reply %1").arg(call)));
            entries.append(harEntry(exchange, exchange.url.toString()));
            lastBody = exchange.requestBody;
        }
        const QByteArray har = Json::object({{"log", Json::object({{"entries", entries}})}}).dump();
        QVERIFY(har.size() > 45000000);
        const Trace trace = imported(har);
        QCOMPARE(trace.calls.size(), 100);
        QCOMPARE(trace.blocks.size(), 2 + 1 + 2 * 100);
        QCOMPARE(trace.wireBytesOf(trace.calls.lastId()), lastBody);

        const ScratchFolder folder;
        VERIFY_OK(writeTrace(trace, folder.path("t.workset")));
        QVERIFY(QFile(folder.path("t.workset")).size() < har.size() / 5);
    }

    void aPreviousReplysIdBringsItsContext()
    {
        const Trace trace = imported(
            quoted("{'endpoint':'/v1/"
                   "responses','request':{'model':'gpt-5.5','instructions':'Help.','input':[{'role':'developer',"
                   "'content':'Be brief.'},{'role':'user','content':'Why?'}]},'reply':{'id':'r1','output':[{'type':"
                   "'function_call','call_id':'c','name':'grep','arguments':'{}'}]}}\n"
                   "{'endpoint':'/v1/"
                   "responses','request':{'model':'gpt-5.5','instructions':'Help.','previous_response_id':'r1',"
                   "'input':[{'type':'function_call_output','call_id':'c','output':'hit'}]}}\n"
                   "{'endpoint':'/v1/"
                   "responses','request':{'model':'gpt-5.5','previous_response_id':'lost','input':'And?'}}\n"));
        QCOMPARE(kindsIn(trace, CallId{1}), "system system user tool_call result");
        const Snapshot snapshot = must(analyse(trace));
        QCOMPARE(snapshot.figures[CallId{1}].predecessor, CallId{0});
        QVERIFY(!snapshot.figures[CallId{1}].divergence);
        QVERIFY(!snapshot.figures[CallId{1}].cacheBreak);
        QCOMPARE(kindsIn(trace, CallId{2}), "unlogged user");
        QCOMPARE(warningsOf(trace, firstBranch),
                 QStringList{"line 3: the request continues a reply that was not recorded"});
    }

    void usageReadsInEachApisForm()
    {
        const Chat chat = Chat().say("Why?");
        for (const QByteArray& usage :
             {QByteArray(
                  "{'prompt_tokens':17903,'completion_tokens':5,'prompt_tokens_details':{'cached_tokens':17817}}"),
              QByteArray("{'input_tokens':17903,'output_tokens':5,'input_tokens_details':{'cached_tokens':17817}}"),
              QByteArray("{'input_tokens':86,'output_tokens':5,'cache_read_input_tokens':17817}"),
              QByteArray("{'promptTokenCount':17903,'candidatesTokenCount':5,'cachedContentTokenCount':17817}"),
              QByteArray("{'input_tokens':'86','output_tokens':'5','cache_read_input_tokens':'17817'}"),
              QByteArray("{'fresh':86,'cache_read':17817,'output':5}")}) {
            const Totals totals =
                totalsIn(imported(lineOf(chat, Json::object({{"usage", must(Json::parse(quoted(usage)))}}))));
            QCOMPARE(totals.processed(), 17903);
            QCOMPARE(totals.fresh, 86);
            QCOMPARE(totals.output, 5);
        }
    }

    void repliesReadAsTextOrInTheApisForm()
    {
        const QByteArray chat = "'/v1/chat/completions','request':{'messages':[{'role':'user','content':'Hi'}]}";
        const QByteArray gemini =
            "'/v1beta/models/gemini-2.5-pro:generateContent','request':{'contents':[{'parts':[{'text':'Hi'}]}]}";
        const QByteArray responses = "'responses','request':{'input':'Hi'}";
        const QByteArray anthropic = "'v1/messages','request':{'messages':[{'role':'user','content':'Hi'}]}";
        for (const auto& [request, reply] : std::vector<std::pair<QByteArray, QByteArray>>{
                 {chat, "'Yes'"},
                 {gemini, "'Yes'"},
                 {responses, "'Yes'"},
                 {anthropic, "'Yes'"},
                 {chat, "{'role':'assistant','content':'Yes'}"},
                 {chat, "[{'message':{'content':'Yes'}}]"},
                 {gemini, "[{'text':'Yes'}]"},
                 {anthropic, "[{'type':'text','text':'Yes'}]"},
                 {responses, "[{'type':'message','content':[{'type':'output_text','text':'Yes'}]}]"}}) {
            const Trace trace = imported(quoted("{'endpoint':" + request + ",'reply':" + reply + "}"));
            QVERIFY2(trace.calls[CallId{0}].reply.size() == 1, QByteArray(request + reply).constData());
            QCOMPARE(trace.blocks[trace.calls[CallId{0}].reply.front()].content.bytes(), "Yes");
        }
    }

    void linesMayNameTheirAgentAndSession()
    {
        const auto line = [](const char* agent, const char* session) {
            return lineOf(Chat{.tools = {}}.say(QString::fromUtf8(agent)),
                          Json::object({{"agent", agent}, {"session", session}}));
        };
        const QByteArray lines = line("planner", "a") + line("coder", "a") + line("title", "a") + line("planner", "b");
        QCOMPARE(ownersIn(imported(lines)), "main coder title main");
        QCOMPARE(ownersIn(imported(lines, "b")), "main");
        QCOMPARE(ownersIn(imported('[' + lines.trimmed().replace('\n', ',') + ']')), "main coder title main");
    }

    void linesWithoutRepliesStillChain()
    {
        Chat main;
        QByteArray lines;
        for (int i = 0; i < 3; ++i) {
            main.system = QString("It is 10:0%1.").arg(i);
            lines += lineOf(main.say("More"));
            main.add("assistant", textBlock("Done"));
        }
        const Trace trace = imported(lines);
        QCOMPARE(ownersIn(trace), "main main main");
        QCOMPARE(trace.calls[CallId{2}].parent, CallId{1});
        QVERIFY(!trace.calls[CallId{2}].opensConversation);
    }

    void aLaterRequestShowsAReplyAndSoASubagent()
    {
        const QString brief = "Find which tests cover the coupon code, and what they expect.";
        Chat main;
        QByteArray lines = lineOf(main.say("Go"));
        lines += lineOf(Chat().say(brief));
        lines +=
            lineOf(main.add("assistant", toolUse("s", "spawn", Json::object({{"task", brief}}))).result("s", "One"));
        const Trace trace = imported(lines);
        QCOMPARE(ownersIn(trace), "main subagent main");
        VERIFY_CONTAINS(describeCall(trace, CallId{0}), "spawn Find which tests");
        QCOMPARE(describeCall(trace, CallId{2}), "reply not recorded");
    }

    void aNamedSessionStaysOneConversation()
    {
        const Json named = Json::object({{"agent", "main"}, {"session", "s"}});
        const Trace trace = imported(lineOf(Chat().say("First"), named) + lineOf(Chat().say("Second"), named));
        QVERIFY(!trace.calls[CallId{1}].opensConversation);
        QCOMPARE(trace.calls[CallId{1}].decisions.front().why.rule, Rule::LeftUnexplained);
    }

    void aWholeGeminiAnswerNeedsNoFinishReason()
    {
        LiveTraffic traffic({});
        traffic.add({.url = QUrl("http://127.0.0.1:9/v1beta/models/m:generateContent"),
                     .requestBody = quoted("{'contents':[{'parts':[{'text':'Hi'}]}]}"),
                     .status = 200,
                     .responseBody = quoted("{'candidates':[{'content':{'parts':[{'text':'Yes'}]}}]}")});
        QCOMPARE(ownersIn(traffic.trace()), "main");
    }

    void toolCallsWithoutIdsPairByOrder()
    {
        const QByteArray call = "{'functionCall':{'name':'read_file','args':{'path':'a.c'}}}";
        const Trace trace = imported(quoted(
            "{'contents':[{'role':'user','parts':[{'text':'Go'}]},{'role':'model','parts':[" + call +
            "]},{'role':'user','parts':[{'functionResponse':{'name':'read_file','response':{'output':'x'}}}]}]}"));
        QCOMPARE(kindsIn(trace, CallId{0}), "user tool_call result");
        QCOMPARE(lastBlockOf(trace).origin.label, "read_file a.c");
    }

    void aSingleBodyOpensHoweverItIsSaved()
    {
        const Json body = Chat().say("Café?").body();
        QByteArray utf16("\xFF\xFE");
        const QString wide = QString::fromUtf8(body.dump(2));
        utf16.append(reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2);
        for (const QByteArray& bytes :
             {body.dump(), QByteArray("\xEF\xBB\xBF\n" + body.dump(4).replace('\n', "\r\n")), utf16}) {
            const Trace trace = imported(bytes);
            QCOMPARE(trace.task(), "Café?");
            QCOMPARE(totalsIn(trace).inputBasis, Basis::Estimated);
        }
    }

    void badLinesAreNamedAndTheRestOpens()
    {
        const QByteArray good = lineOf(Chat().say("Why?"));
        const QByteArray cut = QByteArray(good).replace("Why?", "Cut \\ud83d \xFF");
        const Trace trace = imported("\xEF\xBB\xBF" + good + "\r\nnonsense\n[1]\n{}\n" + cut + good.first(40));
        QCOMPARE(trace.calls.size(), 2);
        const QStringList warnings = warningsOf(trace, firstBranch);
        QCOMPARE(warnings.size(), 5);
        QCOMPARE(warnings[0], "line 3: not JSON, skipped");
        VERIFY_CONTAINS(warnings[2], "line 5: it has no \"request\"");
        VERIFY_CONTAINS(warnings[3], "line 6: not UTF-8");
        VERIFY_CONTAINS(warnings[4], "line 7: unfinished");
    }

    void otherFilesAreRefusedWithTheCause()
    {
        const ScratchFolder folder;
        VERIFY_CONTAINS(errorOf(loadTrace(folder.write("a", "plain words"))), "nor a log that Workset knows");
        VERIFY_CONTAINS(errorOf(loadTrace(folder.write("b", " \n"))), "is empty");
        VERIFY_CONTAINS(errorOf(loadTrace(folder.write("c", "{\n \"log\": {\n  \"entries\": ["))), "line 3");
        VERIFY_CONTAINS(errorOf(loadTrace(folder.path("d"))), "no such file");
        VERIFY_CONTAINS(errorOf(loadTrace(folder.path())), "not a regular file");
    }

    void passesWithinOneRequestAreBilledApart()
    {
        const Json usage = must(Json::parse(
            quoted("{'input_tokens':234439,'output_tokens':30,'iterations':[{'type':'message','input_tokens':116889,'"
                   "output_tokens':10},"
                   "{'type':'advisor_message','model':'claude-opus-5-5','input_tokens':159419,'output_tokens':7805},"
                   "{'type':'message','input_tokens':117550,'output_tokens':20}]}")));
        const Snapshot snapshot = must(analyse(imported(lineOf(Chat().say("Why?"), Json::object({{"usage", usage}})))));
        QCOMPARE(ownersIn(snapshot.trace), "advisor main");
        QCOMPARE(snapshot.profileOf(CallId{0}).name, "claude-opus-5-5");
        QCOMPARE(snapshot.figures[CallId{1}].usage.input(), 234439);
        QCOMPARE(snapshot.figures[CallId{1}].window, 117550);
    }
};

WORKSET_TEST(FilesTest)
#include "files_test.moc"
