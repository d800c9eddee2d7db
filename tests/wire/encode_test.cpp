#include "tests/wire/wire_testing.h"

#include <QRandomGenerator>

using namespace workset;
using namespace workset::testing;

namespace {

QByteArray bodyOf(Api api, const Request& request, const QString& model = {})
{
    return codecFor(api).encode(request, model.isEmpty() ? sample::model(api) : model).body;
}

const std::vector<std::pair<Api, QString>> modelsOfEachKind{{Api::Anthropic, "claude-opus-5-6"},
                                                            {Api::Anthropic, "claude-haiku-4-5"},
                                                            {Api::Responses, "gpt-6.2-sol"},
                                                            {Api::Responses, "gpt-5.5"},
                                                            {Api::Chat, "gpt-6.2-sol"},
                                                            {Api::Chat, "deepseek-v4-pro"},
                                                            {Api::Chat, "qwen3:8b"},
                                                            {Api::Chat, "anthropic/claude-opus-5.6"},
                                                            {Api::Gemini, "gemini-3.8-flash"}};

/// Grows and edits a history at random, as models, strategies and people do.
class Meddler {
public:
    explicit Meddler(quint32 seed) : m_random(seed) {}

    void step(Request& request, Api api, const QString& model)
    {
        switch (m_random.bounded(10)) {
        case 0: request.system = {sample::text(anyText(), anyMark())}; break;
        case 1: request.messages.push_back({pick<Role>({Role::User, Role::System}), {anyInput(), anyInput()}}); break;
        case 2: sample::appendTurn(request, anyReply({"", "a.b:c", "same", "登", QString(70, 'x')})); break;
        case 3: edit(request); break;
        case 4: request.tools = pick<std::vector<ToolDefinition>>({{}, sample::question().tools}); break;
        default: playTurn(request, api, model, anyReply({"", "same", QString::number(m_random.generate())}));
        }
        for (Message& message : request.messages) {
            for (Part& part : message.parts)
                part.mark = anyMark();
        }
    }

