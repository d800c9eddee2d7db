#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

QString lastReplyOf(Session& session)
{
    const Trace& trace = session.journal().trace();
    return QString::fromUtf8(trace.blocks[trace.calls[trace.calls.lastId()].reply.front()].content.bytes());
}

QStringList namesAfter(const QString& answer, const QString& lead)
{
    QStringList names;
    const QString line = answer.section(lead, 1).section(u'\n', 0, 0);
    for (const QRegularExpressionMatch& match : QRegularExpression("`([^`]+)`").globalMatch(line))
        names += match.captured(1);
    return names;
}

} // namespace

class SuggestionsTest : public QObject {
    Q_OBJECT

    const ScratchFolder m_folder{
        {"app/fees.py", "def shipping_fee(parcel):\n    return weigh(parcel) * 2\n"},
        {"app/garden.go", "package app\n\ntype Greenhouse struct {\n}\n\nfunc (g *Greenhouse) WaterPlants() {\n}\n"},
        {"app/kiln.c", "static int fire_kiln(int heat)\n{\n    return glaze(heat);\n}\n"},
        {"tests/test_fees.py", "def test_shipping():\n    pass\n"}};
    const ScratchFolder m_notes;

    Session ask(const QString& strategy, const QString& task) const
    {
        Setup setup = offlineSetup(strategy);
        setup.notesHome = m_notes.path(strategy + QString::number(qHash(task)));
        if (setup.strategy.pressure.offload)
            setup.strategy.pressure.offload->budget = 20;
        Session session(must(Workspace::open(m_folder.path())), setup);
        must(session.say(task));
        if (session.run().why.rule != Rule::Answered)
            qFatal("the run gave no answer");
        return session;
    }

private slots:
    void offersNamesThatTheWorkspaceDefines_data()
    {
        QTest::addColumn<QString>("strategy");
        for (const QString& name : presetNames()) {
            // With no chunk that fits and no way to search or list, the window holds nothing of the workspace.
            if (name != "rag")
                QTest::newRow(qPrintable(name)) << name;
        }
    }
    void offersNamesThatTheWorkspaceDefines()
    {
        QFETCH(QString, strategy);
        Session session = ask(strategy, "邮费多收了两倍");
        const QString answer = lastReplyOf(session);
        QVERIFY2(namesAfter(answer, "联想到") == QStringList("shipping_fee"), qUtf8Printable(answer));
        const QStringList others = namesAfter(answer, "定义的一些");
        QVERIFY(!others.isEmpty());
        for (const QString& name : others)
            VERIFY_CONTAINS(QStringList({"Greenhouse", "WaterPlants", "fire_kiln"}), name);
    }

    void aSuggestedNameFindsItsPlace()
    {
        Session session = ask("jit", "这是为什么？");
        VERIFY_CONTAINS(namesAfter(lastReplyOf(session), "定义的一些"), "fire_kiln");
        must(session.say("看看 fire_kiln"));
        session.run();
        VERIFY_CONTAINS(lastReplyOf(session), "1. app/kiln.c:1");
    }

    void saysWhatToDoWhenItCanSeeNoName()
    {
        Session session = ask("rag", "鹦鹉学舌");
        VERIFY_CONTAINS(lastReplyOf(session), "请在问题中加上英文单词");
        QVERIFY(!lastReplyOf(session).contains("标识符："));
    }

    void offersNoneInEnglishOrAfterAFind()
    {
        for (const QString& task : QStringList{"Where is the zebra?", "运费算错了"}) {
            Session session = ask("jit", task);
            QVERIFY(!lastReplyOf(session).contains("Greenhouse"));
            QVERIFY(std::ranges::none_of(session.journal().trace().blocks, [](const Block& block) {
                return block.origin.toolCallId.startsWith("suggest_");
            }));
        }
    }
};

WORKSET_TEST(SuggestionsTest)
#include "suggestions_test.moc"
