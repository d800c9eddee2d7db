#include "tests/shell/shell_rig.h"
#include "tests/ui/window_driver.h"

#include <QPlainTextEdit>

#include <future>

using namespace workset;
using namespace workset::testing;

namespace {

QDialog* consentIn(const WindowDriver& ui)
{
    const QList<QDialog*> all = ui.window->findChildren<QDialog*>("consent");
    const auto shown = std::ranges::find_if(all, &QWidget::isVisible);
    return shown == all.end() ? nullptr : *shown;
}

QString askedIn(const WindowDriver& ui)
{
    return consentIn(ui) ? consentIn(ui)->findChild<QPlainTextEdit*>()->toPlainText() : QString();
}

std::future<bool> askFromWorker(const WindowDriver& ui, const QString& detail, const std::stop_token& stop = {})
{
    return std::async(std::launch::async, ui.controller().setup().access.ask,
                      ConsentRequest{ConsentRequest::Server, "May it?", detail}, stop);
}

QString lastResultIn(const WindowDriver& ui)
{
    QString text;
    for (const Block& block : ui.trace().blocks)
        text = block.kind == BlockKind::Result ? QString::fromUtf8(block.content.bytes()) : text;
    return text;
}

} // namespace

class ConsentTest : public QObject {
    Q_OBJECT
private slots:
    void aPersonUsesTheShellWithApproval()
    {
        const OtherBubblewrap absent;
        const WindowDriver ui("demo:auth");
        ui.controller().chooseStrategy("shell");
        ui.press({"Ctrl+M"});
        const auto send = [&](const QString& line) {
            ui.find<QLineEdit>("command").setText(line);
            QTest::keyClick(&ui.find("command"), Qt::Key_Return);
        };
        send("$ echo \"<b>$((6 * 7))\"");
        EVENTUALLY_CONTAINS(askedIn(ui), "echo \"<b>$((6 * 7))\"");
        QCOMPARE(ui.label("status"), "Waiting for your answer.");
        QTest::mouseClick(consentIn(ui)->findChild<QWidget*>("agree"), Qt::LeftButton);
        EVENTUALLY_CONTAINS(lastResultIn(ui), "<b>42\n[exit 0]");

        EVENTUALLY(ui.isStillAfter(1));
        send("$ echo again");
        EVENTUALLY(consentIn(ui));
        QTest::keyClick(consentIn(ui), Qt::Key_Return);
        EVENTUALLY_CONTAINS(lastResultIn(ui), "The command was not run");

        EVENTUALLY(ui.isStillAfter(2));
        send("$ echo stopped");
        EVENTUALLY(consentIn(ui));
        ui.controller().runner().stop();
        EVENTUALLY(!consentIn(ui) && ui.hasEnded(Rule::Stopped));
    }

    void workersAreAnsweredInTurn()
    {
        WindowDriver ui("demo:auth");
        std::stop_source stop;
        std::future<bool> first = askFromWorker(ui, QString("one") + QChar(0x202E), stop.get_token());
        EVENTUALLY_CONTAINS(askedIn(ui), "one\\u202e");
        std::future<bool> second = askFromWorker(ui, "two");
        stop.request_stop();
        QVERIFY(!first.get());
        EVENTUALLY(askedIn(ui) == "two");
        consentIn(ui)->accept();
        QVERIFY(second.get());

        std::future<bool> third = askFromWorker(ui, "three");
        EVENTUALLY(askedIn(ui) == "three");
        const Access outliving = ui.controller().setup().access;
        ui.window.reset();
        QVERIFY(!third.get());
        QVERIFY(!std::async(std::launch::async, outliving.ask, ConsentRequest(), std::stop_token()).get());
    }

    void progressShowsInTheStatusBar()
    {
        const WindowDriver ui("demo:auth");
        const auto report = ui.controller().setup().access.progress;
        const auto reported = [&](qint64 done) {
            std::async(std::launch::async, report, QString("Indexing"), done, 4000).get();
            QTest::qWait(150);
            return ui.label("status");
        };
        EVENTUALLY(reported(1200) == "Indexing: 1,200 of 4,000");
        EVENTUALLY(reported(4000).startsWith("Ready"));
    }

    void savedGrantsAreLoadedAndABadFileIsTold()
    {
        VERIFY_OK(writeFile(configPath("access.json"), "{\"outside_files\": true}"));
        QVERIFY(WindowDriver("demo:auth", true).controller().setup().access.grants.outsideFiles);
        VERIFY_OK(writeFile(configPath("access.json"), "{\"outside_files\": 3}"));
        const WindowDriver ui("demo:auth", true);
        EVENTUALLY_CONTAINS(ui.banner(), "access.json:1: outside_files: expected true or false");
    }

    void viewedFilesAreTheOpenTabs()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}, {"b.txt", "two\n"}, {".env", "hush\n"}};
        const WindowDriver ui(folder.path());
        for (const QString& path : QStringList{"a.txt", "b.txt", ".env", "a.txt"})
            ui.controller().visit({path});
        QCOMPARE(ui.controller().setup().access.openTabs, (QStringList{"a.txt", "b.txt"}));
        ui.controller().open("demo:auth");
        EVENTUALLY(ui.controller().setup().access.openTabs.isEmpty());
    }
};

WORKSET_TEST(ConsentTest)
#include "consent_test.moc"
