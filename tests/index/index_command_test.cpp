#include "tests/index/embedding_server.h"
#include "tests/index/samples.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

class IndexCommandTest : public QObject {
    Q_OBJECT

    /// All that it printed, and then its status.
    QString outputOf(const QString& command, const QString& options) const
    {
        QProcess program;
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(WORKSET_PROGRAM, QStringList{command, m_folder.path()} + QProcess::splitCommand(options));
        program.waitForFinished(120000);
        return QString::fromUtf8(program.readAll()).simplified() + QString(" [%1]").arg(program.exitCode());
    }

    TopicFolder m_folder;

private slots:
    void updatesShowsSearchesAndClears()
    {
        VERIFY_CONTAINS(outputOf("index", {}), "Files: 3 new. State Up to date");
        m_folder.write("kitchen.txt", "Cool the oven before the puppy comes.\n");
        VERIFY_CONTAINS(outputOf("index", "--status"), "kitchen.txt edited [0]");
        VERIFY_CONTAINS(outputOf("index", "--status --json"), "\"is_stale\": true");
        const QString found = outputOf("index", "--search \"puppy oven\" --top 1");
        VERIFY_CONTAINS(found, "Lexical");
        VERIFY_CONTAINS(found, "kitchen.txt:1 ── missed the cut ── no");
        VERIFY_CONTAINS(outputOf("run", "--strategy rag --task oven --blocks"), "entered at call 1 Lexical");
        VERIFY_CONTAINS(outputOf("index", "--clear"), "was cleared. [0]");
        VERIFY_CONTAINS(outputOf("index", "--status"), "Not built yet");
    }

    void namesWhatIsWrong()
    {
        VERIFY_CONTAINS(outputOf("index", "--status --clear"), "--status and --clear. [2]");
        VERIFY_CONTAINS(outputOf("index", "--search a --ranking best"), "lexical, vector, both");
        const LoopbackServer server(std::vector{jsonAnswer("{}")});
        const QString failed = outputOf("index", "--embedding-model m --embeddings " + server.url().toString());
        VERIFY_CONTAINS(failed, "Vectors are missing");
        QVERIFY(failed.endsWith("[1]"));
    }
};

WORKSET_TEST(IndexCommandTest)
#include "index_command_test.moc"
