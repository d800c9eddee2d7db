#include "core/base/text.h"
#include "core/capture/proxy/content_coding.h"
#include "core/trace/trace_file.h"
#include "core/wire/reply_writer.h"
#include "tests/loopback/samples.h"
#include "tests/proxy/proxy_rig.h"

#include <QDir>
#include <QSignalSpy>

using namespace workset;
using namespace workset::testing;

namespace {

const QByteArray wideText = "缓存命中 🙂 naïve";

QByteArray wideStream(Api api)
{
    const Reply reply{.parts = {sample::text(wideText)}, .usage = Usage{.fresh = 70, .cacheRead = 30, .output = 9}};
    return replyStream(api, reply, {.serial = "1", .model = sample::model(api)});
}

QByteArray questionTo(Api api, const QByteArray& headers = {})
{
    return postRequest(modelPath(api), modelQuestion(api), headers);
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void showsAndSavesACallOfEachApi()
    {
        for (const Api api : allApis) {
            ProxyRig rig;
            QSignalSpy recorded(rig.proxy.get(), &RecordingProxy::recorded);
            QCOMPARE(rig.relay(questionTo(api), okAnswer(wideStream(api))).body, wideStream(api));
            QVERIFY(recorded.wait(60000));
            QCOMPARE(recorded[0][0].value<Snapshot>().figures[CallId{0}].window, 100);
            const Trace trace = rig.finish();
            QCOMPARE(trace.source, TraceSource::Proxy);
            QCOMPARE(trace.wireBytesOf(CallId{0}), modelQuestion(api));
            QCOMPARE(firstReplyText(trace), wideText);
            QCOMPARE(rig.notices, QStringList());
        }
    }

    void relaysAndRecordsManyStreamsAtOnce()
    {
        constexpr int count = 32;
        ProxyRig rig;
        std::vector<WireEnd> clients;
        std::vector<WireEnd> servers;
        QByteArrayList streams;
        QSet<QByteArray> unrecorded;
        for (int i = 0; i < count; ++i) {
            const QByteArray text = (wideText + QByteArray::number(i)).repeated(20);
            unrecorded.insert(text);
            streams += replyStream(Api::Chat, {.parts = {sample::text(text)}}, {.serial = QString::number(i)});
            clients.push_back(rig.connect());
            clients.back().send(questionTo(Api::Chat));
            WireEnd& server = servers.emplace_back(rig.upstream);
            server.receiveRequest();
            server.send(streamHead + chunkOf(streams[i].first(1000)));
            QVERIFY(clients.back().sees(streams[i].first(1000)));
        }
        for (int i = 0; i < count; ++i)
            servers[i].send(chunkOf(streams[i].sliced(1000)) + chunkOf({}));
        for (int i = 0; i < count; ++i) {
            const WireMessage answer = clients[i].receive();
            QVERIFY(answer.isWhole && answer.body == streams[i]);
        }
        const Trace trace = rig.finish();
        QCOMPARE(trace.calls.size(), count);
        for (const Call& call : trace.calls)
            QVERIFY(unrecorded.remove(trace.blocks[call.reply.at(0)].content.bytes()));
    }

    void savesACallBeforeTheHarnessHasItsEnd()
    {
        const QByteArray stream = wideStream(Api::Anthropic);
        const QByteArray packed = compressed(stream, "gzip");
        const QByteArray packedHead = QByteArray(streamHead).replace("Transfer", "Content-Encoding: gzip\r\nTransfer");
        // The second never ends as an HTTP message. It is the closing event that a harness goes by.
        for (const QByteArray& answer : QByteArrayList{okAnswer(stream), streamHead + chunkOf(stream),
                                                       packedHead + chunkOf(packed) + chunkOf({})}) {
            ProxyRig rig;
            WireEnd client = rig.connect();
            client.send(postRequest("/v1/messages", modelQuestion(Api::Anthropic) + QByteArray(5'000'000, ' ')));
            WireEnd server(rig.upstream);
            server.receiveRequest();
            server.send(answer);
            QVERIFY(client.sees(answer.last(30)));
            QCOMPARE(firstReplyText(must(readTrace(rig.tracePath()))), wideText);
        }
    }

    void decodesACopyAndRelaysTheCompressedBytes()
    {
        const QList<std::pair<QByteArray, bool>> cases{{"zstd", true},  {"zstd", false},   {"gzip", true},
                                                       {"gzip", false}, {"deflate", true}, {"br", true}};
        for (const auto& [coding, isDeclared] : cases) {
            ProxyRig rig;
            const QByteArray header = isDeclared ? "Content-Encoding: " + coding + "\r\n" : QByteArray();
            const QByteArray question = compressed(modelQuestion(Api::Responses), coding);
            const QByteArray stream = compressed(wideStream(Api::Responses), coding);
            const WireMessage answer =
                rig.relay(postRequest("/v1/responses", question, header), okAnswer(stream, header));
            QCOMPARE(rig.forwarded.body, question);
            QCOMPARE(answer.body, stream);
            // Encoding and length still describe the bytes that they come with.
            for (const WireMessage& message : {rig.forwarded, answer}) {
                QCOMPARE(message.head.value("content-encoding"), isDeclared ? coding : QByteArray());
                QCOMPARE(message.head.value("content-length").toInt(), message.body.size());
            }
            QVERIFY(!rig.forwarded.head.has("accept-encoding"));
            QCOMPARE(firstReplyText(rig.finish()), wideText);
        }
    }

    void decodesUnderACap()
    {
        const QByteArray large(1 << 20, 'a');
        for (const QByteArray& coding : QByteArrayList{"gzip", "deflate", "zstd", "br"}) {
            QVERIFY(must(decodeBody(compressed(large, coding), {coding}, large.size())) == large);
            VERIFY_CONTAINS(errorOf(decodeBody(compressed(large, coding), {coding}, large.size() - 1)), "larger than");
        }
    }

    void decodesWhatServersReallySend()
    {
        QCOMPARE(must(decodeBody("already plain", {"gzip"})), "already plain");
        QCOMPARE(must(decodeBody(compressed("one ", "gzip") + compressed("two", "gzip"), {})), "one two");
        QCOMPARE(must(decodeBody(compressed("cut short", "gzip").chopped(8), {})), "cut short");
        QCOMPARE(must(decodeBody(compressed("bare", "deflate").sliced(2).chopped(4), {"deflate"})), "bare");
        QCOMPARE(must(decodeBody(compressed(compressed("twice", "gzip"), "br"), {"gzip", "br"})), "twice");
    }

    void keepsCharactersThatChunksSplit()
    {
        ProxyRig rig;
        QByteArray chunks;
        for (const char byte : wideStream(Api::Anthropic))
            chunks += chunkOf(QByteArray(1, byte));
        WireEnd client = rig.connect();
        client.send(questionTo(Api::Anthropic));
        WireEnd server(rig.upstream);
        const qsizetype insideEmoji = chunks.indexOf('\xf0') + 1;
        server.send(streamHead + chunks.first(insideEmoji));
        QVERIFY(client.sees("\xf0"));
        server.send(chunks.sliced(insideEmoji) + chunkOf({}));
        QCOMPARE(client.receive().body, wideStream(Api::Anthropic));
        QCOMPARE(firstReplyText(rig.finish()), wideText);
    }

    void forwardsWhatItCannotReadAndSaysSoOnce()
    {
        ProxyRig rig;
        for (const QByteArray& body : QByteArrayList{"\x28\xb5\x2f\xfd damaged beyond repair", "not JSON", "[1]"}) {
            QCOMPARE(rig.relay(postRequest("/v1/responses", body), okAnswer("fine")).body, "fine");
            QCOMPARE(rig.forwarded.body, body);
        }
        rig.relay(questionTo(Api::Chat), okAnswer(wideStream(Api::Chat)));
        QCOMPARE(rig.finish().calls.size(), 1);
        QCOMPARE(describe(rig.proxy->status()), "4 requests: 1 recorded, 3 not understood");
        QCOMPARE(rig.notices.size(), 1);
    }

    void goesOnWhenItCannotSaveAndCatchesUp()
    {
        ProxyRig rig;
        QVERIFY(QDir(rig.folder.path("out")).removeRecursively());
        for (int call = 1; call <= 2; ++call) {
            QVERIFY(rig.relay(questionTo(Api::Chat), okAnswer(wideStream(Api::Chat))).isWhole);
            QTRY_COMPARE_WITH_TIMEOUT(rig.proxy->status().recorded, call, 60000);
        }
        QVERIFY(rig.proxy->status().isUnsaved);
        rig.folder.write("out/back.txt", "");
        QTRY_VERIFY_WITH_TIMEOUT(!rig.proxy->status().isUnsaved, 60000);
        QCOMPARE(rig.finish().calls.size(), 2);
        QCOMPARE(rig.notices.size(), 2);
        VERIFY_CONTAINS(rig.notices[0], "cannot be saved");
        VERIFY_CONTAINS(rig.notices[1], "being saved again");
    }

    void savesElsewhereIfItNeverCatchesUp()
    {
        ProxyRig rig;
        QVERIFY(QDir(rig.folder.path("out")).removeRecursively());
        QVERIFY(rig.relay(questionTo(Api::Chat), okAnswer(wideStream(Api::Chat))).isWhole);
        rig.finish();
        const QString copy = QRegularExpression("saved to (.+) instead").match(rig.notices.last()).captured(1);
        QCOMPARE(firstReplyText(must(readTrace(copy))), wideText);
    }

    void abortsTheUpstreamWhenTheHarnessHangsUp()
    {
        const QByteArray stream = wideStream(Api::Anthropic);
        for (const bool hasReadAll : {false, true}) {
            ProxyRig rig;
            WireEnd client = rig.connect();
            client.send(questionTo(Api::Anthropic));
            WireEnd server(rig.upstream);
            const QByteArray sent = hasReadAll ? stream : stream.first(stream.indexOf("event: content_block_stop"));
            server.send(streamHead + chunkOf(sent));
            QVERIFY(client.sees(sent.last(60)));
            client.close();
            QVERIFY(server.seesClose());
            const Trace trace = rig.finish();
            QCOMPARE(trace.calls.size(), 1);
            QCOMPARE(trace.calls[CallId{0}].status == CallStatus::Ok, hasReadAll);
            QCOMPARE(trace.calls[CallId{0}].error.contains("hung up"), !hasReadAll);
            QCOMPARE(firstReplyText(trace), wideText);
        }
    }

    void recordsTheCallThatStoppingCuts()
    {
        ProxyRig rig;
        WireEnd client = rig.connect();
        client.send(questionTo(Api::Chat));
        const WireEnd server(rig.upstream);
        const Trace trace = rig.finish();
        QVERIFY(!client.receive().isWhole);
        QCOMPARE(trace.calls.size(), 1);
        VERIFY_CONTAINS(trace.calls[CallId{0}].error, "Recording stopped");
    }

    void savesNoCredentialAndOnlyForItsOwner()
    {
        ProxyRig rig("/?token=HUSH-upstream");
        const QByteArray headers =
            "Authorization: Bearer HUSH-bearer-0123\r\nx-api-key: HUSH-header-0123\r\nx-goog-api-key: "
            "HUSH-google\r\napi-key: HUSH-azure\r\nCookie: id=HUSH-cookie\r\n";
        for (const Api api : allApis) {
            const QByteArray target = modelPath(api) + (api == Api::Gemini ? '&' : '?') + "key=HUSH-query-0123";
            const QByteArray request = postRequest(target, modelQuestion(api), headers);
            rig.relay(request, okAnswer(wideStream(api), "Set-Cookie: id=HUSH-set\r\n"));
            VERIFY_CONTAINS(rig.forwarded.head.value("cookie"), "HUSH");
            rig.relay(postRequest(target, "not JSON", headers), {});
            const QByteArray echo = errorDocument(api, 401, "Wrong key HUSH-bearer-0123 or HUSH-query-0123").dump();
            rig.relay(request, okAnswer(echo).replace("200 OK", "401 No"));
        }
        QVERIFY(rig.finish().calls.size() >= 4);
        // The lock file, which may linger for a moment, names only the process.
        for (const QFileInfo& file : QDir(rig.folder.path("out")).entryInfoList({"*.workset", "*.workset-*"})) {
            QVERIFY(!must(readBytes(file.filePath(), 1 << 30)).contains("HUSH"));
            QCOMPARE(file.permissions(), QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
        }
        // The search would have found one: text is stored as it is.
        QVERIFY(must(readBytes(rig.tracePath(), 1 << 30)).contains(wideText));
        QVERIFY(!rig.notices.join(' ').contains("HUSH"));
    }
};

WORKSET_TEST(RecordingTest)
#include "recording_test.moc"
