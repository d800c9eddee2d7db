#include "core/wire/images.h"
#include "tests/wire/wire_testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

DecodedRequest decodedFrom(Api api, const QByteArray& body)
{
    return must(codecFor(api).decodeRequest(jsonOf(body)));
}

} // namespace

class RequestTest : public QObject {
    Q_OBJECT
private slots:
    void aStringEqualsOneTextBlock()
    {
        QCOMPARE(decodedFrom(Api::Anthropic, "{'system':'s','messages':[{'role':'user','content':'u'}]}").request,
                 decodedFrom(Api::Anthropic, "{'system':[{'type':'text','text':'s'}],"
                                             "'messages':[{'role':'user','content':[{'type':'text','text':'u'}]}]}")
                     .request);
        QCOMPARE(decodedFrom(Api::Responses, "{'instructions':'s','input':'u'}").request,
                 decodedFrom(Api::Chat, "{'messages':[{'role':'developer','content':'s'},"
                                        "{'role':'user','content':[{'type':'text','text':'u'}]}]}")
                     .request);
    }

    void anAutomaticMarkLandsOnTheLastEligiblePart()
    {
        const Request request =
            decodedFrom(Api::Anthropic, R"({'cache_control':{'type':'ephemeral','ttl':'1h'},'messages':[
            {'role':'user','content':'u'},
            {'role':'assistant','content':[{'type':'thinking','thinking':'t'},{'type':'text','text':''}]}]})")
                .request;
        QCOMPARE(request.messages[0].parts[0].mark, CacheMark{3'600});
        QVERIFY(!request.messages[1].parts[0].mark && !request.messages[1].parts[1].mark);
    }

    void anUnknownBlockIsOpaqueAndItsMarkIsNoPartOfIt()
    {
        const Part part = decodedFrom(Api::Anthropic, R"({'messages':[{'role':'user','content':[
            {'type':'novel','cache_control':{'type':'ephemeral'},'x':1}]}]})")
                              .request.messages[0]
                              .parts[0];
        QCOMPARE(part.content, Content::opaque(R"({"type":"novel","x":1})", "anthropic"));
        QCOMPARE(part.mark, CacheMark{});
    }

    void onlySettingsThatBearOnTheCacheAreParameters()
    {
        const DecodedRequest decoded = decodedFrom(Api::Anthropic, R"({'model':'m','messages':[],'temperature':1,
            'metadata':{},'thinking':{'type':'adaptive'},'tool_choice':{'type':'none'},
            'tools':[{'name':'a','input_schema':{}},{'name':'b','input_schema':{},'defer_loading':true}]})");
        QCOMPARE(decoded.model, "m");
        QCOMPARE(decoded.request.parameters, std::vector<Parameter>({{"tool_choice", R"({"type":"none"})"},
                                                                     {"thinking", R"({"type":"adaptive"})"}}));
        QCOMPARE(decoded.request.tools.size(), 1);
        QCOMPARE(decoded.deferredTools.at(0).name, "b");
    }

    void aContinuationNamesItsPredecessor()
    {
        const DecodedRequest decoded = decodedFrom(Api::Responses, R"({'previous_response_id':'resp_1','input':[
            {'type':'function_call_output','call_id':'c','output':[{'type':'input_text','text':'a'},{'text':'b'}]}]})");
        QCOMPARE(decoded.previousReplyId, "resp_1");
        QCOMPARE(decoded.request.messages.at(0).parts, std::vector{sample::result("c", "a\nb")});
    }

    void geminiFieldsMayHaveUnderscores()
    {
        const Request request = decodedFrom(Api::Gemini, R"({'system_instruction':{'parts':[{'text':'s'}]},
            'contents':[{'role':'model','parts':[{'function_call':{'name':'read'}}]}]})")
                                    .request;
        QCOMPARE(request.system, std::vector{sample::text("s")});
        QCOMPARE(request.messages.at(0), (Message{Role::Assistant, {sample::call("", "read", "{}")}}));
    }

    void refusesWhatIsNoRequest()
    {
        for (const Api api : allApis)
            VERIFY_CONTAINS(errorOf(codecFor(api).decodeRequest(jsonOf("{'prompt':'x'}"))), "has no list");
    }

    void imagesStateTheirSize()
    {
        const auto size = [](const char* hex) {
            return imageFromBase64(QByteArray::fromHex(hex).toBase64(), "").pixels();
        };
        QCOMPARE(size("89504e470d0a1a0a0000000d494844520000078000000438"), QSize(1'920, 1'080));
        QCOMPARE(size("ffd8ffe000040000ffc00011080438078003"), QSize(1'920, 1'080));
        QVERIFY(!size("ffd8ffe0ffff").isValid());
    }
};

WORKSET_TEST(RequestTest)
#include "request_test.moc"
