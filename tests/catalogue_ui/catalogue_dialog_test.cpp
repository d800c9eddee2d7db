#include "tests/catalogue/fixtures.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/catalogue_dialog.h"
#include "ui/kit/segments.h"

#include <QCheckBox>
#include <QPlainTextEdit>

using namespace workset;
using namespace workset::testing;

namespace {

void chooseCatalogueTab(const WindowDriver& app, int index)
{
    auto& tabs = app.find<Segments>("catalogueTabs");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.rectOf(index).center());
}

} // namespace

class CatalogueDialogTest : public QObject {
    Q_OBJECT
private slots:
    void showsTheLineAndRanksAQuery()
    {
        const CatalogueFolder folder;
        folder.write(".claude/agents/mute.md", "Prompt");
        const WindowDriver app(folder.path());
        app.controller().chooseStrategy("hybrid");
        app.controller().setTask("/pdf Where is the cat?");
        app.controller().run();
        EVENTUALLY(app.hasEnded());
        showCatalogue(app.window.get(), app.controller());
        const RowList& entries = app.find<RowList>("catalogueEntries");
        for (const char* row : {"pdf.*admitted", "release.*on demand", "reviewer.*always loaded", "deploy.*by /name"})
            EVENTUALLY_CONTAINS(entries.text(), QRegularExpression(QString::fromUtf8(row)));
        VERIFY_CONTAINS(app.find<QLabel>("catalogueTotals").text(), "On demand: 3 (");
        VERIFY_CONTAINS(app.find<RowList>("catalogueProblems").text(), "mute.md");

        QTest::keyClicks(&app.find("catalogueQuery"), "changelog\r");
        QVERIFY(app.dialog());
        VERIFY_CONTAINS(entries.text(), QRegularExpression("release.*score \\d"));
        QVERIFY(!entries.text().contains("pdf"));

        QTest::keyClick(&app.find("outsideFiles"), Qt::Key_Space);
        QVERIFY(must(savedGrants()).outsideFiles && app.controller().choices().grants.outsideFiles);
    }

    void addsTestsAndRemovesAServer()
    {
        const MockMcp mock;
        const CatalogueFolder folder;
        const WindowDriver app(folder.path());
        showCatalogue(app.window.get(), app.controller());
        chooseCatalogueTab(app, 1);
        app.click("addServer");
        app.find<QLineEdit>("serverName").setText("mock");
        app.find<QLineEdit>("serverCommand")
            .setText(u'"' + mock.server.command + "\" " + mock.server.arguments.join(u' '));
        app.find<QLineEdit>("serverVariables").setText("TOKEN=abc");
        app.dialog()->accept();
        QVERIFY(must(savedGrants()).servers.empty());
        app.find<QLineEdit>("serverVariables").clear();
        app.dialog()->accept();
        QVERIFY(must(savedGrants()).servers == std::vector{mock.server});
        QVERIFY(app.controller().choices().grants.servers == std::vector{mock.server});
        QCOMPARE(mock.starts(), 0);

        app.click("testServer");
        EVENTUALLY_CONTAINS(app.find<RowList>("mcpServers").text(), "12 tools");
        EVENTUALLY_CONTAINS(app.find<RowList>("catalogueEntries").text(), "mcp__mock__echo");
        QCOMPARE(mock.running(), 0);
        app.click("removeServer");
        QVERIFY(must(savedGrants()).servers.empty());
        EVENTUALLY(!app.find<RowList>("catalogueEntries").text().contains("mcp__mock__echo"));
    }

    void closingTheWindowEndsAServerUnderTest()
    {
        const MockMcp mock("mute");
        const CatalogueFolder folder;
        WindowDriver app(folder.path());
        app.controller().choose([&](Choices& choices) { choices.grants.servers = {mock.server}; });
        showCatalogue(app.window.get(), app.controller());
        chooseCatalogueTab(app, 1);
        app.click("testServer");
        EVENTUALLY(mock.running() == 1);
        app.window.reset();
        EVENTUALLY(mock.running() == 0);
    }

    void aWorkspacesServerWaitsForApproval()
    {
        const MockMcp mock;
        const CatalogueFolder folder;
        folder.write(".mcp.json", mock.config());
        const WindowDriver app(folder.path());
        app.controller().chooseStrategy("hybrid");
        showCatalogue(app.window.get(), app.controller());
        chooseCatalogueTab(app, 1);
        QVERIFY(!app.find("testServer").isEnabled());
        app.click("approveServer");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>().toPlainText(), mock.server.command);
        app.dialog()->accept();
        app.dialog()->reject();
        QCOMPARE(mock.starts(), 0);
        app.controller().setTask("Where is the cat?");
        app.controller().run();
        EVENTUALLY(app.hasEnded());
        QCOMPARE(mock.starts(), 1);
    }
};

WORKSET_TEST(CatalogueDialogTest)
#include "catalogue_dialog_test.moc"
