#include "tests/wire/wire_testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

DecodedReply decodeEvents(Api api, const QByteArrayList& events)
{
    return codecFor(api).decodeReply(requoted("data: " + events.join("\n\ndata: ") + "\n\n"));
}

} // namespace

class ReplyTest : public QObject {
    Q_OBJECT
private slots:
    void streamsSplitAtEveryByte_data() { addApiRows(); }
    void streamsSplitAtEveryByte()
    {
        QFETCH(Api, api);
        const Reply sent = sample::busyReply();
        const QByteArray stream = replyAnswer(api, sent).body;
        const DecodedReply whole = codecFor(api).decodeReply(stream);
        QCOMPARE(whole.state, ReplyState::Whole);
        QCOMPARE(sample::withoutEchoes(whole.reply), sent);

        // Single bytes put a split at every position, inside characters too.
        for (const auto& [first, size] : {std::pair(1, 1), {1, 2}, {5, 97}}) {
            const std::unique_ptr<ReplyDecoder> decoder = codecFor(api).replyDecoder();
            QString shown = QString::fromUtf8(decoder->feed(stream.first(first)));
            for (qsizetype at = first; at < stream.size(); at += size)
                shown += QString::fromUtf8(decoder->feed(stream.mid(at, size)));
            QCOMPARE(shown.toUtf8(), sent.parts[1].content.bytes());
            QCOMPARE(decoder->finish().reply, whole.reply);
        }
    }

    void aStreamWithoutItsLastEventIsNeverWhole_data() { addApiRows(); }
    void aStreamWithoutItsLastEventIsNeverWhole()
    {
        QFETCH(Api, api);
        const QByteArray stream = replyAnswer(api, {.parts = {sample::call("c", "read", "{}")}}).body;
        const qsizetype end =
            api == Api::Chat ? stream.indexOf("\n", stream.indexOf(":\"tool_calls\"")) : stream.size() - 2;
        for (qsizetype length = 0; length < end; ++length) {
            const DecodedReply decoded = codecFor(api).decodeReply(stream.first(length));
            QVERIFY2(decoded.state != ReplyState::Whole && !decoded.error, stream.first(length).constData());
        }
    }

    void readsEachFinish_data() { addApiRows(); }
    void readsEachFinish()
    {
        QFETCH(Api, api);
        for (const Finish finish : {Finish::Complete, Finish::OutputLimit, Finish::Refused, Finish::Other}) {
            const Reply sent{.parts = {sample::text("Hi")}, .finish = finish};
            QCOMPARE(sample::withoutEchoes(codecFor(api).decodeReply(replyAnswer(api, sent).body).reply), sent);
        }
    }

