#include "tests/index/embedding_server.h"
#include "tests/index/samples.h"
#include "tests/ui/window_driver.h"
#include "ui/dialogs/index_dialog.h"
#include "ui/panels/block_panel.h"

using namespace workset;
using namespace workset::testing;

class IndexWindowTest : public QObject {
    Q_OBJECT

private slots:
    void candidatesShowTheCutAndOpenTheirPlace()
    {
        const WindowDriver driver("demo:auth");
        auto& panel = driver.find<BlockPanel>();
        auto& list = driver.find<RowList>("candidates");
        panel.showTab(BlockPanel::CandidatesTab);
        QCOMPARE(list.topLevelItemCount(), 0);
        driver.controller().chooseStrategy("rag");
        EVENTUALLY_CONTAINS(list.text(), "missed the cut");
        VERIFY_CONTAINS(driver.label("blockFacts"), "Lexical");

        const QString rows = list.text();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
        QVERIFY(rows.startsWith(driver.selection().file().value().path + u':'));
        EVENTUALLY(!list.isVisible());
        panel.showTab(BlockPanel::CandidatesTab);
        QCOMPARE(list.text(), rows);
    }

    void theIndexIsBuiltSearchedAndCleared()
    {
        const TopicFolder folder;
        const LoopbackServer server(topicEmbeddings);
        const WindowDriver driver(folder.path());
        showIndex(driver.window.get(), driver.controller());
        EVENTUALLY_CONTAINS(driver.label("indexState"), "Not built yet");
        driver.click("updateIndex");
        EVENTUALLY_CONTAINS(driver.label("indexState"), "Up to date · 4 chunks of 3 files");

        folder.write("kitchen.txt", "Cool the oven.\n");
        driver.click("embeddings");
        driver.find<QLineEdit>("embeddingsUrl").setText(server.url("/v1").toString());
        driver.dialog()->accept();
        VERIFY_CONTAINS(driver.find<QLabel>("error").text(), "name of a model");
        driver.find<QLineEdit>("embeddingsModel").setText("topics");
        driver.dialog()->accept();
        QCOMPARE(must(savedGrants()), grantOf(server));
        EVENTUALLY_CONTAINS(driver.label("indexRanking"), "0 of 4 chunks have vectors");
        QCOMPARE(driver.find<RowList>("staleFiles").text(), "kitchen.txt\tedited\n");
        QVERIFY(server.requests().empty());

        driver.find<QLineEdit>("indexQuery").setText("dog");
        QTest::keyClick(&driver.find("indexQuery"), Qt::Key_Return);
        EVENTUALLY(driver.find<RowList>("candidates").text().startsWith("pets.md:1-2\tWalks"));
        EVENTUALLY_CONTAINS(driver.find<TextView>().document().text, "puppy");

        driver.click("clearIndex");
        driver.dialog()->accept();
        EVENTUALLY_CONTAINS(driver.label("indexState"), "Not built yet");
    }

    void enterDoesNotAgreeToSendTheWorkspace()
    {
        const TopicFolder folder;
        const WindowDriver driver(folder.path());
        // Without its key, nothing can connect to it, whatever the answer.
        const EmbeddingEndpoint remote{"https://embeddings.invalid/v1", "m", "INDEX_TEST_UNSET_KEY"};
        driver.controller().choose([&](Choices& choices) { choices.grants.embeddings = remote; });
        showIndex(driver.window.get(), driver.controller());
        driver.type("oven");
        driver.press(Qt::Key_Return);
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.dialog()->windowTitle(), "Send the workspace?");
        driver.dialog()->reject();
        EVENTUALLY_CONTAINS(driver.find<QLabel>("candidateCaveat").text(), "you did not agree");
        VERIFY_CONTAINS(driver.find<RowList>("candidates").text(), "kitchen.txt");

        driver.click("searchIndex");
        driver.dialog()->accept();
        EVENTUALLY_CONTAINS(driver.find<QLabel>("candidateCaveat").text(), "INDEX_TEST_UNSET_KEY");
    }

    void anUpdateThatHangsCanBeStopped()
    {
        const TopicFolder folder;
        const LoopbackServer server(std::vector{silentAnswer()});
        const WindowDriver driver(folder.path());
        driver.controller().choose([&](Choices& choices) { choices.grants = grantOf(server); });
        showIndex(driver.window.get(), driver.controller());
        driver.click("updateIndex");
        EVENTUALLY_CONTAINS(driver.label("indexState"), "Embedding chunks: 0 of 4");
        driver.click("stopIndex");
        EVENTUALLY_CONTAINS(driver.label("indexNews"), "Stopped");
        VERIFY_CONTAINS(driver.label("indexState"), "4 chunks");
    }
};

WORKSET_TEST(IndexWindowTest)
#include "index_window_test.moc"
