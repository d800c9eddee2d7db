#include "tests/access/audit.h"
#include "tests/loopback/samples.h"
#include "tests/loopback/server.h"
#include "tests/task_bench/bench_repos.h"
#include "tests/traffic/harness.h"
#include "tests/ui/window_driver.h"
#include "ui/kit/segments.h"
#include "ui/lab/experiment_view.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/lab_window.h"
#include "ui/panels/before_after_dialog.h"
#include "ui/window/dock_area.h"

#include <QFileDialog>
#include <QMenu>
#include <QThreadPool>

using namespace workset;
using namespace workset::testing;

namespace {

/// A click on one may delete the others.
template <class Object>
std::vector<QPointer<Object>> guarded(const QList<Object*>& objects)
{
    return {objects.begin(), objects.end()};
}

/// Goes through screens as a user would, and gathers their faults.
class Walk {
public:
    explicit Walk(const WindowDriver& ui) : m_ui(ui) {}

    QString faults() const { return QStringList(m_faults.begin(), m_faults.end()).join(u'\n'); }
    const QStringList& dialogsSeen() const { return m_dialogs; }

    /// With each of its views in turn.
    void look(QWidget& screen)
    {
        note(screen);
        for (Segments* views : screen.findChildren<Segments*>()) {
            if (!views->isVisible() || views->window() != screen.window())
                continue;
            for (int before = -1; std::exchange(before, views->current()) != views->current(); note(screen))
                QTest::keyClick(views, Qt::Key_Right);
            QTest::mouseClick(views, Qt::LeftButton, {}, views->rectOf(0).center());
        }
    }

    void panels()
    {
        for (Panel* panel : m_ui.window->docks().panels()) {
            m_ui.window->docks().reveal(*panel);
            look(*panel);
        }
        note(*m_ui.window);
    }

    /// Every command that asks something, so that a new dialog is walked without being listed here.
    void dialogs()
    {

        for (const QPointer<QAction>& action : guarded(m_ui.window->findChildren<QAction*>())) {
            const bool asks = action && !action->objectName().isEmpty() &&
                              (action->text().endsWith(u'…') || action->text().endsWith(u'?'));
            // These start runs, though their titles end alike.
            if (asks && action->isEnabled() && action->objectName() != u"compare" &&
                !action->objectName().startsWith(u"lesson"))
                through([&] { action->trigger(); });
        }
    }

    /// The dialog that `open` brings up, and those behind its buttons.
    void through(const std::function<void()>& open)
    {
        const QWidgetList before = visibleWindows();
        open();
        settle();

        for (const QPointer<QWidget>& window : guarded(visibleWindows())) {
            if (!window || before.contains(window))
                continue;
            if (!qobject_cast<QFileDialog*>(window) && !qobject_cast<QMenu*>(window))
                inspect(*window);
            if (window)
                window->close();
        }
    }

private:
    static QWidgetList visibleWindows()
    {
        QWidgetList windows = QApplication::topLevelWidgets();
        windows.removeIf([](const QWidget* each) { return !each->isVisible() || each->windowType() == Qt::ToolTip; });
        return windows;
    }

    static void settle()
    {
        for (int round = 0; round < 3; ++round) {
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(10);
        }
    }

    void inspect(QWidget& dialog)
    {
        constexpr QSize projectorLessFrame(1270, 680);
        m_dialogs += dialog.windowTitle();
        look(dialog);
        const QSize least = dialog.minimumSizeHint().expandedTo(dialog.minimumSize());
        if (least.boundedTo(projectorLessFrame) != least)
            m_faults.insert("does not fit 1280×720: " + dialog.windowTitle());
        if (qobject_cast<LabWindow*>(&dialog))
            return;
        for (const QPointer<QPushButton>& button : guarded(dialog.findChildren<QPushButton*>())) {
            if (button && button->text().endsWith(u'…') && button->isEnabled() && !button->isHidden())
                through([button] { button->click(); });
        }
    }

    void note(QWidget& screen)
    {
        settle();
        for (const QString& fault : faultsIn(screen))
            m_faults.insert(fault);
    }

    const WindowDriver& m_ui;
    std::set<QString> m_faults;
    QStringList m_dialogs;
};

#define VERIFY_FAULTLESS(walk)                                                                                         \
    do {                                                                                                               \
        for (const QString& fault : (walk).faults().split(u'\n', Qt::SkipEmptyParts))                                  \
            qWarning().noquote() << fault;                                                                             \
        QVERIFY((walk).faults().isEmpty());                                                                            \
    } while (false)

} // namespace

class WalkTest : public QObject {
    Q_OBJECT
private slots:
    void theAuditFindsEachKindOfFault()
    {
        QWidget screen;
        auto* column = new QVBoxLayout(&screen);
        auto* figure = new LineLabel(QFont(), &Theme::text);
        figure->setText("1,234");
        auto* list = new RowList;
        column->addWidget(figure);
        column->addWidget(list);
        screen.show();
        const QString faults = faultsIn(screen).join(u'\n');
        for (const QString& fault :
             QStringList{"no accessible name: workset::RowList", "empty, with no hint: workset::RowList",
                         "no tooltip: workset::LineLabel"})
            VERIFY_CONTAINS(faults, fault);

        figure->setToolTip("A count.");
        list->setAccessibleName("Things");
        list->setPlaceholder("Things will be listed here.");
        QCOMPARE(faultsIn(screen), QStringList());
    }

