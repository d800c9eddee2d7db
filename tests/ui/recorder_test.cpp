#include "core/net/http.h"
#include "tests/loopback/samples.h"
#include "tests/loopback/server.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/record_dialog.h"

#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTcpServer>

using namespace workset;
using namespace workset::testing;

class RecorderTest : public QObject {
    Q_OBJECT

private slots:
    void showsCallsLiveAlsoWhileHidden()
    {
        const LoopbackServer upstream({replyAnswer(Api::Anthropic, sample::busyReply())});
        const WindowDriver driver("demo:auth");
        showRecorder(driver.window.get(), driver.controller());
        auto& dialog = driver.find<QDialog>("recorder");
        QVERIFY(!dialog.isModal());
        const auto text = [&](const QString& name) { return dialog.findChild<QLabel*>(name)->text(); };
        auto& toggle = *dialog.findChild<QPushButton*>("toggle");
        dialog.findChild<QSpinBox*>("port")->setValue(0);
        dialog.findChild<QLineEdit*>("upstream")->setText("nowhere");
        toggle.click();
        VERIFY_CONTAINS(text("problems"), "starts with https");

        dialog.findChild<QLineEdit*>("upstream")->setText(upstream.url().toString());
        toggle.click();
        QCOMPARE(text("problems"), "");
        const QString firstLine = dialog.findChild<QPlainTextEdit*>("setup")->toPlainText().section(u'\n', 0, 0);
        QVERIFY(firstLine.startsWith("export ANTHROPIC_BASE_URL=http://127.0.0.1:"));
        dialog.close();
        const HttpRequest request{"POST",
                                  QUrl(firstLine.section(u'=', 1) + "/v1/messages"),
                                  {{"Content-Type", "application/json"}},
                                  "{\"model\":\"m\",\"messages\":[{\"role\":\"user\",\"content\":\"Hi\"}]}"};
        QCOMPARE(sendHttp(request, {}, {}).status, 200);
        EVENTUALLY(driver.trace().source == TraceSource::Proxy && driver.callsMade() == 1);

        showRecorder(driver.window.get(), driver.controller());
        QVERIFY(dialog.isVisible());
        toggle.click();
        EVENTUALLY_CONTAINS(text("status"), "Stopped. 1 request: 1 recorded.");
        QCOMPARE(must(readTrace(driver.selection().run().tracePath)).calls.size(), 1);
    }

    void closingTheWindowKeepsTheCallsAndFreesThePort()
    {
        const LoopbackServer upstream({replyAnswer(Api::Anthropic, sample::busyReply())});
        WindowDriver driver("demo:auth");
        showRecorder(driver.window.get(), driver.controller());
        const auto& dialog = driver.find<QDialog>("recorder");
        dialog.findChild<QSpinBox*>("port")->setValue(0);
        dialog.findChild<QLineEdit*>("upstream")->setText(upstream.url().toString());
        dialog.findChild<QPushButton*>("toggle")->click();
        EVENTUALLY(driver.selection().run().isRecording());
        const QString path = driver.selection().run().tracePath;
        const QString lines = dialog.findChild<QPlainTextEdit*>("setup")->toPlainText();
        const QUrl url(lines.section(u'\n', 0, 0).section(u'=', 1) + "/v1/messages");
        const HttpRequest request{"POST",
                                  url,
                                  {{"Content-Type", "application/json"}},
                                  "{\"model\":\"m\",\"messages\":[{\"role\":\"user\",\"content\":\"Hi\"}]}"};
        QCOMPARE(sendHttp(request, {}, {}).status, 200);
        driver.window.reset();
        QCOMPARE(must(readTrace(path)).calls.size(), 1);
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, quint16(url.port())));
    }
};

WORKSET_TEST(RecorderTest)
#include "recorder_test.moc"
