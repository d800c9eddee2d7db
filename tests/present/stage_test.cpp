#include "core/trace/trace_file.h"
#include "tests/analysis/trace_builder.h"
#include "tests/present/stage_driver.h"

#include <QScrollBar>

using namespace workset;
using namespace workset::testing;

namespace {

/// Three calls. In the third, a pointer has taken the place of a long result.
TraceBuilder offloadingTrace()
{
    TraceBuilder made;
    const BlockId system = made.block(BlockKind::System, 200);
    const BlockId task = made.block(BlockKind::User, Content::text("Why <b>twice</b>?"));
    const BlockId result = made.block(BlockKind::Result, 900, {.label = "read cart.js"});
    made.call({system, task});
    made.call({system, task, result});
    made.call({system, task, made.block(BlockKind::Pointer, words(20, "dog"), {.label = "S-01"})});
    return made;
}

QString savedIn(const ScratchFolder& folder, const Trace& trace)
{
    const QString path = folder.path("run.workset");
    if (const Result<> saved = must(TraceWriter::create(path)).save(trace); !saved)
        qFatal("%s", qUtf8Printable(saved.error().message));
    return path;
}

void openTraceOf(const StageDriver& ui, const QString& path, int calls)
{
    ui.controller().open(path);
    EVENTUALLY(!ui.selection().run().workspace && ui.callsMade() == calls);
}

} // namespace

class StageTest : public QObject {
    Q_OBJECT
private slots:
    void forwardMakesEachCallOfALiveRunAndShowsIt()
    {
        const StageDriver ui("demo:shop");
        ui.present();
        VERIFY_CONTAINS(ui.onStage("stageHeader"), "Next request\na preview, not sent yet");
        VERIFY_CONTAINS(ui.onStage("stageFigures"), "Processed · – · nothing sent yet");
        int subagentCalls = 0;
        for (int call = 1; !ui.hasEnded() && call < 30; ++call) {
            ui.hit(Qt::Key_PageDown);
            EVENTUALLY(ui.isStillAfter(call));
            EVENTUALLY_CONTAINS(ui.onStage("stageHeader"), QString("Call %1\n").arg(call));
            subagentCalls += ui.onStage("stageHeader").contains("subagent explore-1") ? 1 : 0;
        }
        QVERIFY(subagentCalls > 1);
        EVENTUALLY_CONTAINS(ui.onStage("stageDetail"), "src/middleware/redirect.ts:");
        QVERIFY(ui.onStage("stageDetail").startsWith("Answer"));
        for (const auto& [caption, figure, basis] :
             {std::tuple("In the window", "windowFigure", "counted"),
              std::tuple("Admitted", "admittedFigure", "counted"),
              std::tuple("Processed", "processedFigure", "counted"), std::tuple("Cost", "costFigure", "simulated")}) {
            VERIFY_CONTAINS(ui.onStage("stageFigures"),
                            QStringList({QLatin1String(caption), ui.label(QLatin1String(figure)), QLatin1String(basis)})
                                .join(" · "));
        }

        // One press too many does not start the run over.
        const int generation = ui.selection().run().generation;
        ui.hit(Qt::Key_PageDown);
        ui.hit(Qt::Key_T);
        EVENTUALLY(ui.selection().isPreview());
        QCOMPARE(ui.selection().run().generation, generation);
        ui.hit(Qt::Key_N);
        EVENTUALLY(ui.isStillAfter(0));
    }

    void theToggleShowsItsPreviewAndSendsNothing()
    {
        const StageDriver ui("demo:shop");
        ui.present();
        ui.hit(Qt::Key_Space);
        EVENTUALLY(ui.isStillAfter(1));
        ui.hit(Qt::Key_T);
        EVENTUALLY_CONTAINS(ui.onStage("stageMoves"), "+ 199 preloaded blocks");
        VERIFY_CONTAINS(ui.onStage("stageMoves"), "JIT → Eager");
        VERIFY_CONTAINS(ui.onStage("stageHeader"), "a preview, not sent yet");
        QCOMPARE(ui.callsMade(), 1);
        ui.hit(Qt::Key_Return);
        EVENTUALLY(ui.isStillAfter(2));
        QCOMPARE(ui.trace().strategyNameOf(CallId{1}), "eager");
    }

    void blocksAreSeenToEnterAndLeaveInASavedTrace()
    {
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        openTraceOf(ui, savedIn(folder, offloadingTrace().trace()), 3);
        ui.present();
        ui.hit(Qt::Key_Home);
        ui.hit(Qt::Key_Right);
        VERIFY_CONTAINS(ui.onStage("stageMoves"), "+ read cart.js · 900");
        VERIFY_CONTAINS(ui.onStage("stageWindow"), "1 block came in\nCache prefix ends: ");

        auto& card = ui.find<WindowCard>();
        EVENTUALLY(!card.isMoving());
        const QImage before = card.grab().toImage();
        ui.hit(Qt::Key_Down);
        VERIFY_CONTAINS(ui.onStage("stageMoves"), "− read cart.js · 900");
        VERIFY_CONTAINS(ui.onStage("stageMoves"), "+ → S-01 · 20");
        VERIFY_CONTAINS(ui.onStage("stageWindow"), "1 block came in\n1 block went out\nCache broke here");
        auto* motion = card.findChild<QVariantAnimation*>();
        QList<QImage> frames;
        for (const int third : {1, 2, 3}) {
            motion->start();
            motion->setCurrentTime(motion->duration() * third / 3);
            frames.append(card.grab().toImage());
        }
        QVERIFY(before != frames[0] && frames[0] != frames[1] && frames[1] != frames[2]);

        for (const Qt::Key back : {Qt::Key_PageUp, Qt::Key_Left})
            ui.hit(back);
        VERIFY_CONTAINS(ui.onStage("stageHeader"), "Call 1");
        ui.hit(Qt::Key_T);
        VERIFY_CONTAINS(ui.onStage("stageFooter"), "Only a live run");
    }

