#include "tests/proxy/proxy_rig.h"

using namespace workset;
using namespace workset::testing;

class RelayTest : public QObject {
    Q_OBJECT

private slots:
    void passesEndToEndHeadersAndDropsTheRest()
    {
        ProxyRig rig("/base/v1");
        const WireMessage answer = rig.relay(
            postRequest("/v1/files?a=%2F+b", "\xff\x01 raw",
                        "X-Api-Key: k\r\nConnection: keep-alive, X-Hop, Content-Length\r\nX-Hop: 1\r\nTE: trailers\r\n"
                        "Proxy-Authorization: p\r\n"),
            okAnswer("\xfe done", "Set-Cookie: a=1\r\nSet-Cookie: b=2\r\nKeep-Alive: timeout=5\r\n"));
        const QByteArray host = "127.0.0.1:" + QByteArray::number(rig.upstream.serverPort());
        QCOMPARE(rig.forwarded.head.target, "/base/v1/files?a=%2F+b");
        QCOMPARE(rig.forwarded.head.headers, (HeaderList{{"Host", host}, {"X-Api-Key", "k"}, {"Content-Length", "6"}}));
        QCOMPARE(rig.forwarded.body, "\xff\x01 raw");
        QCOMPARE(answer.head.headers,
                 (HeaderList{{"Set-Cookie", "a=1"}, {"Set-Cookie", "b=2"}, {"Content-Length", "6"}}));
        QCOMPARE(answer.body, "\xfe done");
        QVERIFY(rig.finish().calls.empty());
        QCOMPARE(describe(rig.proxy->status()), "1 request: 0 recorded, 1 other than model calls");
    }

    void streamsEachPieceBeforeTheNextExists()
    {
        ProxyRig rig;
        WireEnd client = rig.connect();
        client.send(postRequest("/events", "{}"));
        WireEnd server(rig.upstream);
        server.send("HTTP/1.1 103 Early Hints\r\n\r\n" + streamHead);
        QVERIFY(client.sees("text/event-stream"));
        server.send("a\r\nfirst");
        QVERIFY(client.sees("first"));
        server.send(" half\r\n0\r\nTrailer-Field: x\r\n\r\n");
        const WireMessage answer = client.receive();
        QVERIFY(answer.isWhole);
        QCOMPARE(answer.body, "first half");
    }

    void takesChunkedRequestsAfterAnInvitation()
    {
        ProxyRig rig;
        WireEnd client = rig.connect();
        client.send("PUT /f HTTP/1.1\r\nHost: [::1]:1\r\nExpect: 100-continue\r\nTransfer-Encoding: chunked\r\n\r\n");
        QCOMPARE(client.receive().head.status, 100);
        client.send(chunkOf("one ") + chunkOf("two") + chunkOf({}));
        const WireMessage request = WireEnd(rig.upstream).receiveRequest();
        QCOMPARE(request.body, "one two");
        QVERIFY(!request.head.has("expect") && !request.head.isChunked);
    }

    void keepsAConnectionAliveThroughAnswersWithoutBodies()
    {
        ProxyRig rig;
        WireEnd client = rig.connect();
        client.send("HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n" + postRequest("/a", "1") + "\r\n" +
                    postRequest("/b", "2", "Connection: close\r\n"));
        WireEnd first(rig.upstream);
        first.send("HTTP/1.1 200 OK\r\nContent-Length: 77\r\n\r\n");
        QCOMPARE(client.receive(HttpParser::Reads::ResponseWithoutBody).head.value("content-length"), "77");
        WireEnd second(rig.upstream);
        second.send("HTTP/1.1 204 No Content\r\n\r\n");
        QCOMPARE(client.receive().head.status, 204);
        WireEnd third(rig.upstream);
        third.send(okAnswer("last"));
        QCOMPARE(client.receive().body, "last");
        QVERIFY(client.seesClose());
    }

    void relaysBodiesThatEndWithTheirConnection()
    {
        ProxyRig rig;
        const WireMessage fromOld = rig.relay(postRequest("/a", "1"), "HTTP/1.0 200 OK\r\n\r\nall of it");
        QCOMPARE(fromOld.body, "all of it");
        QVERIFY(!fromOld.head.isChunked);
        const WireMessage toOld =
            rig.relay("GET / HTTP/1.0\r\nHost: localhost\r\n\r\n", streamHead + chunkOf("plain") + chunkOf({}));
        QCOMPARE(toOld.body, "plain");
        QVERIFY(!toOld.head.isChunked);
    }

    void relaysALargeAnswerToAClientThatReadsLate()
    {
        ProxyRig rig;
        const QByteArray body(24 << 20, 'x');
        WireEnd client = rig.connect();
        client.send(postRequest("/large", ""));
        const std::unique_ptr<QThread> server(QThread::create([&] {
            WireEnd end(rig.upstream);
            end.receiveRequest();
            end.send(okAnswer(body));
            rig.upstream.moveToThread(thread());
        }));
        rig.upstream.moveToThread(server.get());
        server->start();
        server->wait(300);
        const WireMessage answer = client.receive();
        server->wait();
        QVERIFY(answer.isWhole && answer.body == body);
    }

    void relaysARedirectWithoutFollowingIt()
    {
        ProxyRig rig;
        const WireMessage answer =
            rig.relay(postRequest("/a", "1"), "HTTP/1.1 307 Moved\r\nLocation: /b\r\nContent-Length: 0\r\n\r\n");
        QCOMPARE(answer.head.status, 307);
        QCOMPARE(answer.head.value("location"), "/b");
        rig.finish();
        QVERIFY(!rig.upstream.hasPendingConnections());
    }

    void neverEndsACutAnswerCleanly()
    {
        ProxyRig rig;
        for (const QByteArray& cut : {QByteArray(streamHead + chunkOf("part")), okAnswer("part of it").chopped(6),
                                      QByteArray(streamHead + chunkOf("part") + "zz\r\n\r\n")}) {
            const WireMessage answer = rig.relay(postRequest("/a", "1"), cut);
            QCOMPARE(answer.body, "part");
            QVERIFY(!answer.isWhole);
        }
    }

    void saysWhyNoAnswerCame()
    {
        ProxyRig rig;
        const WireMessage silent = rig.relay(postRequest("/a", "1"), {});
        QCOMPARE(silent.head.status, 502);
        VERIFY_CONTAINS(silent.body, "without answering");
        VERIFY_CONTAINS(rig.relay(postRequest("/a", "1"), "SSH-2.0-server\r\n\r\n").body, "not valid HTTP");
        rig.upstream.close();
        for (int attempt = 0; attempt < 2; ++attempt) {
            const WireMessage down = rig.ask(postRequest("/a", "1"));
            QCOMPARE(down.head.status, 502);
            VERIFY_CONTAINS(down.body, "cannot be reached: Connection refused");
        }
        rig.finish();
        QCOMPARE(rig.notices.filter("cannot be reached").size(), 1);
    }
};

WORKSET_TEST(RelayTest)
#include "relay_test.moc"
