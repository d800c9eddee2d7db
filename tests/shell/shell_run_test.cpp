#include "core/models/human/hand_command.h"
#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

namespace {

Exchange typing(const QString& line)
{
    return {must(parseHandCommand(line, {toolDefinition("shell", {})}))};
}

Block newestResult(const Trace& trace)
{
    Block newest;
    for (const Block& block : trace.blocks)
        newest = block.kind == BlockKind::Result ? block : newest;
    return newest;
}

} // namespace

class ShellRunTest : public QObject {
    Q_OBJECT
private slots:
    void aForkAndAResumeSayThatTheTerminalIsNew()
    {
        Rig rig("shell");
        rig.setup().access.ask = [](const auto&, const auto&) { return true; };
        const Exchange look = typing("$ echo \"<$name>\"");
        rig.play({typing("$ name=kept"), look});
        QCOMPARE(newestResult(rig.trace()).content.bytes(), "<kept>\n[exit 0]\n");

        const auto isAfresh = [](const QByteArray& text) {
            return text.startsWith("[This is a new terminal") && text.endsWith("\n<>\n[exit 0]\n");
        };
        Session resumed = must(Session::resume(rig.trace(), rig.session.workspace(), rig.setup()));
        resumed.stepByHand(look.reply);
        QVERIFY(isAfresh(newestResult(resumed.journal().trace()).content.bytes()));
        rig.journal().forkAt(CallId{1});
        rig.play({look});
        QVERIFY(isAfresh(newestResult(rig.trace()).content.bytes()));
        rig.journal().forkAt(CallId{0});
        rig.play({look});
        QCOMPARE(newestResult(rig.trace()).content.bytes(), "<>\n[exit 0]\n");
    }

    void aSuggestedCommandReadsItsPlace()
    {
        Rig rig("shell");
        rig.setup().access.ask = [](const auto&, const auto&) { return true; };
        rig.play({typing(readCommandFor({"b.txt", 3, 5}, {"shell"}))});
        QVERIFY(newestResult(rig.trace()).origin.files == (std::vector<FileSpan>{{"b.txt", 3, 5, 40}}));
    }

    void aPersonsLineBecomesArguments_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("arguments");
        QTest::newRow("command") << "shell a=1  ls -l"
                                 << "{'command':'a=1  ls -l'}";
        QTest::newRow("keys") << "$ seconds=3 keys=yes\\n"
                              << "{'seconds':3,'keys':'yes\\n'}";
        QTest::newRow("look") << "$"
                              << "{}";
        QTest::newRow("search") << "search where it expires path=src"
                                << "{'query':'where it expires','path':'src'}";
        QTest::newRow("tiers") << "tiers path=src level=full"
                               << "{'path':'src','level':'full'}";
    }
    void aPersonsLineBecomesArguments()
    {
        QFETCH(QString, line);
        QFETCH(QString, arguments);
        const Reply reply = must(parseHandCommand(
            line, {toolDefinition("shell", {}), toolDefinition("search", {}), toolDefinition("tiers", {})}));
        QCOMPARE(QString::fromUtf8(reply.parts.front().content.bytes()).replace(u'"', u'\''), arguments);
    }
};

WORKSET_TEST(ShellRunTest)
#include "shell_run_test.moc"