    template <class T>
    T pick(const std::vector<T>& choices)
    {
        return choices[m_random.bounded(int(choices.size()))];
    }

private:
    QByteArray anyText() { return pick<QByteArray>({"", " \n", "\xC2\xA0", "Some text.", "Other text. ", "bad \xFF"}); }
    std::optional<CacheMark> anyMark() { return pick<std::optional<CacheMark>>({{}, {}, {{0}}, {{3'600}}}); }

    Part anyInput()
    {
        return {.content = pick<Content>({Content::text(anyText()), Content::image("png", "image/png", {}),
                                          Content::absent(5), Content::opaque("?", "elsewhere")})};
    }

    Reply anyReply(const std::vector<QString>& ids)
    {
        Reply reply;
        if (m_random.bounded(3) > 0)
            reply.parts.push_back(sample::reasoning("Hmm."));
        reply.parts.push_back(sample::text(anyText()));
        for (int calls = m_random.bounded(3); calls > 0; --calls) {
            reply.parts.push_back(sample::call(pick(ids), pick<QString>({"read", "functions.read", ""}),
                                               pick<QByteArray>({"{}", "", "{\"a\":", "[1]", "{\"a\": 1}"})));
        }
        return reply;
    }

    void edit(Request& request)
    {
        std::vector<Part>& parts = request.messages[m_random.bounded(int(request.messages.size()))].parts;
        if (parts.empty())
            return;
        const auto part = parts.begin() + m_random.bounded(int(parts.size()));
        if (part->type == PartType::ToolResult)
            part->content = anyInput().content;
        else if (part->type == PartType::ToolCall || m_random.bounded(2) == 0)
            part->content = Content::text(anyText());
        else
            parts.erase(part);
    }

    QRandomGenerator m_random;
};

} // namespace

class EncodeTest : public QObject {
    Q_OBJECT
private slots:
    void anyHistoryEncodesValidly()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            Meddler meddler(seed);
            Request request = sample::question();
            auto speaker = modelsOfEachKind[seed % modelsOfEachKind.size()];
            for (int step = 0; step < 8; ++step) {
                speaker = meddler.pick<decltype(speaker)>({speaker, speaker, meddler.pick(modelsOfEachKind)});
                meddler.step(request, speaker.first, speaker.second);
                for (const auto& [api, model] : modelsOfEachKind) {
                    Request sent = request;
                    if (api == Api::Anthropic)
                        sent.parameters = {{"thinking", R"({"type":"enabled"})"},
                                           {"tool_choice", R"({"type":"auto"})"}};
                    const QByteArray body = bodyOf(api, sent, model);
                    const QStringList problems = requestProblems(api, body);
                    QVERIFY2(problems.isEmpty(), problems.join("; ").toUtf8() + '\n' + body);
                }
            }
        }
    }

    void aRequestSurvivesTheRoundTrip_data() { addApiRows(); }
    void aRequestSurvivesTheRoundTrip()
    {
        QFETCH(Api, api);
        Request request = sample::question();
        Reply reply = sample::busyReply();
        reply.parts.erase(reply.parts.begin());
        sample::appendTurn(request, reply);
        const QByteArray gif("GIF89a\x02\0\x03\0", 10);
        request.messages.back().parts.push_back(sample::text("And this?"));
        request.messages.back().parts.push_back({.content = Content::image(gif, "image/gif", {})});
        if (api != Api::Gemini) {
            request.system[0].mark = CacheMark{api == Api::Anthropic ? 3'600 : 0};
            request.messages.back().parts[1].mark = CacheMark{};
        }
        const QString model = api == Api::Chat ? "gpt-5.6" : sample::model(api);
        Request decoded = must(codecFor(api).decodeRequest(must(Json::parse(bodyOf(api, request, model))))).request;
        QCOMPARE(decoded.messages.back().parts.back().content.pixels(), QSize(2, 3));
        decoded.parameters.clear();
        for (Part& part : decoded.messages.at(1).parts)
            part.echo = {};
        QCOMPARE(decoded, request);
    }

    void aGrowingHistoryKeepsItsBytes_data() { addApiRows(); }
    void aGrowingHistoryKeepsItsBytes()
    {
        QFETCH(Api, api);
        Request request = sample::question();
        for (int turn = 0; turn < 3; ++turn) {
            const QByteArray before = bodyOf(api, request);
            playTurn(request, api, sample::model(api), sample::busyReply());
            QVERIFY(bodyOf(api, request).startsWith(before.chopped(2)));
        }
    }

    void reasoningGoesBackOnlyToItsMakerAndUnchanged_data() { addApiRows(); }
    void reasoningGoesBackOnlyToItsMakerAndUnchanged()
    {
        QFETCH(Api, api);
        const QByteArray proof = QByteArrayList{"\"signature\":\"bound-", "\"encrypted_content\":\"signed\"",
                                                "\"reasoning_content\":\"Start", "\"thoughtSignature\":\"signed\""}
                                     .at(int(api));
        Request request = sample::question();
        playTurn(request, api, sample::model(api), sample::busyReply());
        VERIFY_CONTAINS(bodyOf(api, request), proof);
        QVERIFY(!bodyOf(api, request, sample::model(api) + "-mini").contains(proof));
        for (const Api other : allApis)
            QCOMPARE(bodyOf(other, request, sample::model(api)).contains("Start at"), other == api);
        request.messages[1].parts[0].content = Content::text("Start elsewhere.");
        QVERIFY(!bodyOf(api, request).contains(proof));
    }

    void boundThinkingIsDroppedAfterAChangeAndOnlyThen()
    {
        for (const auto& [model, kept] :
             {std::pair<QString, int>("claude-opus-5-6", 1), {"claude-opus-4-20250514", 3}}) {
            Request request = sample::question();
            const auto thinking = [&] { return bodyOf(Api::Anthropic, request, model).count("\"signature\""); };
            for (int turn = 0; turn < 3; ++turn)
                playTurn(request, Api::Anthropic, model, sample::busyReply());
            request.messages[2].parts[0].mark = CacheMark{};
            QCOMPARE(thinking(), 3);
            request.messages[2].parts[0].content = Content::text("Saved as S-01.");
            QCOMPARE(thinking(), kept);
            playTurn(request, Api::Anthropic, model, sample::busyReply());
            QCOMPARE(thinking(), kept + 1);
        }
    }

    void marksAreLimitedAndOrdered()
    {
        Request request = sample::question();
        request.tools[1].mark = CacheMark{};
        request.messages[0].parts = {sample::text("a", {{0}}), sample::text("b", {{3'600}}), sample::text("c", {{0}}),
                                     sample::text("d"), sample::text(" ", {{0}})};
        const Request sent =
            must(codecFor(Api::Anthropic).decodeRequest(must(Json::parse(bodyOf(Api::Anthropic, request))))).request;
        QCOMPARE(sent.tools[1].mark, CacheMark{3'600});
        QCOMPARE(sent.messages[0].parts, std::vector({sample::text("a"), sample::text("b", {{3'600}}),
                                                      sample::text("c", {{0}}), sample::text("d", {{0}})}));
        QVERIFY(!bodyOf(Api::Responses, request, "gpt-5.5").contains("cache"));
        VERIFY_CONTAINS(bodyOf(Api::Responses, request),
                        requoted("'prompt_cache_breakpoint':{'mode':'explicit','ttl':'12h'}"));
    }

    void parametersBecomeFields()
    {
        Request request = sample::question();
        request.parameters = {{"temperature", "0"}, {"stream_options", "null"}, {"model", "\"other\""}};
        const Json chat = must(Json::parse(bodyOf(Api::Chat, request, "local")));
        QCOMPARE(chat["temperature"].integer(), 0);
        QCOMPARE(chat["max_tokens"].integer(), 500);
        QCOMPARE(chat["model"].string(), "local");
        QVERIFY(!chat.contains("stream_options"));
        request.parameters = {{"generationConfig", R"({"temperature":0})"}};
        VERIFY_CONTAINS(bodyOf(Api::Gemini, request), requoted("{'maxOutputTokens':500,'temperature':0}"));
    }

    void callsWithoutIdsGetDistinctOnes()
    {
        Request request = sample::question();
        QSet<QString> ids;
        for (int turn = 0; turn < 2; ++turn) {
            playTurn(request, Api::Gemini, "m",
                     {.parts = {sample::call("", "read", "{}"), sample::call("", "read", "{}")}});
            for (const Part& part : request.messages.back().parts)
                ids.insert(part.toolCallId);
        }
        QCOMPARE(ids.size(), 4);
    }
};

WORKSET_TEST(EncodeTest)
#include "encode_test.moc"
