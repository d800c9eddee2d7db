#include "core/workspace/demos.h"
#include "tests/ui/window_driver.h"
#include "ui/kit/line_label.h"
#include "ui/panels/before_after_dialog.h"
#include "ui/panels/block_document.h"

#include <QCheckBox>

using namespace workset;
using namespace workset::testing;

namespace {

BlockId blockSaying(const WindowDriver& ui, BlockKind kind, const char* words)
{
    for (const Slot& slot : ui.selection().window()) {
        const Block& block = ui.trace().blocks[slot.block];
        if (block.kind == kind && block.content.bytes().contains(words))
            return slot.block;
    }
    return {};
}

QString labelsIn(const QWidget& widget)
{
    QString text;
    for (const QWidget* child : widget.findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const LineLabel*>(child);
        text += (label ? label->text() : child->property("text").toString()) + u'\n';
    }
    return text;
}

/// Reads four of the documents in a window that cannot hold them all.
void runResearch(const WindowDriver& ui, const QString& strategy)
{
    Json script = Json::array();
    for (const char* path : {"notices/retirement-notice.md", "saved-pages/developer-changelog.html",
                             "guides/migration-guide.md", "reports/platform-review.md"}) {
        const Json read = Json::object({{"name", "read"}, {"arguments", Json::object({{"path", path}})}});
        script.append(Json::object({{"tool_calls", Json::array({read})}}));
    }
    const ScratchFolder folder;
    const QString model = "script:" + folder.write("script.json", script.append("Done.").dump());
    ui.controller().chooseModel({.model = model, .window = findDemo("demo:research").value().window});
    EVENTUALLY(ui.controller().choices().model.model == model);
    ui.controller().choose([](Choices& choices) { choices.offloadBudget.reset(); });
    ui.controller().chooseStrategy(strategy);
    ui.click("runButton");
    EVENTUALLY(ui.hasEnded());
}

} // namespace

class LongTaskTest : public QObject {
    Q_OBJECT
private slots:
    void cardsKeepTheExceptionAndBothDates()
    {
        const WindowDriver ui("demo:research");
        runResearch(ui, "evidence");
        EVENTUALLY_CONTAINS(ui.list("offloaded").text(), "notices/retirement-notice.md\tCards ");
        VERIFY_CONTAINS(ui.list("offloaded").text(), "v1 · unchecked");
        VERIFY_CONTAINS(ui.list("offloaded").text(), "not read back · left at call ");
        VERIFY_CONTAINS(ui.find<LineLabel>("tradeSaved").text(), " tokens");
        VERIFY_CONTAINS(ui.find<LineLabel>("tradeMoney").text(), "dearer than keeping everything, simulated");
        ui.selection().selectBlock(ui.selection().call(), blockSaying(ui, BlockKind::Summary, "Rotterdam"));

        const CardList& cards = ui.find<CardList>();
        for (const QString& part :
             QStringList{"Limits: This does not apply", "Quote found there", "Extractive, unchecked"})
            VERIFY_CONTAINS(labelsIn(cards), part);
        const QString conflict = labelsIn(*cards.findChild<QWidget*>("conflict"));
        for (const QString& part :
             QStringList{"31 March 2026", "retirement-notice.md:23", "30 June 2026", "changelog.html"})
            VERIFY_CONTAINS(conflict, part);

        cards.findChild<QCheckBox*>()->click();
        EVENTUALLY_CONTAINS(labelsIn(cards), "Checked by you");
        cards.findChild<QWidget*>("conflict")->findChild<QAbstractButton*>()->click();
        VERIFY_CONTAINS(ui.label("blockTitle"), "read notices/retirement-notice.md");
    }

    void aBlockThatIsNotInTheLogIsExplained()
    {
        const Block unlogged{BlockKind::Unlogged, Content::absent(900)};
        QVERIFY(blockDocument(unlogged, {}, false).document.text.isEmpty());
        VERIFY_CONTAINS(whyNoText(unlogged), "the log does not hold it");
    }

    void theViewShowsWhatASummaryLostAndFallsBack()
    {
        const WindowDriver ui("demo:research");
        runResearch(ui, "summarise");
        const BlockId summary = blockSaying(ui, BlockKind::Summary, "extractive");
        QVERIFY(summary);
        ui.selection().selectBlock(ui.selection().call(), summary);
        ui.click("blockCompare");
        EVENTUALLY(ui.dialog());
        EVENTUALLY_CONTAINS(ui.find<RowList>().text().section(u'\n', 0, 1), "This does not apply to accounts");
        QCOMPARE(ui.find<TextView>("before").document().markedLines.value(0), 27);

        ui.click("fallBack");
        EVENTUALLY(!ui.controller().canEdit(summary, BlockEdit::Restore) && !ui.selection().run().history.fold());
    }
};

WORKSET_TEST(LongTaskTest)
#include "long_task_test.moc"
