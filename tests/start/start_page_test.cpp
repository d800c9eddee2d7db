#include "core/trace/trace_file.h"
#include "tests/ui/window_driver.h"
#include "ui/lessons/lesson_player.h"
#include "ui/start/start_page.h"
#include "ui/start/start_tile.h"
#include "ui/window/dock_area.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

using namespace workset;
using namespace workset::testing;

namespace {

/// The window as it comes up when the program is given no path.
struct Launch : WindowDriver {
    explicit Launch(bool keepsSettings = false) : WindowDriver("demo:auth", keepsSettings)
    {
        window->start({});
        std::ignore = QTest::qWaitFor([this] { return selection().sourceName() == "demo:shop"; }, 30000);
    }

    bool showsStart() const { return window->findChild<StartPage*>()->isVisible(); }
    QString layout() const { return window->findChild<DockArea*>()->layoutName(); }
    QDialog* shownDialog() const
    {
        const QList<QDialog*> dialogs = window->findChildren<QDialog*>();
        const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
        return shown == dialogs.end() ? nullptr : *shown;
    }
    QStringList recent() const
    {
        QStringList titles;
        for (const StartTile* tile : window->findChildren<StartTile*>("recentTile"))
            titles.append(tile->accessibleName());
        return titles;
    }

    /// False if no hint was shown while the path was held over the window.
    bool drop(const QString& path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        const bool hinted = find("dropHint").isVisible();
        QDropEvent release({400, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &release);
        return hinted && !find("dropHint").isVisible();
    }
};

} // namespace

class StartPageTest : public QObject {
    Q_OBJECT
private slots:
    void enterRunsTheDemoInTheLearnLayout()
    {
        const Launch ui;
        QVERIFY(ui.showsStart());
        QVERIFY(ui.find("noRecent").isVisible());
        ui.press({"Return"});
        EVENTUALLY(ui.hasEnded());
        QVERIFY(!ui.showsStart());
        QCOMPARE(ui.layout(), "learn");
        EVENTUALLY(ui.firstFileAnswered() == "src/middleware/redirect.ts");
    }

    void theDemoRunsItsOwnTaskWhateverWasTyped()
    {
        const Launch ui;
        ui.controller().setTask("Where are coupons checked?");
        ui.controller().takeSeat();
        ui.press({"Ctrl+F5"});
        EVENTUALLY(ui.hasEnded());
        VERIFY_CONTAINS(ui.trace().task(), "After login");
    }

    void theTopBarLeadsToThePanels()
    {
        const Launch ui;
        ui.press({"Ctrl+T"});
        QVERIFY(!ui.showsStart());
        ui.press({"Alt+Home"});
        QVERIFY(ui.showsStart());
        ui.click("runButton");
        EVENTUALLY(ui.hasEnded() && !ui.showsStart());
    }

    void tilesOpenTheirDialogs()
    {
        const Launch ui;
        for (const QString& tile : QStringList{"openFolderTile", "openTraceTile", "sessionsTile", "recordTile"}) {
            ui.click(tile);
            EVENTUALLY(ui.shownDialog());
            ui.shownDialog()->reject();
            EVENTUALLY(!ui.shownDialog());
            QVERIFY(ui.showsStart());
        }
    }

    void aDroppedFolderOpensAndABadFileLeavesThePage()
    {
        const ScratchFolder folder({{"code/a.py", "print(1)\n"}, {"bad.workset", "no"}});
        const Launch ui;
        QVERIFY(ui.drop(folder.path("bad.workset")));
        EVENTUALLY_CONTAINS(ui.banner(), "bad.workset");
        QVERIFY(ui.showsStart());
        QVERIFY(ui.drop(folder.path("code")));
        EVENTUALLY(!ui.showsStart());
        QVERIFY(ui.selection().sourceName().endsWith("/code"));
        QCOMPARE(ui.layout(), "everything");
    }

    void aLessonOpensFromItsTileOrWhenDropped()
    {
        const Launch ui;
        const LessonPlayer& player = *ui.window->findChild<LessonPlayer*>();
        ui.click("firstLessonTile");
        EVENTUALLY(player.isOpen() && !ui.showsStart());
        VERIFY_CONTAINS(player.title(), "Glob");
        ui.press({"Alt+Home"});
        QVERIFY(ui.drop(sourcePath("resources/lessons/04-cache-prefix.yaml")));
        EVENTUALLY(player.title().contains("cache") && !ui.showsStart());
    }

    void aRecentTraceIsListedByItsTaskAndOpens()
    {
        const QString task = "<b>Why</b> & where is returnTo lost?";
        {
            const WindowDriver earlier("demo:auth");
            earlier.controller().setTask(task);
            earlier.controller().run();
            EVENTUALLY(earlier.hasEnded());
            earlier.controller().preferences().addRecent("/no/such/folder");
            earlier.press({"F3"});
            earlier.window->close();
        }
        const Launch ui(true);
        EVENTUALLY(ui.recent() == QStringList{task});
        ui.click("recentTile");
        EVENTUALLY(!ui.showsStart());
        QCOMPARE(ui.trace().task(), task);
        QCOMPARE(ui.layout(), "debug");
    }
};

WORKSET_TEST(StartPageTest)
#include "start_page_test.moc"
