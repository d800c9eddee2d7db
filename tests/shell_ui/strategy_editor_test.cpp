#include "core/context/strategy_files.h"
#include "core/tools/tool.h"
#include "tests/ui/window_driver.h"

#include <QComboBox>
#include <QPlainTextEdit>

using namespace workset;
using namespace workset::testing;

namespace {

void settle()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void openStage(const WindowDriver& ui, const QString& label)
{
    auto& stages = ui.find<RowList>("stages");
    stages.setCurrentItem(stages.findItems(label, Qt::MatchExactly).at(0));
    settle();
}

void retype(const WindowDriver& ui, const QString& key, const QString& text)
{
    ui.find<QLineEdit>(key).selectAll();
    QTest::keyClicks(&ui.find(key), text);
}

QByteArray fileShown(const WindowDriver& ui)
{
    return must(Json::parse(ui.find<QPlainTextEdit>("file").toPlainText().toUtf8())).dump().replace('"', '\'');
}

QWidget* openPicker(const WindowDriver& ui)
{
    settle();
    ui.window->findChild<QAction*>("chooseStrategy")->trigger();
    return ui.window->findChild<QWidget*>("strategyPicker");
}

QString detailsIn(const QWidget* picker)
{
    QString text;
    for (const QLabel* label : picker->findChildren<QLabel*>())
        text += label->isVisible() ? label->text() + u'\n' : QString();
    return text;
}

} // namespace

class StrategyEditorTest : public QObject {
    Q_OBJECT
private slots:
    void thePreviewFollowsTheFormAndEqualsTheRequest()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+Shift+S"});
        EVENTUALLY_CONTAINS(ui.find<RowList>("previewBlocks").text(), "cache mark at");
        const auto inWindow = [&] {
            return formatCount(ui.selection().snapshot().figures[ui.selection().call()].window);
        };
        QCOMPARE(ui.label("previewTotal"), inWindow() + " tokens");
        const QString before = ui.label("previewTotal");

        ui.find<QComboBox>("preload.files").setCurrentText("by path");
        EVENTUALLY_CONTAINS(ui.find<RowList>("previewBlocks").text(), nameOf(BlockKind::Preload));
        const QString after = ui.label("previewTotal");
        QVERIFY(after != before);
        QCOMPARE(fileShown(ui), "{'name':'my-jit','extends':'jit','preload':{'files':'by_path'}}");
        ui.click("use");
        EVENTUALLY(inWindow() + " tokens" == after);
        QCOMPARE(ui.callsMade(), 0);
        VERIFY_CONTAINS(detailsIn(openPicker(ui)), "Not saved");
    }

    void aFaultNamesItsKeyAndBlocksSaving()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+Shift+S"});
        openStage(ui, "Pressure");
        retype(ui, "pressure.offload.down_to", "7");
        QCOMPARE(ui.find<QLabel>("error").text(), "pressure.offload.down_to: 7 is above the most allowed, 1");
        QVERIFY(!ui.find("save").isEnabled() && !ui.find("use").isEnabled());
        ui.click("reset:pressure.offload.down_to");
        settle();
        QCOMPARE(fileShown(ui), "{'name':'my-jit','extends':'jit'}");

        retype(ui, "pressure.offload.budget", "4,000");
        ui.click("pressure.offload");
        settle();
        QCOMPARE(fileShown(ui), "{'name':'my-jit','extends':'jit','pressure':{'offload':null}}");
        ui.click("pressure.offload");
        settle();
        QCOMPARE(ui.find<QLineEdit>("pressure.offload.budget").text(), "4,000");
        QDialog* editor = ui.dialog();
        ui.click("close");
        QVERIFY(editor->isVisible() && ui.dialog() != editor);
    }

    void aSavedStrategyCanBePickedAndEditedAgain()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+Shift+S"});
        openStage(ui, "Name and prompt");
        retype(ui, "name", "frugal");
        openStage(ui, "Tools");
        retype(ui, "tools.limits.read_lines", "80");
        ui.click("save");
        ui.click("close");
        const QString path = savedStrategyPath("frugal");
        QCOMPARE(must(loadStrategy(path, toolNames())).tools.limits.readLines, 80);

        QTest::mouseClick(openPicker(ui)->findChild<QWidget*>(path), Qt::LeftButton);
        QCOMPARE(ui.controller().setup().strategy.name, "frugal");
        ui.press({"Ctrl+Shift+S"});
        QCOMPARE(fileShown(ui), "{'name':'frugal','extends':'jit','tools':{'limits':{'read_lines':80}}}");
    }

    void thePickerTellsOfEachStrategy()
    {
        const WindowDriver ui("demo:auth");
        const QString broken = savedStrategyPath("broken");
        VERIFY_OK(writeFile(broken, "{\"name\": \"b\", \"preload\": {\"files\": \"all\"}}"));
        QWidget* picker = openPicker(ui);
        for (const QString& name : presetNames()) {
            const Strategy preset = must(loadStrategy(name, toolNames()));
            picker->findChild<QWidget*>(name)->setFocus();
            for (const QString& part : preset.differences + QStringList{preset.description, preset.modelledOn})
                VERIFY_CONTAINS(detailsIn(picker), part);
        }
        picker->findChild<QWidget*>(broken)->setFocus();
        VERIFY_CONTAINS(detailsIn(picker), "preload.files: expected one of none, by_path, smallest_first");

        picker->findChild<QWidget*>("jit")->setFocus();
        QTest::keyClick(picker->focusWidget(), Qt::Key_Up);
        QTest::keyClick(picker->focusWidget(), Qt::Key_Return);
        QCOMPARE(ui.controller().setup().strategy.name, "eager");
    }
};

WORKSET_TEST(StrategyEditorTest)
#include "strategy_editor_test.moc"
