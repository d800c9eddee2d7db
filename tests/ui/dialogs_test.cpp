#include "core/base/text.h"
#include "core/context/strategy_files.h"
#include "core/trace/trace_file.h"
#include "tests/analysis/trace_builder.h"
#include "tests/ui/full_disk.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/diff_dialog.h"
#include "ui/dialogs/models_dialog.h"
#include "ui/dialogs/path_field.h"
#include "ui/dialogs/strategy_editor.h"
#include "ui/kit/home_path.h"

#include <QCompleter>

using namespace workset;
using namespace workset::testing;

class DialogsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAPathInTheHomeFolderGetsATilde()
    {
        const QString home = QDir::homePath();
        QCOMPARE(withTilde(home), "~");
        QCOMPARE(withTilde(home + "/a" + home), QString("~/a" + home));
        for (const QString& other : QStringList{home + "2/a", "/mnt" + home + "/a", QString()})
            QCOMPARE(withTilde(other), other);
    }

    void aFullDiskLeavesTheSavedStrategy()
    {
        const WindowDriver ui("demo:auth");
        editStrategy(ui.window.get(), ui.controller());
        ui.click("save");
        const QString path = savedStrategyPath("my-jit");
        const QByteArray saved = must(readText(path));
        {
            const FullDisk disk(10);
            ui.click("save");
        }
        VERIFY_CONTAINS(ui.find<QLabel>("error").text(), QString("Cannot write " + path));
        QCOMPARE(must(readText(path)), saved);
    }

    void anEndpointThatCouldNotBeRemovedStaysListed()
    {
        const WindowDriver ui("demo:auth");
        const Endpoint endpoint = must(endpointAt(Api::Anthropic, "http://127.0.0.1:9/own", {}));
        VERIFY_OK(Preferences::setEndpoints({{endpoint, {"m"}}}));
        new ModelsDialog(ui.window.get(), ui.controller());
        {
            const FullDisk disk(1);
            ui.click("remove");
        }
        VERIFY_CONTAINS(ui.find<QLabel>("error").text(), "Cannot write");
        QCOMPARE(ui.find<QLineEdit>("baseUrl").text(), endpoint.baseUrl.toString());
        QCOMPARE(must(Preferences::endpoints()).size(), size_t(1));
        ui.click("remove");
        QVERIFY(must(Preferences::endpoints()).empty());
    }

    void theSystemPromptToEditIsNotASideCalls()
    {
        TraceBuilder made;
        const BlockId system = made.block(BlockKind::System, Content::text("Find bugs."));
        const BlockId task = made.block(BlockKind::User, 20);
        const CallId first = made.call({system, task});
        made.call({made.block(BlockKind::System, Content::text("Summarise.")), task}, {.role = CallRole::Side});
        made.call({system, task, made.block(BlockKind::User, 5)}, {.parent = first});
        const ScratchFolder folder;
        VERIFY_OK(writeTrace(made.trace(), folder.path("run.workset")));
        const WindowDriver ui("demo:auth");
        ui.controller().open(folder.path("run.workset"));
        EVENTUALLY(ui.callsMade() == 3);
        editSystemPrompt(ui.window.get(), ui.controller());
        QCOMPARE(ui.find<QPlainTextEdit>().toPlainText(), "Find bugs.");
    }

    void suggestionsAreFewAndReachEveryFile()
    {
        const ScratchFolder folder;
        for (int file = 100; file < 300; ++file)
            folder.write(QString("Part%1.txt").arg(file), "text");
        FileField field(must(Workspace::open(folder.path())), {});
        const QAbstractItemModel& suggested = *field.completer()->model();
        QTest::keyClicks(&field, "part");
        EVENTUALLY(suggested.rowCount() == FileField::mostSuggestions);
        QTest::keyClicks(&field, "299");
        EVENTUALLY(suggested.rowCount() == 1);
        QCOMPARE(suggested.index(0, 0).data().toString(), "Part299.txt");
    }

    void aPathThatIsBeingTypedIsNotComparedAsTheDialogGoes()
    {
        const WindowDriver ui("demo:auth");
        compareTraces(ui.window.get(), ui.controller());
        ui.type("older.workset");
        auto& field = ui.find<QLineEdit>("oldTrace");
        QVERIFY(field.isModified());
        // Comparing would mark it as unmodified first.
        bool wasCompared = false;
        connect(&field, &QLineEdit::editingFinished, this, [&] { wasCompared = wasCompared || !field.isModified(); });
        delete ui.dialog();
        QVERIFY(!wasCompared);
    }
};

WORKSET_TEST(DialogsTest)
#include "dialogs_test.moc"
