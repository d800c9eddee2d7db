#include "core/wire/codec.h"
#include "core/wire/reply_writer.h"
#include "tests/fuzz/targets/target.h"
#include "tests/loopback/samples.h"

// Each API's requests, replies, streams and errors, and the JSON under them.
namespace workset::fuzz {
namespace {

namespace sample = testing::sample;

void checkEncoding(const Request& request)
{
    for (const Api api : allApis) {
        const Result<Json> sent = Json::parse(codecFor(api).encode(request, sample::model(api)).body);
        // What was nested almost too deeply may now be.
        if (!sent && sent.error().message.contains("nested"))
            continue;
        expect(bool(sent), "a request is encoded as JSON");
        expect(bool(codecFor(api).decodeRequest(*sent)), "any request can be sent to any API, and reads back");
    }
}

bool checkReply(Api api, const QByteArray& body)
{
    const DecodedReply whole = codecFor(api).decodeReply(body);
    const std::unique_ptr<ReplyDecoder> decoder = codecFor(api).replyDecoder();
    for (const QByteArray& piece : piecesOfInput(body))
        expect(decoder->feed(piece).isValidUtf8(), "streamed text comes in whole characters");
    const DecodedReply split = decoder->finish();
    expect(whole.reply == split.reply && whole.state == split.state && whole.id == split.id &&
               whole.error.has_value() == split.error.has_value(),
           "a reply split anywhere is the same reply");
    if (const std::optional<Usage>& usage = whole.reply.usage)
        expect(usage->fresh >= 0 && usage->input() >= usage->fresh && usage->output >= 0, "usage is not negative");
    if (whole.state != ReplyState::Whole)
        return whole.error.has_value();
    Request request = sample::question();
    Reply reply = whole.reply;
    codecFor(api).encode(request, sample::model(api)).adopt(reply);
    sample::appendTurn(request, reply);
    checkEncoding(request);
    return true;
}

bool runWire(const QByteArray& input)
{
    const Result<Json> json = Json::parseMending(input);
    if (accepted(json)) {
        const Result<Json> again = Json::parse(json->dump());
        expect(again && again->dump() == json->dump(), "JSON that was written reads back the same");
    }
    expect(errorFrom(429, input).wait.value_or(0) >= 0, "a wait is not negative");
    bool isAccepted = false;
    for (const Api api : allApis) {
        isAccepted |= checkReply(api, input);
        if (const Result<DecodedRequest> asked = json ? codecFor(api).decodeRequest(*json) : json.error();
            accepted(asked)) {
            checkEncoding(asked->request);
            isAccepted = true;
        }
    }
    return isAccepted;
}

QByteArrayList wireSeeds()
{
    Request request = sample::question();
    request.system.back().mark = CacheMark{3600};
    request.messages.back().parts.push_back(
        {.content = Content::image(QByteArray::fromHex("474946383961020003000000"), "image/gif", {2, 3})});
    sample::appendTurn(request, sample::busyReply());
    QByteArrayList seeds;
    for (const Api api : allApis) {
        const ReplyEnvelope envelope{"1", sample::model(api)};
        seeds << codecFor(api).encode(request, sample::model(api)).body
              << replyStream(api, sample::busyReply(), envelope)
              << replyDocument(api, sample::busyReply(), envelope).dump()
              << errorDocument(api, 429, "Wait 20s.").dump();
    }
    return seeds;
}

} // namespace

Target wireTarget()
{
    return {"wire", {"core/wire"}, runWire, wireSeeds};
}

} // namespace workset::fuzz
