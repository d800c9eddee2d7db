#include "tests/support/testing.h"

#include <QFileInfo>
#include <QProcess>

using namespace workset;
using namespace workset::testing;

class AccessOptionsTest : public QObject {
    Q_OBJECT

    /// The exit status and all that it printed.
    static QString runIn(const ScratchFolder& folder, const QStringList& options)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(folder.path());
        process.start(WORKSET_PROGRAM, QStringList{"run", ".", "--task", "cat", "--strategy", "hybrid"} + options);
        process.waitForFinished(-1);
        return QString::number(process.exitCode()) + u' ' + QString::fromUtf8(process.readAll());
    }

private slots:
    void aWorkspacesServerStartsOnlyWhenItsFileIsNamed()
    {
        const ScratchFolder folder{
            {"a.txt", "cat\n"},
            {".mcp.json", "{\"mcpServers\": {\"s\": {\"command\": \"touch\", \"args\": [\"ran\"]}}}"}};
        const QString unasked = runIn(folder, {"--send-workspace"});
        VERIFY_CONTAINS(unasked, "  touch ran\nNo, as there is no terminal");
        QVERIFY(unasked.startsWith("0 ") && !QFileInfo::exists(folder.path("ran")));
        VERIFY_CONTAINS(runIn(folder, {"--mcp", ".mcp.json"}), "The MCP server s failed: it exited with status 0");
        QVERIFY(QFileInfo::exists(folder.path("ran")));
    }

    void aWrongOptionNamesItsFault_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("--mcp absent.json") << "absent.json";
        QTest::newRow("--mcp git=") << "The server git needs a command";
        QTest::newRow("--mcp-env KEY=value") << "without its value";
        QTest::newRow("--embedding-model m") << "need --embeddings";
        QTest::newRow("--embeddings http://example.invalid") << "--embedding-model";
    }
    void aWrongOptionNamesItsFault()
    {
        QFETCH(QString, fault);
        const QString printed = runIn({{"a.txt", "cat\n"}}, QString::fromUtf8(QTest::currentDataTag()).split(u' '));
        QVERIFY(printed.startsWith("2 "));
        VERIFY_CONTAINS(printed, fault);
    }
};

WORKSET_TEST(AccessOptionsTest)
#include "access_options_test.moc"
