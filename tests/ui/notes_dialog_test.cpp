#include "core/notes/review.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/notes_dialog.h"
#include "ui/kit/segments.h"
#include "ui/viewer/text_view.h"

#include <QPlainTextEdit>

using namespace workset;
using namespace workset::testing;

class NotesDialogTest : public QObject {
    Q_OBJECT

private slots:
    void notesAreMarkedEditedComparedAndCleared()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        const NoteStore store({}, workspace.source());
        VERIFY_OK(saveUsersNote(store, workspace, {"progress.md"}, "Goal\na.txt says one\n", false));
        folder.write("a.txt", "two\n");

        const WindowDriver driver(folder.path());
        showNotes(driver.window.get(), driver.controller());
        const auto& view = driver.find<TextView>();
        const auto& caption = driver.find<LineLabel>("notesCaption");
        auto& list = driver.find<RowList>();
        EVENTUALLY_CONTAINS(caption.text(), "stale: a.txt has changed");
        QCOMPARE(view.document().markedLines, QList<int>{2});

        driver.click("editNote");
        driver.find<QPlainTextEdit>().setPlainText("Goal\na.txt says two\n");
        driver.dialog()->accept();
        EVENTUALLY_CONTAINS(caption.text(), "No file that it names has changed");

        driver.click("clearNotes");
        driver.dialog()->accept();
        EVENTUALLY(list.topLevelItemCount() == 0);

        auto& tabs = driver.find<Segments>("notesTabs");
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.rectOf(1).center());
        VERIFY_CONTAINS(list.text(), "You cleared the notes");
        list.setCurrentItem(list.topLevelItem(1));
        VERIFY_CONTAINS(view.document().text, "-a.txt says one\n+a.txt says two\n");
        driver.click("restoreNotes");
        EVENTUALLY_CONTAINS(list.text(), "You restored version 2");
        QCOMPARE(must(store.current()).notes.at(0).text, "Goal\na.txt says two\n");
    }

    void aChangeOutlastsClosingTheDialogAtOnce()
    {
        const ScratchFolder folder{{"a.txt", "one\n"}};
        const Workspace workspace = must(Workspace::open(folder.path()));
        const NoteStore store({}, workspace.source());
        VERIFY_OK(saveUsersNote(store, workspace, {"progress.md"}, "Goal\n", false));
        const WindowDriver driver(folder.path());
        showNotes(driver.window.get(), driver.controller());
        QDialog* notes = driver.dialog();
        EVENTUALLY_CONTAINS(driver.find<RowList>().text(), "progress.md");

        // Saving starts a reload, which is still under way at the deletion.
        driver.click("editNote");
        driver.dialog()->accept();
        notes->findChild<QPushButton*>("deleteNote")->click();
        delete notes;
        QVERIFY(must(store.current()).notes.empty());
    }
};

WORKSET_TEST(NotesDialogTest)
#include "notes_dialog_test.moc"