    void aClickersOtherButtonsLoseNothing()
    {
        const StageDriver ui("demo:auth");
        ui.present();
        for (const Qt::Key blank : {Qt::Key_B, Qt::Key_Period}) {
            ui.hit(blank);
            QImage black(ui.stage()->size(), QImage::Format_RGB32);
            black.fill(Qt::black);
            QCOMPARE(ui.stage()->grab().toImage().convertToFormat(QImage::Format_RGB32), black);
            ui.hit(Qt::Key_PageDown);
            VERIFY_CONTAINS(ui.onStage("stageHeader"), "Next request");
        }
        ui.hit(Qt::Key_F5);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_PageDown, {}, {}, true);
        QApplication::sendEvent(ui.stage(), &held);
        // The runner takes commands in order, so a call that was asked for would come before this preview.
        ui.hit(Qt::Key_T);
        EVENTUALLY_CONTAINS(ui.onStage("stageMoves"), "preloaded blocks");
        QCOMPARE(ui.callsMade(), 0);

        ui.hit(Qt::Key_Question);
        VERIFY_CONTAINS(ui.onStage("stageList"), "Blank the screen");
        ui.hit(Qt::Key_Escape);
        QCOMPARE(ui.onStage("stageList"), QString());
        ui.hit(Qt::Key_Escape);
        EVENTUALLY(!ui.stage());
    }

    void f5PresentsWhatCannotBeRun()
    {
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        ui.press(Qt::Key_F5);
        EVENTUALLY(ui.hasEnded());
        QVERIFY(!ui.stage());
        openTraceOf(ui, savedIn(folder, offloadingTrace().trace()), 3);
        ui.press(Qt::Key_F5);
        QVERIFY(ui.stage());
    }

    void eachViewSaysWhatItsPanelDoes()
    {
        const StageDriver ui("demo:shop");
        ui.present();
        ui.hit(Qt::Key_R);
        EVENTUALLY(ui.hasEnded());
        ui.settle();
        for (const char* said :
             {"res.redirect('/admin')", "Read from the cache", "read back at", "explore-1 handed back", "10  answer",
              "instructions · ", "redirect.ts", "Findings", "Answer"}) {
            ui.hit(Qt::Key_V);
            EVENTUALLY_CONTAINS(ui.onStage("stageDetail"), QString::fromUtf8(said));
        }
    }

    void aLongBlockScrolls()
    {
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        openTraceOf(ui, savedIn(folder, offloadingTrace().trace()), 3);
        ui.present();
        ui.hit(Qt::Key_PageUp);
        ui.hit(Qt::Key_V);
        const QScrollBar& bar = *ui.find("stageDetail").findChild<QAbstractScrollArea*>()->verticalScrollBar();
        EVENTUALLY(bar.maximum() > 0);
        ui.hit(Qt::Key_J);
        QVERIFY(bar.value() > 0);
        ui.hit(Qt::Key_K);
        QCOMPARE(bar.value(), 0);
    }

    void aLongTraceFitsAnyScreen_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("720p") << QSize(1280, 720);
        QTest::newRow("4:3") << QSize(1024, 768);
        QTest::newRow("1440p") << QSize(2560, 1440);
    }

    void aLongTraceFitsAnyScreen()
    {
        QFETCH(QSize, screen);
        TraceBuilder made;
        std::vector<BlockId> window;
        for (int call = 0; call < 300; ++call) {
            window.push_back(made.block(BlockKind::Result, 50, {.label = QString("read %1").arg(call + 1)}));
            made.call(window);
        }
        const ScratchFolder folder;
        const StageDriver ui("demo:auth");
        openTraceOf(ui, savedIn(folder, made.trace()), 300);
        ui.present(screen);
        VERIFY_CONTAINS(ui.onStage("stageMoves"), "+ read 300 · 50");
        VERIFY_CONTAINS(ui.onStage("stageFigures"), "In the window · 15,000 · counted");
        QRegion taken;
        for (const StagePart* part : ui.stage()->findChildren<StagePart*>()) {
            if (!part->isVisible())
                continue;
            QVERIFY2(!part->accessibleName().isEmpty() && ui.stage()->rect().contains(part->geometry()) &&
                         !taken.intersects(part->geometry()),
                     qPrintable(part->objectName()));
            taken += part->geometry();
        }
        QVERIFY(taken.boundingRect().width() > screen.width() * 0.9);
        QVERIFY(taken.boundingRect().height() > screen.height() * 0.9);
    }
};

WORKSET_TEST(StageTest)
#include "stage_test.moc"
