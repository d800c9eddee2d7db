#include "core/capture/proxy/routing.h"
#include "tests/proxy/proxy_rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

bool isRefusedWith(const HeaderList& headers)
{
    return refusalOf({.method = "POST", .target = "/v1/messages", .headers = headers}).has_value();
}

QByteArray targetUnder(const QString& upstreamPath, const QByteArray& target)
{
    return upstreamTarget(must(parseUpstream("https://provider.invalid" + upstreamPath)), target);
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThePrefixWithoutDoublingIt()
    {
        QCOMPARE(targetUnder("", "/v1/messages?beta=true"), "/v1/messages?beta=true");
        QCOMPARE(targetUnder("/v1", "/v1/responses"), "/v1/responses");
        QCOMPARE(targetUnder("/v1/", "/responses"), "/v1/responses");
        QCOMPARE(targetUnder("/api/v1", "/v1/models"), "/api/v1/models");
        QCOMPARE(targetUnder("/api/v1", "/api/v1?x"), "/api/v1?x");
        QCOMPARE(targetUnder("/anthropic", "/v1/messages"), "/anthropic/v1/messages");
        QCOMPARE(targetUnder("/v1", "/v1beta/models"), "/v1/v1beta/models");
        QCOMPARE(targetUnder("/my%20v1", "/v1/a"), "/my%20v1/v1/a");
        QCOMPARE(targetUnder("/d?version=2", "/a?b=1"), "/d/a?b=1&version=2");
        QCOMPARE(targetUnder("/d?version=2", "/a?version=2"), "/d/a?version=2");
    }

    void takesOnlyWebAddressesWithoutPasswords()
    {
        for (const QString& text : QStringList{"", "provider.invalid", "file:///tmp", "ws://localhost", "http://"})
            VERIFY_CONTAINS(errorOf(parseUpstream(text)), "starts with https");
        const QString error = errorOf(parseUpstream("https://me:secret@provider.invalid"));
        QVERIFY(error.contains("password") && !error.contains("secret"));
    }

    void knowsItsOwnAddress()
    {
        for (const QString& host : QStringList{"127.0.0.1", "LOCALHOST", "localhost.", "a.localhost", "127.1",
                                               "0.0.0.0", "[::ffff:127.0.0.1]"})
            QVERIFY2(isOwnAddress(QUrl("http://" + host + ":8000/v1"), 8000), qPrintable(host));
        QVERIFY(isOwnAddress(QUrl("http://localhost"), 80));
        QVERIFY(!isOwnAddress(QUrl("http://localhost:8001"), 8000));
        QVERIFY(!isOwnAddress(QUrl("http://provider.invalid:8000"), 8000));
    }

    void refusesABusyPortAndItselfAsUpstream()
    {
        ProxyRig rig;
        const quint16 port = rig.upstream.serverPort();
        const ProxyOptions options{port, QUrl(proxyAddress(port)), rig.folder.path("second.workset")};
        VERIFY_CONTAINS(errorOf(RecordingProxy::start(options)), "in use");
        rig.upstream.close();
        VERIFY_CONTAINS(errorOf(RecordingProxy::start(options)), "the proxy itself");
        QVERIFY(!QFileInfo::exists(options.tracePath));
    }

    void judgesHostAndOrigin()
    {
        for (const char* host : {"localhost", "LocalHost:80", "127.0.0.1:9000", "[::1]:9000"})
            QVERIFY2(!isRefusedWith({{"Host", host}, {"sec-fetch-mode", "cors"}}), host);
        for (const char* host : {"", "page.invalid", "localhost.page.invalid", "127.0.0.1.page.invalid:80",
                                 "page.invalid@localhost", "localhost/page.invalid"})
            QVERIFY2(isRefusedWith({{"Host", host}}), host);
        QVERIFY(isRefusedWith({}));
        QVERIFY(isRefusedWith({{"Host", "localhost"}, {"Host", "page.invalid"}}));
        for (const char* origin : {"https://page.invalid", "http://localhost:3000", "null", ""})
            QVERIFY2(isRefusedWith({{"Host", "localhost"}, {"Origin", origin}}), origin);
        QVERIFY(isRefusedWith({{"Host", "localhost"}, {"Sec-Fetch-Site", "cross-site"}}));
    }

    void forwardsNothingThatItRefuses()
    {
        ProxyRig rig;
        ProxyRig other;
        const QByteArray elsewhere = "127.0.0.1:" + QByteArray::number(other.upstream.serverPort());
        const QList<std::pair<QByteArray, int>> cases{
            {postRequest("/v1/messages", QByteArray(1 << 20, ' '), "Origin: https://page.invalid\r\n"), 403},
            {"GET / HTTP/1.1\r\nHost: page.invalid\r\n\r\n", 403},
            {"POST / HTTP/1.1\r\nHost: page.invalid\r\nExpect: 100-continue\r\nContent-Length: 5\r\n\r\n", 403},
            {postRequest("http://" + elsewhere + "/v1/messages", "{}"), 403},
            {"CONNECT " + elsewhere + " HTTP/1.1\r\nHost: " + elsewhere + "\r\n\r\n", 403},
            {postRequest("/", "0\r\n\r\n", "Transfer-Encoding: chunked\r\n"), 400},
            {"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000001\r\n\r\n", 413},
            {"no HTTP at all\r\n\r\n", 400},
            {"\x16\x03\x01 a TLS greeting", 400}};
        for (const auto& [request, status] : cases)
            QCOMPARE(rig.ask(request).head.status, status);
        QVERIFY(rig.finish().calls.empty());
        QCOMPARE(rig.proxy->status().refused, cases.size());
        QVERIFY(!rig.upstream.hasPendingConnections() && !other.upstream.hasPendingConnections());
    }

    void declinesAWebSocket()
    {
        const ProxyRig rig;
        const QByteArray upgrade =
            "GET /v1/responses HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: WebSocket\r\n\r\n";
        QCOMPARE(rig.ask(upgrade).head.status, 426);
    }
};

WORKSET_TEST(GuardsTest)
#include "guards_test.moc"