    void panelsBeforeARunAfterItAndAsASavedTrace()
    {
        const WindowDriver ui("demo:shop");
        Walk walk(ui);
        walk.panels();
        ui.controller().run();
        EVENTUALLY(ui.hasEnded());
        ui.find<QLineEdit>("searchText").setText("no block says this");
        walk.panels();
        ui.controller().open(ui.selection().run().tracePath);
        EVENTUALLY(!ui.selection().run().workspace && ui.selection().call());
        walk.panels();
        walk.through([&] { ui.find<QAction>("resume").trigger(); });
        QCOMPARE(walk.dialogsSeen(), QStringList("Resume"));
        VERIFY_FAULTLESS(walk);
    }

    void panelsOfAFolderWithNoTask()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        const WindowDriver ui("demo:auth");
        ui.controller().open(folder.path());
        EVENTUALLY(ui.selection().files().size() == 1);
        ui.controller().setTask({});
        Walk walk(ui);
        walk.panels();
        VERIFY_FAULTLESS(walk);
    }

    void panelsAndDialogsOfARecording()
    {
        const ScratchFolder folder;
        Chat chat;
        const Json line = Json::object({{"endpoint", "/v1/messages"}, {"request", chat.say("Why twice?").body()}});
        const WindowDriver ui(folder.write("calls.log", line.dump() + '\n'));
        EVENTUALLY(ui.selection().run().isRecording());
        Walk walk(ui);
        walk.panels();
        walk.dialogs();
        QVERIFY(walk.dialogsSeen().contains("Recording"));
        VERIFY_FAULTLESS(walk);
    }

    void everyDialog()
    {
        const WindowDriver ui("demo:shop");
        ui.controller().run();
        EVENTUALLY(ui.hasEnded());
        EVENTUALLY(ui.list("offloaded").topLevelItemCount() > 0);
        Walk walk(ui);
        walk.through([&] { ui.click("explainCache"); });
        walk.through([&] { emit ui.list("offloaded").itemActivated(ui.list("offloaded").topLevelItem(0), 0); });
        walk.through([&] {
            ui.find<QAction>("diff").trigger();
            ui.type(ui.selection().run().tracePath);
            ui.press({"Return"});
        });
        const QString offloaded = ui.list("offloaded").text();
        walk.dialogs();
        QCOMPARE(ui.list("offloaded").text(), offloaded);
        for (const QString& title : QStringList{"Models and endpoints", "Embeddings", "Add an MCP server",
                                                "Strategy Editor", "Before and After", "Limits and breakpoints"})
            QVERIFY2(walk.dialogsSeen().contains(title),
                     qPrintable(title + " is not among " + walk.dialogsSeen().join(", ")));
        VERIFY_FAULTLESS(walk);
    }

    void everyLabPageEmptyAndWithAResult()
    {
        const BenchRepos repos;
        const QString tasks = repos.write(
            "tasks.jsonl",
            R"({"id":"a","repo":"acme/shop","commit":"one","task":"round_tax is wrong","gold":["tax.py"]})");
        const LoopbackServer server([](const ReceivedRequest&) {
            return replyAnswer(Api::Chat,
                               {{sample::text("No idea.")}, Finish::Complete, Usage{.fresh = 600, .output = 3}});
        });
        const WindowDriver ui("demo:auth");
        ui.controller().run();
        EVENTUALLY(ui.hasEnded());
        ui.find<QAction>("lab").trigger();
        auto& lab = ui.find<LabWindow>();
        Walk walk(ui);
        for (ExperimentView* view : lab.findChildren<ExperimentView*>()) {
            const QString key = view->about().key;
            lab.choose(key);
            walk.look(lab);
            if (key == u"sweep" || key == u"fleet" || key == u"recall")
                view->findChild<NumbersField*>()->setText(key == u"recall" ? QString("500") : QString("10, 30"));
            if (key == u"whatif")
                view->findChild<QComboBox*>("budget")->setEditText("100");
            if (key == u"bench") {
                view->findChildren<PathField*>().first()->setPaths({tasks});
                view->findChildren<PathField*>().last()->setPaths({repos.path()});
            }
            if (key == u"recall") {
                ui.controller().chooseModel(
                    {.model = "chat:tiny", .baseUrl = server.baseUrl(Api::Chat).toString(), .window = 8000});
                EVENTUALLY(!ui.controller().choices().model.isOffline());
            }
            view->run();
            QTRY_VERIFY_WITH_TIMEOUT(view->state() != ExperimentView::State::Running, 240'000);
            QVERIFY2(view->state() == ExperimentView::State::Done,
                     qPrintable(key + view->findChild<Banner*>()->message()));
            walk.look(lab);
        }
        VERIFY_FAULTLESS(walk);
    }
};

WORKSET_TEST(WalkTest)
#include "walk_test.moc"
