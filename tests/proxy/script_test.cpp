#include "core/wire/codec.h"
#include "tests/loopback/samples.h"
#include "tests/proxy/proxy_rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

std::vector<Reply> twoReplies()
{
    return {{{sample::reasoning("Look first."), sample::text("Reading 文件."),
              sample::call({}, "read", "{\"z\":1,\"a\":2}"), sample::call({}, "grep", "{}")}},
            {{sample::text("Done.")}}};
}

QByteArray askedOf(Api api, bool isStreamed)
{
    if (isStreamed)
        return postRequest(modelPath(api), modelQuestion(api));
    return postRequest(modelPath(api).replace("streamGenerateContent?alt=sse", "generateContent"),
                       must(Json::parse(modelQuestion(api))).remove("stream").dump());
}

Json jsonFrom(const ProxyRig& rig, const QByteArray& request)
{
    return must(Json::parse(rig.ask(request).body));
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

    static void answersAsAsked(Api api, bool isStreamed)
    {
        ProxyRig rig{AnswerSource(twoReplies())};
        const WireMessage answer = rig.ask(askedOf(api, isStreamed));
        QCOMPARE(answer.head.value("content-type"), isStreamed ? "text/event-stream" : "application/json");
        const DecodedReply decoded = codecFor(api).decodeReply(answer.body);
        QCOMPARE(decoded.state, ReplyState::Whole);
        QCOMPARE(decoded.model, sample::model(api));
        QVERIFY(decoded.reply.usage && decoded.reply.usage->input() > 20 && decoded.reply.usage->output > 0);
        const std::vector<Part>& parts = decoded.reply.parts;
        const Reply scripted = twoReplies().front();
        QVERIFY(std::ranges::equal(parts, scripted.parts, {}, &Part::content, &Part::content));
        QVERIFY(api == Api::Gemini || parts[2].toolCallId != parts[3].toolCallId);

        const Trace trace = rig.finish();
        QCOMPARE(firstReplyText(trace), "Reading 文件.");
        QCOMPARE(trace.calls[CallId{0}].status, CallStatus::Ok);
        QVERIFY(!trace.calls[CallId{0}].reported && !trace.calls[CallId{0}].billed);
        QCOMPARE(rig.notices, QStringList());
    }

private slots:
    void answersInEveryApiAndRecordsNoUsage()
    {
        for (const Api api : allApis) {
            answersAsAsked(api, true);
            answersAsAsked(api, false);
        }
    }

    void usesNoReplyForCountsListsOrBadRequests()
    {
        ProxyRig rig{AnswerSource(twoReplies())};
        const QByteArray question = modelQuestion(Api::Anthropic);
        QVERIFY(jsonFrom(rig, postRequest("/v1/messages/count_tokens", question))["input_tokens"].integer() > 20);
        QVERIFY(jsonFrom(rig, postRequest("/v1/responses/input_tokens", question))["input_tokens"].integer() > 20);
        QVERIFY(jsonFrom(rig, postRequest("/v1beta/models/m:countTokens", question))["totalTokens"].integer() > 20);
        QCOMPARE(jsonFrom(rig, "GET /v1/models HTTP/1.1\r\nHost: localhost\r\n\r\n")["data"].size(), 1);
        QCOMPARE(jsonFrom(rig, "GET /v1beta/models HTTP/1.1\r\nHost: localhost\r\n\r\n")["models"].size(), 1);
        QCOMPARE(rig.ask(postRequest("/v1/embeddings", "{}")).head.status, 404);
        QCOMPARE(rig.ask(postRequest("/v1/messages", "{")).head.status, 400);
        VERIFY_CONTAINS(rig.ask(askedOf(Api::Chat, false)).body, "Look first.");
        QCOMPARE(rig.finish().calls.size(), 1);
    }

    void saysWhenItHasRunOut()
    {
        ProxyRig rig{AnswerSource(twoReplies())};
        rig.ask(askedOf(Api::Chat, true));
        VERIFY_CONTAINS(rig.ask(askedOf(Api::Anthropic, false)).body, "Done.");
        for (const Api api : allApis) {
            const WireMessage answer = rig.ask(askedOf(api, true));
            QCOMPARE(answer.head.status, 400);
            VERIFY_CONTAINS(errorFrom(400, answer.body).message, "no reply left; it had 2");
        }
        rig.finish();
        QCOMPARE(rig.notices.size(), 1);
    }

    void spellsACallAsItsToolWasDeclared()
    {
        const ProxyRig rig{AnswerSource(std::vector<Reply>{{{sample::call({}, "exec", "run()")}}})};
        const QByteArray body = "{'model':'m','input':[{'type':'additional_tools','tools':[{'type':'namespace',"
                                "'name':'box','tools':[{'type':'custom','name':'exec'}]}]}]}";
        const Json call =
            jsonFrom(rig, postRequest("/v1/responses", QByteArray(body).replace('\'', '"')))["output"].at(0);
        QCOMPARE(call["type"].string(), "custom_tool_call");
        QCOMPARE(call["namespace"].string(), "box");
        QCOMPARE(call["input"].string(), "run()");
    }
};

WORKSET_TEST(ScriptTest)
#include "script_test.moc"
