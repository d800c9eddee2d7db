#include "core/base/text.h"
#include "core/models/script/scripted_model.h"
#include "tests/loopback/samples.h"
#include "tests/loopback/server.h"
#include "tests/ui/window_driver.h"
#include "ui/panels/block_panel.h"

#include <QComboBox>
#include <QDir>
#include <QDirIterator>
#include <QSpinBox>

using namespace workset;
using namespace workset::testing;

class RealModelTest : public QObject {
    Q_OBJECT

    static Reply saying(const QByteArray& text)
    {
        return {{sample::text(text)}, Finish::Complete, Usage{.fresh = 900, .cacheRead = 300, .output = 9}};
    }

    static void connectTo(const WindowDriver& ui, const LoopbackServer& server)
    {
        ui.controller().chooseModel(
            {.model = "chat:tiny", .baseUrl = server.baseUrl(Api::Chat).toString(), .window = 8192});
        EVENTUALLY(ui.controller().setup().seat.name == "chat:tiny");
    }

private slots:
    void theSettingsPageConnectsAModelAndNoFileHoldsTheKey()
    {
        const QByteArray key = "sk-test-0123456789abcdefghij";
        qputenv("WORKSET_TEST_KEY", key);
        const LoopbackServer server([](const ReceivedRequest& request) {
            return request.path.endsWith("/models") ? jsonAnswer("{\"data\":[{\"id\":\"tiny\"}]}")
                                                    : replyAnswer(Api::Chat, saying("See CLAUDE.md:1"));
        });
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+,"});
        ui.find<QComboBox>("api").setCurrentIndex(int(Api::Chat));
        ui.find<QLineEdit>("baseUrl").setText(server.baseUrl(Api::Chat).toString());
        ui.find<QLineEdit>("keyVariable").setText("WORKSET_TEST_KEY");
        ui.click("test");
        EVENTUALLY_CONTAINS(ui.find<QLabel>("status").text(), "lists 1 model");
        QCOMPARE(ui.find<QComboBox>("model").currentText(), "tiny");
        ui.find<QSpinBox>("window").setValue(4096);
        ui.dialog()->accept();
        EVENTUALLY(ui.controller().setup().seat.name == "chat:tiny");
        QCOMPARE(ProfileLibrary().forModel("tiny", true).window, 4096);

        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        QCOMPARE(server.requests().back().headers.value("authorization"), "Bearer " + key);
        QCOMPARE(ui.label("windowFigure"), "1,200");
        QCOMPARE(ui.label("costFigure"), "unknown");
        VERIFY_CONTAINS(ui.label("cacheSplit"), "300 read");
        VERIFY_CONTAINS(ui.label("cacheSplit"), "first byte");
        VERIFY_CONTAINS(ui.label("cacheMore"), "simulated: 0 read");
        ui.find<BlockPanel>().showTab(BlockPanel::RequestTab);
        EVENTUALLY(ui.find<TextView>().document().text == server.requests().back().body);

        ui.window->close();
        QSettings(configPath("settings.ini"), QSettings::IniFormat).sync();
        int files = 0;
        for (QDirIterator all(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             all.hasNext(); ++files)
            QVERIFY2(!must(readBytes(all.next(), 100000000)).contains(key), qUtf8Printable(all.filePath()));
        QVERIFY(files >= 4);
    }

    void anUnknownWindowIsAskedFor()
    {
        const LoopbackServer server(std::vector{errorAnswer(Api::Chat, 404, "no")});
        const WindowDriver ui("demo:auth");
        ui.controller().chooseModel({.model = "chat:tiny", .baseUrl = server.baseUrl(Api::Chat).toString()});
        EVENTUALLY(ui.dialog());
        ui.find<QSpinBox>().setValue(4000);
        ui.dialog()->accept();
        EVENTUALLY_CONTAINS(ui.label("windowAside"), "of 4k");
    }

    void aFailureNamesItsRemedyAndTheRunGoesOn()
    {
        const LoopbackServer server(
            std::vector{errorAnswer(Api::Chat, 401, "bad key"), replyAnswer(Api::Chat, saying("Done."))});
        const WindowDriver ui("demo:auth");
        connectTo(ui, server);
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded(Rule::ModelError));
        VERIFY_CONTAINS(ui.banner(), "key");
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded());
        QCOMPARE(ui.mapText(), "failed\nanswer");
    }

    void aRetryCountsDownAndStopEndsTheWait()
    {
        const LoopbackServer server(
            std::vector{errorAnswer(Api::Chat, 429, "slow down").withHeader("Retry-After", "50")});
        const WindowDriver ui("demo:auth");
        connectTo(ui, server);
        ui.click("runButton");
        EVENTUALLY_CONTAINS(ui.label("status"), "Trying again in 4");
        ui.click("stopButton");
        EVENTUALLY(ui.hasEnded(Rule::Stopped));
        QCOMPARE(server.requests().size(), 1);
    }

    void textStreamsAndStopOrClosingEndsTheStream()
    {
        const auto stalled = replyAnswer(Api::Chat, saying("Thinking about the cookie, slowly."))
                                 .endingBefore("[DONE]", testing::Answer::Ending::Stall);
        const LoopbackServer server(std::vector{stalled.endingBefore("\"stop\"", testing::Answer::Ending::Stall)});
        QString path;
        {
            const WindowDriver ui("demo:auth");
            connectTo(ui, server);
            ui.click("runButton");
            EVENTUALLY_CONTAINS(ui.reply(), "Thinking about the cookie, slowly.");
            QVERIFY(ui.selection().run().isMoving);
            QCOMPARE(ui.mapText(), "waiting for the reply…");
            ui.click("stopButton");
            EVENTUALLY(ui.hasEnded(Rule::Stopped));
            ui.click("runButton");
            EVENTUALLY(server.requests().size() == 2);
            path = ui.selection().run().tracePath;
        }
        const Trace saved = must(readTrace(path));
        QCOMPARE(saved.calls.size(), 2);
        QCOMPARE(saved.calls[CallId{1}].status, CallStatus::Cancelled);
        QCOMPARE(replyText(saved, CallId{0}), "Thinking about the cookie, slowly.");
    }

    void nothingLeavesTheMachineUnasked()
    {
        // A script stands in for the remote model, so no connection is made whatever happens.
        const WindowDriver ui("demo:auth");
        Setup setup = ui.controller().setup();
        setup.seat.model =
            std::make_shared<ScriptedModel>(std::vector{Reply{{toolCallPart("list", "{}")}}, saying("Done.")});
        setup.seat.leavesMachine = true;
        ui.controller().runner().configure(setup);
        ui.click("stepButton");
        EVENTUALLY(ui.dialog());
        VERIFY_CONTAINS(ui.find<RowList>().text(), "CLAUDE.md");
        for (const QLabel* label : ui.dialog()->findChildren<QLabel*>())
            QVERIFY(label->isHidden() || !label->geometry().intersects(ui.find<RowList>().geometry()));
        ui.dialog()->reject();
        EVENTUALLY(!ui.selection().run().needsApproval);
        QCOMPARE(ui.callsMade(), 0);

        ui.click("stepButton");
        EVENTUALLY(ui.dialog());
        ui.dialog()->accept();
        EVENTUALLY(ui.isStillAfter(1));

        // A yes to a few results is no yes to the whole workspace.
        setup.strategy.preload.files = FilePreload::ByPath;
        ui.controller().runner().configure(setup);
        ui.click("runButton");
        EVENTUALLY(ui.dialog());
        VERIFY_CONTAINS(ui.find<RowList>().text(), "src/utils/cookies.ts");
        QCOMPARE(ui.callsMade(), 1);
    }
};

WORKSET_TEST(RealModelTest)
#include "real_model_test.moc"
