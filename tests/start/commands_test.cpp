#include "core/base/language.h"
#include "tests/ui/window_driver.h"
#include "ui/kit/action_title.h"
#include "ui/kit/segments.h"
#include "ui/window/dock_area.h"

#include <QMenuBar>

using namespace workset;
using namespace workset::testing;

namespace {

/// Lists of things to choose from, such as lessons, are not commands.
void gatherCommands(const QList<QAction*>& actions, QSet<QAction*>& commands)
{
    for (QAction* action : actions) {
        if (action->menu())
            gatherCommands(action->menu()->actions(), commands);
        else if (!action->isSeparator() && !action->objectName().startsWith("lesson-"))
            commands.insert(action);
    }
}

QStringList openPanels(const WindowDriver& ui)
{
    QStringList names;
    for (const Panel* panel : ui.find<DockArea>().panels()) {
        if (!panel->isHidden())
            names.append(panel->objectName());
    }
    names.sort();
    return names;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { installLanguage(Language::English); }

    void everyCommandHasKeysOfItsOwn_data()
    {
        QTest::addColumn<bool>("isChinese");
        QTest::newRow("English") << false;
        QTest::newRow("Chinese") << true;
    }
    void everyCommandHasKeysOfItsOwn()
    {
        QFETCH(bool, isChinese);
        installLanguage(isChinese ? Language::Chinese : Language::English);
        const WindowDriver ui("demo:auth");
        QSet<QAction*> commands;
        gatherCommands(ui.window->menuBar()->actions(), commands);
        QVERIFY(commands.size() > 80);
        QList<std::pair<QKeySequence, QString>> taken;
        for (const QAction* menu : ui.window->menuBar()->actions())
            taken.append({QKeySequence::mnemonic(menu->text()), menu->text()});
        QStringList faults;
        for (const QAction* command : std::as_const(commands)) {
            if (command->shortcuts().isEmpty())
                faults.append(command->text() + " has no keys");
            for (const QKeySequence& keys : command->shortcuts()) {
                for (const auto& [other, owner] : std::as_const(taken)) {
                    if (keys.matches(other) != QKeySequence::NoMatch || other.matches(keys) != QKeySequence::NoMatch)
                        faults.append(command->text() + " clashes with " + owner);
                }
                taken.append({keys, command->text()});
            }
        }
        QCOMPARE(faults.join("; "), QString());
    }

    void titlesLoseTheirMarks()
    {
        QCOMPARE(titleOf(QAction("Open &Folder…")), "Open Folder");
        QCOMPARE(titleOf(QAction("打开文件夹(&F)…")), "打开文件夹");
        QCOMPARE(titleOf(QAction("R&&D")), "R&D");
    }

    void aLayoutShowsWhatItsJobNeeds()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+1"});
        ui.press({"F2"});
        QVERIFY(ui.find<ContextMap>().hasFocus());
        QCOMPARE(openPanels(ui), QStringList({"map", "reply", "tokens", "workingSet"}));
        ui.press({"F3"});
        QCOMPARE(openPanels(ui), QStringList({"block", "cache", "findings", "map", "search", "tokens", "workingSet"}));
        auto& choice = ui.find<Segments>("layoutSwitch");
        QCOMPARE(choice.current(), 1);
        QTest::mouseClick(&choice, Qt::LeftButton, {}, choice.rectOf(2).center());
        QCOMPARE(openPanels(ui), QStringList({"block", "hunt", "map", "reply", "tokens", "workspace"}));
        QVERIFY(ui.find<QAction>("huntLayout").isChecked());
        ui.press({"Ctrl+D"});
        QVERIFY(openPanels(ui).contains("findings"));
        ui.press({"Ctrl+W, D"});
        QVERIFY(!openPanels(ui).contains("findings"));
    }

    void aCommandIsFoundByItsWords()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+Shift+P"});
        EVENTUALLY(ui.dialog());
        ui.type("resume");
        QCOMPARE(ui.find<RowList>().text(), "Resume Trace\tRun · not available now\tCtrl+R\n");
        ui.press({"Return"});
        ui.find<QLineEdit>("filter").clear();
        ui.type("jit toggle");
        ui.press({"Return"});
        EVENTUALLY(ui.controller().choices().strategy.name == "eager");
    }
};

WORKSET_TEST(CommandsTest)
#include "commands_test.moc"
