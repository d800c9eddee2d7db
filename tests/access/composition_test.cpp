#include "tests/ui/window_driver.h"

#include <QInputMethodEvent>
#include <QSignalSpy>

using namespace workset;
using namespace workset::testing;

namespace {

void compose(const QString& preedit, const QString& commit = {})
{
    QInputMethodEvent event(preedit, {});
    event.setCommitString(commit);
    QApplication::sendEvent(QApplication::focusWidget(), &event);
}

/// Every Enter that could start something: during the composition, and passed on right after it.
void composeWithEnters(const WindowDriver& ui, const QString& text)
{
    compose("deng lu");
    for (const QString& keys : QStringList{"Return", "Enter", "Ctrl+Return"})
        ui.press({keys});
    QWidget* field = QApplication::focusWidget();
    compose({}, text);
    QTest::keyClick(field, Qt::Key_Return);
    QTest::qWait(200);
}

} // namespace

class CompositionTest : public QObject {
    Q_OBJECT
private slots:
    void theTaskAndTheFollowUpWait()
    {
        const WindowDriver ui("demo:auth");
        const QSignalSpy runs(&ui.find<QAction>("run"), &QAction::triggered);
        ui.press({"Ctrl+L"});
        ui.press({"End"});
        composeWithEnters(ui, "登录");
        QVERIFY(ui.controller().task().endsWith("登录"));
        QCOMPARE(runs.size(), 0);
        ui.press({"Return"});
        QCOMPARE(runs.size(), 1);
        EVENTUALLY(ui.hasEnded());

        const int calls = ui.callsMade();
        ui.press({"Ctrl+K"});
        composeWithEnters(ui, "为什么");
        QCOMPARE(ui.find<QLineEdit>("followUp").text(), "为什么");
        QCOMPARE(runs.size(), 1);
        ui.press({"Return"});
        EVENTUALLY(ui.callsMade() > calls);
    }

    void theCommandBarWaits()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+M"});
        EVENTUALLY(ui.find("command").hasFocus());
        ui.type("grep ");
        composeWithEnters(ui, "登录");
        QCOMPARE(ui.find<QLineEdit>("command").text(), "grep 登录");
        ui.press({"Return"});
        EVENTUALLY(ui.callsMade() == 1);
    }

    void aDialogWaits()
    {
        const WindowDriver ui("demo:auth");
        for (const auto& [command, accept] :
             QList<QPair<QString, QString>>{{"editorCommand", "Return"}, {"editTask", "Ctrl+Return"}}) {
            ui.find<QAction>(command).trigger();
            ui.type("x {file} ");
            composeWithEnters(ui, "登录");
            QVERIFY(ui.dialog());
            ui.press({accept});
            QVERIFY(!ui.dialog());
        }
        QCOMPARE(ui.controller().preferences().editorCommand(), "x {file} 登录");
        VERIFY_CONTAINS(ui.controller().task(), "登录");
    }

    void aCompositionLeftBehindBlocksNothing()
    {
        const WindowDriver ui("demo:auth");
        ui.press({"Ctrl+L"});
        ui.press({"End"});
        compose("deng");
        ui.find("contextMap").setFocus();
        QTest::qWait(200);
        ui.press({"Ctrl+Return"});
        EVENTUALLY(ui.hasEnded());
    }
};

WORKSET_TEST(CompositionTest)
#include "composition_test.moc"
