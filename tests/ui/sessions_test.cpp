#include "tests/ui/window_driver.h"
#include "ui/dialogs/sessions_dialog.h"

#include <QClipboard>

using namespace workset;
using namespace workset::testing;

namespace {

Result<> writeChat(const QByteArray& id, const QByteArray& task)
{
    QByteArray chat = "{'sessionId':'" + id + "','projectHash':'h'}\n{'id':'u','type':'user','content':'" + task +
                      "'}\n{'id':'g','type':'gemini','model':'g','content':'Done.','tokens':{'input':90,'output':2}}\n";
    return writeFile(QDir::home().filePath(".gemini/tmp/shop/chats/" + QString::fromUtf8(id) + ".jsonl"),
                     chat.replace('\'', '"'));
}

} // namespace

class SessionBrowserTest : public QObject {
    Q_OBJECT
private slots:
    void init()
    {
        for (const char* name : {"CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "CLINE_DATA_DIR"})
            qunsetenv(name);
    }

    void filtersCopiesAnIdAndOpens()
    {
        VERIFY_OK(writeChat("first", "Mend the cart"));
        VERIFY_OK(writeChat("second", "<b>Count</b> the stock"));
        const WindowDriver ui("demo:auth");
        browseSessions(ui.window.get(), ui.controller());
        const auto& list = ui.find<RowList>();
        EVENTUALLY(list.topLevelItemCount() == 2);
        VERIFY_CONTAINS(list.text(), "<b>Count</b> the stock");
        const QString newest = ui.find<QLineEdit>("sessionId").text();
        ui.press(Qt::Key_Down);
        QVERIFY(ui.find<QLineEdit>("sessionId").text() != newest);

        ui.type("nothing like it");
        QCOMPARE(list.topLevelItemCount(), 0);
        ui.press(Qt::Key_Return);
        QVERIFY(ui.dialog());

        ui.press(QKeySequence::SelectAll);
        ui.type("CART gemini");
        QCOMPARE(list.topLevelItemCount(), 1);
        ui.click("sessionIdCopy");
        QCOMPARE(QApplication::clipboard()->text(), "first");
        ui.find("filter").setFocus();
        ui.press(Qt::Key_Return);
        EVENTUALLY(!ui.dialog() && ui.trace().task() == "Mend the cart");
    }
};

WORKSET_TEST(SessionBrowserTest)
#include "sessions_test.moc"
