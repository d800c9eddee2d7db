#include "core/notes/notes_tool.h"
#include "core/notes/progress.h"
#include "core/notes/recall.h"
#include "core/notes/review.h"
#include "core/workspace/workspace.h"
#include "tests/support/testing.h"

#include <thread>

using namespace workset;
using namespace workset::testing;

namespace {

/// Arguments are JSON with ' for ".
struct Desk {
    QString run(QByteArray arguments) const
    {
        const Result<NotesReply> reply = runNotesCommand(arguments.replace('\'', '"'), store, workspace);
        return reply ? QString::fromUtf8(reply->text) : "error: " + reply.error().message;
    }
    QString create(const QString& path, const QString& text) const
    {
        return run(Json::object({{"command", "create"}, {"path", path}, {"file_text", text}}).dump());
    }
    QString recalled(qsizetype maxBytes = 6000) const
    {
        return QString::fromUtf8(must(recallNotes(store, workspace, NotesScope::All, maxBytes)).text);
    }

    ScratchFolder home;
    ScratchFolder folder{{"src/a.ts", "one"}, {"src/b.ts", "two"}, {"年度 报告.md", "three"}};
    Workspace workspace = must(Workspace::open(folder.path()));
    NoteStore store{home.path(), workspace.source()};
};

} // namespace

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    void theSixCommandsWork()
    {
        const Desk desk;
        QCOMPARE(desk.run("{'command':'view'}"), "There are no notes yet.\n");
        desk.create("/memories/x/a.md", "one\r\ntwo");
        desk.run("{'command':'str_replace','path':'x/a.md','old_str':'two','new_str':'2'}");
        desk.run("{'command':'insert','path':'x/a.md','insert_line':0,'insert_text':'zero'}");
        desk.run("{'command':'insert','path':'x/a.md','insert_text':'end\\n'}");
        desk.run("{'command':'rename','old_path':'x','new_path':'y'}");
        QCOMPARE(desk.run("{'command':'view','path':'y/a.md'}"), "y/a.md, lines: 4\n1\tzero\n2\tone\n3\t2\n4\tend\n");
        QCOMPARE(desk.run("{'command':'view','path':'/'}"), "y/a.md\t15 B\n");
        desk.run("{'command':'delete','path':'y'}");
        QCOMPARE(desk.recalled(), "");
        QCOMPARE(desk.store.versions().size(), 6);
    }

    void mistakesChangeNothing()
    {
        const Desk desk;
        desk.create("a.md", "x x");
        for (const QString& path :
             QStringList{"../a", "b/../../a", desk.folder.path("a"), "~/a", "..\\a", "%2e%2e/a", "a\nb"})
            VERIFY_CONTAINS(desk.create(path, "x"), "not a path inside the notes");
        VERIFY_CONTAINS(desk.create("a.md/b", "x"), "clashes");
        VERIFY_CONTAINS(desk.create("big", QString(20000, u'x')), "the limit is");
        VERIFY_CONTAINS(desk.run("{'command':'str_replace','path':'a.md','old_str':'x'}"), "occurs 2 times");
        VERIFY_CONTAINS(desk.run("{'command':'insert','path':'a.md','insert_line':5,'insert_text':'y'}"), "0 to 1");
        VERIFY_CONTAINS(desk.run("{'command':'rename','path':'a.md','new_path':'a.md'}"), "is taken");
        VERIFY_CONTAINS(desk.run("{'command':'delete','path':'/memories'}"), "needs \"path\"");
        VERIFY_CONTAINS(desk.run("{'command':'delete','path':'b'}"), "The notes are: a.md");
        VERIFY_CONTAINS(desk.run("{'command':'create','path':'b'}"), "needs \"file_text\"");
        VERIFY_CONTAINS(desk.run("{'command':'append'}"), "must be one of");
        VERIFY_CONTAINS(desk.run("{"), "not valid JSON");
        QCOMPARE(desk.store.versions().size(), 1);
    }

    void linesAboutChangedFilesAreStaleUntilReplaced()
    {
        const Desk desk;
        const QString text = "See `src/a.ts:3`.\nAnd b.ts.\n见年度 报告.md。\nNot xa.ts\n";
        desk.create(progressPath, text);
        QVERIFY(!desk.recalled().contains("stale"));
        desk.folder.write("src/a.ts", "One");
        desk.folder.write("年度 报告.md", "3");
        QVERIFY(QFile::remove(desk.folder.path("src/b.ts")));
        desk.create(progressPath, "New: src/a.ts\n" + text);
        VERIFY_CONTAINS(desk.recalled(),
                        "New: src/a.ts\nSee `src/a.ts:3`. [stale: src/a.ts has changed]\nAnd b.ts. [stale: "
                        "src/b.ts is gone]\n见年度 报告.md。 [stale: 年度 报告.md has changed]\nNot xa.ts\n");
        desk.run("{'command':'str_replace','path':'progress.md','old_str':'3`. [stale: src/a.ts has changed]',"
                 "'new_str':'4`.'}");
        VERIFY_CONTAINS(desk.recalled(), "See `src/a.ts:4`.\n");

        const Note base = must(desk.store.current()).notes.front();
        VERIFY_OK(saveUsersNote(desk.store, desk.workspace, base, base.text + "mine\n", true));
        QVERIFY(!desk.recalled().contains("stale"));
        VERIFY_CONTAINS(errorOf(saveUsersNote(desk.store, desk.workspace, base, "late", false)), "meanwhile");
    }

    void aHugeFileIsKnownByItsSize()
    {
        const Desk desk;
        QVERIFY(QFile::resize(desk.folder.path("src/a.ts"), Workspace::maxTextBytes + 1));
        desk.create(progressPath, "See src/a.ts\n");
        VERIFY_CONTAINS(desk.recalled(), "See src/a.ts\n");
        QVERIFY(QFile::resize(desk.folder.path("src/a.ts"), Workspace::maxTextBytes + 2));
        VERIFY_CONTAINS(desk.recalled(), "[stale: src/a.ts has changed]");
    }

    void theWindowGetsProgressFirstAndNamesWhatDoesNotFit()
    {
        const Desk desk;
        const TaskProgress progress{"Find it", {"a", "b"}, {"c"}, {"d"}, {"e"}};
        QCOMPARE(parseProgress(progressText(progress)), progress);
        QCOMPARE(parseProgress("# GOAL\r\nFind\r\nit\r\n### Done\r\n* [x] a\r\n# Other\r\n- z").done, QStringList{"a"});
        desk.create("a.md", QString(500, u'x'));
        desk.create(progressPath, progressText(progress));
        VERIFY_CONTAINS(desk.recalled(300), "- e\n</note>\nNot shown: a.md\n</notes>");
        QCOMPARE(must(recallNotes(desk.store, desk.workspace, NotesScope::ProgressOnly)).notes, 1);
    }

    void versionsCompareRestoreAndSurviveDamage()
    {
        const Desk desk;
        desk.create("a.md", "one\n");
        desk.create("a.md", "two\n");
        QCOMPARE(notesDiff(must(desk.store.version(1)), must(desk.store.current())),
                 "--- a.md\n+++ a.md\n-one\n+two\n");
        VERIFY_OK(desk.store.clear());
        QCOMPARE(desk.recalled(), "");
        QVERIFY(QFile::resize(desk.store.folder() + "/3.json", 9));
        VERIFY_CONTAINS(desk.create("b.md", "x"), "Version 3 of the notes cannot be read");
        VERIFY_OK(desk.store.restore(1));
        VERIFY_CONTAINS(desk.recalled(), "one\n");
        QCOMPARE(must(NoteStore(desk.home.path(), "demo:auth").current()).number, 0);
        VERIFY_OK(desk.store.erase());
        QVERIFY(desk.store.versions().empty());
        VERIFY_CONTAINS(errorOf(NoteStore(desk.folder.path("src/a.ts"), "x").clear()), "Cannot write the notes");
    }

    void twoRunsAtOnceLoseNothing()
    {
        const Desk desk;
        desk.create("log", "");
        const auto append = [&] {
            for (int i = 0; i < 15; ++i)
                desk.run("{'command':'insert','path':'log','insert_text':'x'}");
        };
        std::thread other(append);
        append();
        other.join();
        QCOMPARE(must(desk.store.current()).notes.front().text.count(u'x'), 30);
    }

    void notesKeptInsideAWorkspaceAreNotItsFiles()
    {
        Desk desk;
        desk.store = NoteStore(desk.folder.path("data"), desk.workspace.source());
        desk.create("a.md", "x");
        QCOMPARE(must(Workspace::open(desk.folder.path())).files().size(), 3);
    }
};

WORKSET_TEST(NotesTest)
#include "notes_test.moc"
