#include "core/net/http.h"
#include "tests/loopback/server.h"
#include "tests/support/testing.h"

#include <QNetworkProxy>
#include <QScopeGuard>
#include <QTcpSocket>

using namespace workset;
using namespace workset::testing;

class HttpTest : public QObject {
    Q_OBJECT
private slots:
    void sendsAndReceives()
    {
        const LoopbackServer server({jsonAnswer("{}").withHeader("X-Id", "7")});
        const HttpResponse response = sendHttp({"POST", server.url("/a?b=c"), {{"X-Key", "k"}}, "body"}, {}, {});
        QCOMPARE(response.fault, HttpFault::None);
        QCOMPARE(response.body, "{}");
        QCOMPARE(response.header("x-id"), "7");
        QVERIFY(response.timeToFirstByte);
        const ReceivedRequest request = server.requests().at(0);
        QCOMPARE(request.method + ' ' + request.path + ' ' + request.body, "POST /a?b=c body");
        QCOMPARE(request.headers["x-key"], "k");
    }

    void theSinkGetsBytesBeforeTheEndAndMayFinishEarly()
    {
        const LoopbackServer server({Answer{.body = "begun", .ending = Answer::Ending::Stall}.inPieces(1)});
        QByteArray seen;
        const HttpResponse response =
            sendHttp({.url = server.url()}, {}, {}, [&](QByteArrayView bytes) { return (seen += bytes) != "begun"; });
        QCOMPARE(response.fault, HttpFault::None);
        QCOMPARE(seen, "begun");
    }

    void anErrorBodyBypassesTheSink()
    {
        for (const int status : {400, 401, 429, 500}) {
            const LoopbackServer server({Answer{status, {{"WWW-Authenticate", "Bearer realm=\"API\""}}, "no"}});
            const HttpResponse response = sendHttp({.url = server.url()}, {}, {}, [](QByteArrayView) { return false; });
            QCOMPARE(response.fault, HttpFault::None);
            QCOMPARE(response.status, status);
            QCOMPARE(response.body, "no");
        }
    }

    void followsNoRedirect()
    {
        const LoopbackServer target({Answer{}});
        const LoopbackServer server({Answer{.status = 307}.withHeader("Location", target.url().toEncoded())});
        QCOMPARE(sendHttp({.url = server.url()}, {}, {}).status, 307);
        QVERIFY(target.requests().empty());
    }

    void usesNoProxyForLoopback()
    {
        const LoopbackServer proxy({Answer{.body = "proxy"}});
        const LoopbackServer server({Answer{.body = "direct"}});
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", quint16(proxy.url().port())});
        const QScopeGuard restore([] { QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy); });
        QCOMPARE(sendHttp({.url = server.url()}, {}, {}).body, "direct");
    }

    void stopEndsAWaitFromAnotherThread()
    {
        std::stop_source stop;
        const LoopbackServer server([&](const ReceivedRequest&) {
            stop.request_stop();
            return silentAnswer();
        });
        QCOMPARE(sendHttp({.url = server.url()}, {}, stop.get_token()).fault, HttpFault::Cancelled);
        QCOMPARE(sendHttp({.url = server.url()}, {}, stop.get_token()).fault, HttpFault::Cancelled);
        QCOMPARE(server.requests().size(), 1);
    }

    void eachSilenceHasItsOwnLimit()
    {
        const LoopbackServer silent({silentAnswer()});
        QCOMPARE(sendHttp({.url = silent.url()}, {.firstByteWait = 30}, {}).fault, HttpFault::Stalled);

        const LoopbackServer slow([](const ReceivedRequest&) {
            QThread::msleep(100);
            return Answer{.body = "late", .ending = Answer::Ending::Stall};
        });
        const HttpResponse response = sendHttp({.url = slow.url()}, {.silenceWait = 20}, {});
        QCOMPARE(response.fault, HttpFault::Stalled);
        QCOMPARE(response.body, "late");
    }

    void reportsACutAndKeepsWhatCame()
    {
        const LoopbackServer server({Answer{.body = "half", .ending = Answer::Ending::Cut}});
        QCOMPARE(sendHttp({.url = server.url()}, {}, {}).body, "half");
        const LoopbackServer mute({Answer{.status = 0, .ending = Answer::Ending::Cut}});
        QCOMPARE(sendHttp({.url = mute.url()}, {}, {}).fault, HttpFault::Cut);
    }

    void refusesAnOversizedBody()
    {
        const LoopbackServer server({Answer{.body = QByteArray(5'000, 'x')}});
        QCOMPARE(sendHttp({.url = server.url()}, {.maxBodyBytes = 4'999}, {}).fault, HttpFault::TooLarge);
        QCOMPARE(sendHttp({.url = server.url()}, {.maxBodyBytes = 5'000}, {}).fault, HttpFault::None);
    }

    void reportsARefusedConnection()
    {
        QTcpSocket deaf;
        QVERIFY(deaf.bind(QHostAddress::LocalHost));
        const QUrl url(QString("http://127.0.0.1:%1").arg(deaf.localPort()));
        QCOMPARE(sendHttp({.url = url}, {}, {}).fault, HttpFault::Refused);
    }

    void opensNoFiles()
    {
        const ScratchFolder folder{{"a", "text"}};
        const HttpResponse response = sendHttp({.url = QUrl::fromLocalFile(folder.path("a"))}, {}, {});
        QCOMPARE(response.fault, HttpFault::Other);
        QCOMPARE(response.body, "");
    }

    void knowsLoopbackByItsText()
    {
        for (const char* url : {"http://LOCALHOST:1", "http://127.8.0.1", "http://[::1]:80"})
            QVERIFY2(isLoopback(QUrl(QString::fromLatin1(url))), url);
        for (const char* url : {"http://localhost.example", "http://127.0.0.1.example", "http://0.0.0.0",
                                "http://192.0.2.1", "http://localhost@host.example", ""})
            QVERIFY2(!isLoopback(QUrl(QString::fromLatin1(url))), url);
    }
};

WORKSET_TEST(HttpTest)
#include "http_test.moc"
