#include "core/trace/trace_file.h"
#include "tests/findings/recorded_chat.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/cost_waterfall.h"
#include "ui/dialogs/diff_dialog.h"
#include "ui/kit/request_diff_view.h"

#include <QLabel>

using namespace workset;
using namespace workset::testing;

namespace {

QString saved(const ScratchFolder& folder, const QString& name, bool plantsTime)
{
    RecordedChat chat;
    chat.addTool("read", 200);
    chat.add(BlockKind::System, words(1));
    for (int minute = 0; minute < 4; ++minute) {
        if (plantsTime || minute == 0)
            chat.rewrite(1, Content::text(QString("Be brief.\nIt is 10:0%1.").arg(minute)));
        chat.talk(1);
    }
    must(writeTrace(chat.trace(), folder.path(name)));
    return folder.path(name);
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private slots:
    void aFindingLeadsToItsEvidenceAndItsDiff()
    {
        const ScratchFolder folder;
        const WindowDriver ui("demo:auth");
        QCOMPARE(ui.find("findings").windowTitle(), "Findings");
        ui.controller().open(saved(folder, "planted.workset", true));
        RowList& list = ui.list("findings");
        EVENTUALLY_CONTAINS(list.text(), "looks like a timestamp");
        QCOMPARE(ui.find("findings").windowTitle(), "Findings (1)");
        VERIFY_CONTAINS(ui.find<LinkedText>("findingText").toPlainText(), "Move the time");

        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, QPoint(40, 8));
        QCOMPARE(numberOf(ui.selection().call()), 2);
        QCOMPARE(ui.trace().blocks[ui.selection().block()].kind, BlockKind::System);
        QCOMPARE(ui.selection().marked().firstLine, 2);
        list.topLevelItem(0)->setExpanded(true);
        VERIFY_CONTAINS(list.text(), "\nCall 3 · ");

        ui.click("explainCache");
        EVENTUALLY(ui.dialog());
        const RequestDiffView& diff = ui.find<RequestDiffView>();
        EVENTUALLY_CONTAINS(diff.text(), "-It is 10:00.\n+It is 10:01.");
        VERIFY_CONTAINS(diff.text(), "1 equal block");
        VERIFY_CONTAINS(ui.find<QLabel>("cacheAdvice").text(), "at character offset 20");
        ui.click("nextBreak");
        EVENTUALLY_CONTAINS(diff.text(), "+It is 10:02.");
    }

    void theDialogSaysWhyItGotDearer()
    {
        const ScratchFolder folder;
        const QString old = saved(folder, "old.workset", false);
        const WindowDriver ui("demo:auth");
        ui.controller().open(saved(folder, "new.workset", true));
        EVENTUALLY(ui.callsMade() == 4);
        compareTraces(ui.window.get(), ui.controller());
        EVENTUALLY(ui.dialog());
        ui.type(old + ".missing");
        ui.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(ui.find<QLabel>("error").text(), "old.workset.missing");
        ui.press({"Ctrl+A"});
        ui.type(old);
        ui.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(ui.find<QLabel>("verdict").text(), "The largest part: cache misses");
        VERIFY_CONTAINS(ui.find<CostWaterfall>().text(), "Cache misses  +$");
        VERIFY_CONTAINS(ui.find<RequestDiffView>().text(), "3 equal blocks");
    }
};

WORKSET_TEST(FindingsTest)
#include "findings_test.moc"