    void readsWholeDocuments_data()
    {
        QTest::addColumn<Api>("api");
        QTest::addColumn<QByteArray>("body");
        QTest::newRow("anthropic") << Api::Anthropic << QByteArray(R"({'id':'r','stop_reason':'tool_use','content':[
            {'type':'text','text':'Hi'},{'type':'tool_use','id':'c','name':'read','input':{'b':1,'a':2}}],
            'usage':{'input_tokens':5,'output_tokens':2}})");
        QTest::newRow("openai") << Api::Responses
                                << QByteArray(R"({'id':'r','status':'completed','error':null,'output':[
            {'type':'message','content':[{'type':'output_text','text':'Hi'}]},
            {'type':'function_call','call_id':'c','name':'read','arguments':'{\'b\':1,\'a\':2}'}],
            'usage':{'input_tokens':5,'output_tokens':2}})");
        QTest::newRow("chat") << Api::Chat
                              << QByteArray(R"( {'id':'r','choices':[{'finish_reason':'tool_calls','message':
            {'content':'Hi','tool_calls':[{'id':'c','function':{'name':'read','arguments':{'b':1,'a':2}}}]}}],
            'usage':{'prompt_tokens':5,'completion_tokens':2}})");
        QTest::newRow("gemini") << Api::Gemini << QByteArray(R"([{'candidates':[{'content':{'parts':[{'text':'H'}]}}]},
            {'responseId':'r','candidates':[{'finishReason':'STOP','content':{'parts':[{'text':'i'},
            {'functionCall':{'id':'c','name':'read','args':{'b':1,'a':2}}}]}}],
            'usageMetadata':{'promptTokenCount':5,'candidatesTokenCount':2}}])");
    }
    void readsWholeDocuments()
    {
        QFETCH(Api, api);
        QFETCH(QByteArray, body);
        const DecodedReply decoded = codecFor(api).decodeReply(requoted(body));
        const Reply expected{.parts = {sample::text("Hi"), sample::call("c", "read", R"({"b":1,"a":2})")},
                             .usage = Usage{.fresh = 5, .output = 2}};
        QCOMPARE(decoded.reply, expected);
        QCOMPARE(decoded.state, ReplyState::Whole);
        QCOMPARE(decoded.id, "r");
    }

    void otherBodiesAreNotRecognised_data() { addApiRows(); }
    void otherBodiesAreNotRecognised()
    {
        QFETCH(Api, api);
        for (const char* body : {"", "<html>\n<p>Hello</p>", "{\"ok\":true}", "[1]", "data: 7\n\n", "data: [DONE]\n\n"})
            QCOMPARE(codecFor(api).decodeReply(body).state, ReplyState::Unrecognised);
    }

    void whateverACutStreamYieldsCanBeSentBack_data() { addApiRows(); }
    void whateverACutStreamYieldsCanBeSentBack()
    {
        QFETCH(Api, api);
        const EncodedRequest encoded = codecFor(api).encode(sample::question(), sample::model(api));
        const QByteArrayList lines = replyAnswer(api, sample::busyReply(), encoded.body).body.split('\n');
        for (qsizetype kept = 0; kept < lines.size(); ++kept) {
            Reply reply = codecFor(api).decodeReply(lines.first(kept).join('\n')).reply;
            encoded.adopt(reply);
            Request request = sample::question();
            sample::appendTurn(request, reply);
            QCOMPARE(requestProblems(api, codecFor(api).encode(request, sample::model(api)).body).join("; "), "");
        }
    }

    void aBrokenEventFailsTheReply()
    {
        const DecodedReply decoded =
            decodeEvents(Api::Chat, {"{'choices':[{'delta':{'content':'a'}}]}", "{'cho", "[DONE]"});
        VERIFY_CONTAINS(decoded.error.value().message, "not valid JSON");
    }

    void aBareErrorMayEndAStream()
    {
        const DecodedReply decoded =
            codecFor(Api::Gemini)
                .decodeReply(
                    requoted("data: {'candidates':[]}\n\n{\n 'error': {\n  'code': 503, 'message': 'Busy'}\n}\n"));
        QCOMPARE(decoded.error.value().status, 503);
    }

    void anthropicUsageIsOverwrittenNotAdded()
    {
        const DecodedReply decoded = decodeEvents(
            Api::Anthropic,
            {"{'type':'message_start','message':{'usage':{'input_tokens':9,'cache_read_input_tokens':1}}}",
             "{'type':'message_delta','usage':{'input_tokens':9,'cache_read_input_tokens':null,'output_tokens':4,"
             "'cache_creation_input_tokens':3}}"});
        QCOMPARE(decoded.reply.usage, (Usage{.fresh = 9, .cacheWrite = 3, .cacheRead = 1, .output = 4}));
    }

    void responsesOutputIsRebuiltFromItsEvents()
    {
        const DecodedReply decoded = decodeEvents(
            Api::Responses,
            {"{'type':'response.output_item.added','item':{'type':'reasoning','id':'a','encrypted_content':'early'}}",
             "{'type':'response.output_item.done','item':{'type':'reasoning','id':'a','encrypted_content':'late'}}",
             "{'type':'response.output_item.done','item':{'type':'message','id':'b','content':[{'text':'Hi'}]}}",
             "{'type':'response.completed','response':{'output':[],'usage':{'input_tokens':3}}}"});
        QCOMPARE(decoded.reply.parts.size(), 2);
        QCOMPARE(echoedFields(decoded.reply.parts[0])["encrypted_content"].string(), "late");
        QCOMPARE(decoded.reply.parts[1].content.bytes(), "Hi");
    }

    void chatCallsAreToldApartHoweverTheyAreNumbered()
    {
        const auto calls = [](const QByteArrayList& deltas) {
            QByteArrayList events;
            for (const QByteArray& delta : deltas)
                events.append("{'choices':[{'delta':{'tool_calls':[" + delta + "]}}]}");
            return decodeEvents(Api::Chat, events).reply.parts;
        };
        const std::vector expected{sample::call("a", "read", "{}"), sample::call("b", "grep", "{bad")};
        QCOMPARE(calls({"{'index':0,'id':'a','function':{'name':'read','arguments':'{'}}",
                        "{'index':1,'id':'b','function':{'name':'grep','arguments':'{bad'}}",
                        "{'index':0,'id':'a','function':{'name':'read','arguments':'}'}}"}),
                 expected);
        QCOMPARE(calls({"{'index':0,'id':'a','function':{'name':'read','arguments':'{}'}}",
                        "{'index':0,'id':'b','function':{'name':'grep','arguments':'{bad'}}"}),
                 expected);
        QCOMPARE(calls({"{'id':'a','function':{'name':'read'}}", "{'function':{'arguments':'{}'}}",
                        "{'id':'b','function':{'name':'grep','arguments':'{bad'}}"}),
                 expected);
    }

    void openRoutersReasoningDetailsGoBackWhole()
    {
        const auto chunk = [](const QByteArray& delta) { return "{'choices':[{'delta':" + delta + "}]}"; };
        const QString model = "anthropic/claude-opus-5.6";
        Request request = sample::question();
        Reply reply =
            decodeEvents(Api::Chat,
                         {chunk("{'reasoning':'a','reasoning_details':[{'type':'t','index':0,'text':'a'}]}"),
                          chunk("{'reasoning':'b','reasoning_details':[{'type':'t','index':0,'text':'b'}]}"),
                          chunk("{'content':'Hi','reasoning_details':[{'type':'t','index':0,'signature':'s'}]}")})
                .reply;
        codecFor(Api::Chat).encode(request, model).adopt(reply);
        sample::appendTurn(request, reply);
        VERIFY_CONTAINS(
            codecFor(Api::Chat).encode(request, model).body,
            requoted("'reasoning':'ab','reasoning_details':[{'type':'t','index':0,'text':'ab','signature':'s'}]"));
    }

    void geminiKeepsASignatureOnItsOwnEmptyPart()
    {
        Reply reply =
            decodeEvents(Api::Gemini, {"{'candidates':[{'content':{'parts':[{'text':'Hi'}]}}]}",
                                       "{'candidates':[{'content':{'parts':[{'text':'','thoughtSignature':'s'}]}}]}"})
                .reply;
        Request request = sample::question();
        codecFor(Api::Gemini).encode(request, "gemini-4-argon").adopt(reply);
        sample::appendTurn(request, reply);
        VERIFY_CONTAINS(codecFor(Api::Gemini).encode(request, "gemini-4-argon").body,
                        requoted("[{'text':'Hi'},{'text':'','thoughtSignature':'s'}]"));
    }

    void cachedTokensDoNotPassForAnInputThatIsMissing()
    {
        QCOMPARE(
            usageFrom(Api::Anthropic, jsonOf("{'input_tokens':'many','cache_read_input_tokens':9,'output_tokens':2}")),
            (Usage{.output = 2}));
        QCOMPARE(usageFrom(Api::Chat, jsonOf("{'prompt_tokens_details':{'cached_tokens':9},'completion_tokens':2}")),
                 (Usage{.output = 2}));
        QCOMPARE(usageFrom(Api::Gemini, jsonOf("{'cachedContentTokenCount':9,'candidatesTokenCount':2}")),
                 (Usage{.output = 2}));
    }

    void anImpossibleCountIsNone()
    {
        for (const char* count : {"-1", "100000000001", "9e17", "1.5", "'many'"})
            QCOMPARE(reportedCount(jsonOf(count)), std::nullopt);
        QCOMPARE(reportedCount(jsonOf("'12'")), 12);
    }

    void usageHasOneForm()
    {
        QCOMPARE(
            usageFrom(Api::Chat, jsonOf("{'prompt_tokens':17903,'prompt_tokens_details':{'cached_tokens':17817}}")),
            (Usage{.fresh = 86, .cacheRead = 17'817}));
        QCOMPARE(usageFrom(Api::Chat, jsonOf("{'prompt_tokens':10,'prompt_cache_hit_tokens':7,'completion_tokens':2}")),
                 (Usage{.fresh = 3, .cacheRead = 7, .output = 2}));
        QCOMPARE(usageFrom(Api::Responses,
                           jsonOf("{'input_tokens':10,'input_tokens_details':{'cached_tokens':8,"
                                  "'cache_write_tokens':4,'cache_write_tokens_details':{'ttl_12h_tokens':1}}}")),
                 (Usage{.fresh = 0, .cacheWrite = 4, .cacheWriteLong = 1, .cacheRead = 8}));
        QCOMPARE(
            usageFrom(Api::Anthropic, jsonOf("{'input_tokens':5,'cache_creation_input_tokens':1000,"
                                             "'cache_creation':{'ephemeral_1h_input_tokens':400},'output_tokens':-1}")),
            (Usage{.fresh = 5, .cacheWrite = 1'000, .cacheWriteLong = 400}));
        QCOMPARE(usageFrom(Api::Gemini,
                           jsonOf("{'promptTokenCount':10,'cachedContentTokenCount':6,"
                                  "'toolUsePromptTokenCount':1,'candidatesTokenCount':2,'thoughtsTokenCount':3}")),
                 (Usage{.fresh = 5, .cacheRead = 6, .output = 5, .reasoning = 3}));
        for (const Api api : allApis)
            QVERIFY(!usageFrom(api, jsonOf("{'other':1}")));
    }

    void errorsHaveACause()
    {
        using enum ErrorCause;
        const std::tuple<int, QByteArray, ErrorCause> cases[] = {
            {400, "{'error':{'message':'prompt is too long: 9 tokens > 8 maximum'}}", Overflow},
            {400, "{'error':{'message':'Too much','code':'context_length_exceeded'}}", Overflow},
            {400, "{'error':{'message':'The input token count (9) exceeds the maximum number'}}", Overflow},
            {400, "{'error':{'message':'request (9 tokens) exceeds the available context size'}}", Overflow},
            {400, "{'object':'error','message':'The maximum context length is 8 tokens'}", Overflow},
            {400, "[{'error':{'message':'No','details':[{'reason':'API_KEY_INVALID'}]}}]", Key},
            {400, "{'error':{'message':'max_tokens: too large for this model'}}", BadRequest},
            {401, "", Key},
            {403, "{'error':{'message':'Not in your region'}}", Permission},
            {404, "{'error':{'type':'not_found_error','message':'model: claude-x'}}", UnknownModel},
            {404, "{'error':'model x not found, try pulling it first'}", UnknownModel},
            {404, "{'error':{'message':'models/x is not found for API version v1beta'}}", UnknownModel},
            {404, "404 page not found", NotFound},
            {429, "{'error':{'message':'Wait','code':'rate_limit_exceeded'}}", RateLimit},
            {429, "{'error':{'message':'Pay','code':'insufficient_quota'}}", Quota},
            {429, "{'error':{'message':'Cap','details':{'error_code':'enforced_spend_limit_reached'}}}", Quota},
            {502, "<html>Bad gateway</html>", Server}};
        for (const auto& [status, body, cause] : cases)
            QVERIFY2(errorFrom(status, requoted(body)).cause == cause, body.constData());
        QCOMPARE(errorFrom(429, requoted("{'error':{'details':[{'retryDelay':'1.5s'}]}}")).wait, 1'500);
        QCOMPARE(errorWithin(jsonOf("{'type':'error','error':{'type':'rate_limit_error'}}")).cause, RateLimit);
    }
};

WORKSET_TEST(ReplyTest)
#include "reply_test.moc"
