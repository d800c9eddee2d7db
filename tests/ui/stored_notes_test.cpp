#include "core/lab/run_notes.h"
#include "tests/ui/window_driver.h"

using namespace workset;
using namespace workset::testing;

class StoredNotesTest : public QObject {
    Q_OBJECT

private slots:
    void runAgainStartsFromNotesOnlyUnderTheSamePreset()
    {
        QDir(dataPath("notes")).removeRecursively();
        const WindowDriver ui("demo:research");
        const std::array<std::pair<QString, bool>, 3> runs{
            {{"summarise", false}, {"evidence", false}, {"evidence", true}}};
        QString earlier;
        for (const auto& [strategy, usesNotes] : runs) {
            ui.controller().chooseStrategy(strategy);
            ui.controller().run();
            EVENTUALLY(ui.selection().run().tracePath != earlier && ui.hasEnded());
            earlier = ui.selection().run().tracePath;
            QCOMPARE(startedFromNotes(ui.trace(), ui.selection().calls()), usesNotes);
            QCOMPARE(ui.banner().contains("started from the notes"), usesNotes);
        }
        QDir(dataPath("notes")).removeRecursively();
    }
};

WORKSET_TEST(StoredNotesTest)
#include "stored_notes_test.moc"
