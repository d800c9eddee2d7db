#include "core/capture/proxy/content_coding.h"
#include "core/capture/proxy/http_message.h"
#include "core/capture/proxy/routing.h"
#include "core/net/retry.h"
#include "core/tools/terminal/printout.h"
#include "core/wire/reply_writer.h"
#include "core/wire/sse.h"
#include "tests/fuzz/targets/target.h"
#include "tests/loopback/samples.h"

#include <QDateTime>

// What arrives in pieces: server-sent events, HTTP messages with their content codings, and a terminal's output.
namespace workset::fuzz {
namespace {

std::pair<std::vector<SseEvent>, QByteArray> eventsIn(const QByteArrayList& pieces)
{
    SseParser parser;
    std::vector<SseEvent> events;
    for (const QByteArray& piece : pieces)
        std::ranges::move(parser.feed(piece), std::back_inserter(events));
    std::ranges::move(parser.finish(), std::back_inserter(events));
    return {events, parser.strayText()};
}

struct WholeMessage {
    HttpHead head;
    QByteArray body;
};

std::optional<WholeMessage> messageIn(const QByteArrayList& pieces, HttpParser::Reads reads)
{
    HttpParser parser(reads);
    QByteArray waiting;
    for (qsizetype i = 0; i < pieces.size() && !parser.isDone(); ++i) {
        if (!accepted(parser.feed(waiting.append(pieces[i]))))
            return std::nullopt;
    }
    parser.feedEnd();
    return parser.isDone() ? std::optional(WholeMessage{parser.head(), parser.body()}) : std::nullopt;
}

void followMessage(const WholeMessage& message)
{
    constexpr qsizetype mostBytes = 100'000;
    const HttpHead& head = message.head;
    const Result<QByteArray> decoded = decodeBody(message.body, head.tokens("content-encoding"), mostBytes);
    expect(!accepted(decoded) || decoded->size() <= mostBytes, "a body is decoded up to its limit");

    const QByteArray forwarded = headBytes("HTTP/1.1 200 OK", head.endToEnd());
    const std::optional<WholeMessage> next = messageIn({forwarded}, HttpParser::Reads::ResponseWithoutBody);
    expect(!next || next->head.headers == head.endToEnd(), "forwarded headers read back the same");

    if (head.status == 0 && !refusalOf(head))
        expect(upstreamTarget(QUrl("https://example.test/v1"), head.target).startsWith("/v1"),
               "a target stays below the upstream's path");
    const HttpResponse response{head.status, {head.headers.begin(), head.headers.end()}};
    expect(requestedWait(response, QDateTime::fromSecsSinceEpoch(1'767'225'600)).value_or(0) >= 0,
           "a wait is not negative");
}

QByteArrayList printoutOf(const QByteArrayList& pieces)
{
    QByteArrayList told;
    Printout printout([&](const QByteArray& signal) { told.append(signal); });
    printout.setLimit(1'000'000);
    for (const QByteArray& piece : pieces)
        printout.add(piece);
    return told << printout.take();
}

bool runStreams(const QByteArray& input)
{
    const QByteArrayList pieces = piecesOfInput(input);
    const auto events = eventsIn({input});
    expect(events == eventsIn(pieces), "a stream split anywhere gives the same events");
    expect(printoutOf({input}) == printoutOf(pieces), "a terminal's output split anywhere gives the same text");
    bool isMessage = false;
    for (const HttpParser::Reads reads : {HttpParser::Reads::Request, HttpParser::Reads::Response}) {
        const std::optional<WholeMessage> whole = messageIn({input}, reads);
        const std::optional<WholeMessage> split = messageIn(pieces, reads);
        if (!whole)
            continue;
        expect(split && split->head.target == whole->head.target && split->head.headers == whole->head.headers &&
                   split->body == whole->body,
               "a message split anywhere is the same message");
        followMessage(*whole);
        isMessage = true;
    }
    return isMessage || !events.first.empty();
}

QByteArrayList streamSeeds()
{
    QByteArrayList seeds{
        "POST /v1/messages?beta=true HTTP/1.1\r\nHost: 127.0.0.1:80\r\nConnection: keep-alive, te\r\n"
        "Content-Length: 2\r\n\r\n{}",
        "HTTP/1.0 429 Busy\r\nRetry-After: Thu, 01 Jan 2026 00:00:30 GMT\r\n\r\n{}",
        "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nretry-after-ms: 15.5\r\n\r\n"
        "5;x=y\r\ndata:\r\n4\r\n a\n\n\r\n0\r\nTrailer: 1\r\n\r\n",
        "\xEF\xBB\xBF: note\revent: a\r\ndata: \x1b[31mred\x1b[0m\x1b]7;done\a\b1%\r99%\n\nerror: no\n"};
    // Each of these holds "{}".
    for (const auto& [coding, hex] : {std::pair("gzip", "1f8b0800000000000003abae050043bfa6a302000000"),
                                      std::pair("deflate", "789cabae0500017500f9"), std::pair("br", "8b00807b7d03"),
                                      std::pair("zstd", "28b52ffd20021100007b7d")})
        seeds << "HTTP/1.1 200 OK\r\nContent-Encoding: " + QByteArray(coding) + "\r\n\r\n" + QByteArray::fromHex(hex);
    return seeds << replyStream(Api::Anthropic, testing::sample::busyReply(), {"1", "m"});
}

} // namespace

Target streamsTarget()
{
    return {"streams", {"core/capture/proxy", "core/net"}, runStreams, streamSeeds};
}

} // namespace workset::fuzz
