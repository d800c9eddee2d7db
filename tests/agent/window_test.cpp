#include "core/trace/request_blocks.h"
#include "tests/agent/rig.h"

#include <QSet>

#include <QFile>

using namespace workset;
using namespace workset::testing;

namespace {

Request nextRequest(Rig& rig)
{
    const Trace ahead = rig.preview().trace;
    return requestOf(ahead, ahead.calls[ahead.calls.lastId()], ahead.windowOf(ahead.calls.lastId()));
}

Tokens tokensOfKind(Rig& rig, BlockKind kind)
{
    return tokensByKind(rig.journal().snapshot(), rig.lastCall())[size_t(kind)];
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void aLinkedFileIsPreloadedOnce()
    {
        const ScratchFolder folder{{"AGENTS.md", "Keep it short.\n"}, {"a.txt", "cat\n"}};
        QVERIFY(QFile::link("AGENTS.md", folder.path("CLAUDE.md")) && QFile::link("a.txt", folder.path("b.txt")));
        Session session(must(Workspace::open(folder.path())), offlineSetup("eager"));
        const Trace ahead = std::get<Snapshot>(session.preview("Find the cat.")).trace;
        QStringList loaded;
        for (const Slot& slot : ahead.windowOf(ahead.calls.lastId())) {
            if (isMaterial(ahead.blocks[slot.block].kind))
                loaded.append(ahead.blocks[slot.block].origin.label);
        }
        QCOMPARE(loaded, (QStringList{"CLAUDE.md", "a.txt"}));
    }

    void oldResultsLeaveAndComeBackByteForByte()
    {
        Rig rig;
        rig.setup().strategy.pressure.offload->budget = 1500;
        rig.play({reading("a.txt"), reading("b.txt")});
        const Content first = rig.next(BlockKind::Result).block.content;
        QCOMPARE(rig.nextKinds(), "instructions user tool_call result tool_call result");
        rig.play({reading("c.txt")});
        QCOMPARE(rig.nextKinds(), "instructions user tool_call pointer tool_call pointer tool_call result");

        rig.play({replying({toolCallPart("restore", R"({"id": "S-01"})")}), saying()});
        const std::vector<Message>& messages = rig.model->requests.back().messages;
        VERIFY_CONTAINS(messages[2].parts[0].content.bytes(), "offloaded S-01: read a.txt");
        QCOMPARE(messages.back().parts[0].content.bytes(), first.bytes());
        const Json material = rig.report()["materials"].at(0);
        QCOMPARE(material["left_at"].integer(), 4);
        QCOMPARE(material["restored"].integer(), 1);
        VERIFY_CONTAINS(rig.report()["findings"].at(0)["message"].string(), "a result became a pointer");
    }

    void pinnedBlocksStay()
    {
        Rig rig("eager");
        rig.play({reading("a.txt")});
        must(rig.edit(rig.next(BlockKind::Result), BlockEdit::Pin));
        must(rig.edit(rig.next(BlockKind::Preload, 2), BlockEdit::Pin));
        rig.setup().strategy = preset("jit").adjusted(1, false);
        rig.play({reading("b.txt"), reading("c.txt")});
        QCOMPARE(rig.nextKinds(), "instructions preload user tool_call result tool_call pointer tool_call result");
        QCOMPARE(rig.next(BlockKind::Preload).block.origin.label, "c.txt");
        must(rig.edit(rig.next(BlockKind::Result), BlockEdit::Unpin));
        must(rig.edit(rig.next(BlockKind::Preload), BlockEdit::Unpin));
        QCOMPARE(rig.nextKinds(), "instructions user tool_call pointer tool_call pointer tool_call result");
    }

    void theToggleKeepsTheHistoryAndSaysWhatItCost()
    {
        Rig rig("eager");
        QCOMPARE(rig.nextKinds().count("preload"), 6);
        rig.setup().strategy = preset("jit");
        QCOMPARE(rig.nextKinds(), "instructions user");
        rig.play({reading("a.txt"), reading("b.txt")});
        const Tokens jitWindow = rig.figures().window;
        const Tokens head = tokensOfKind(rig, BlockKind::Tools) + tokensOfKind(rig, BlockKind::System) +
                            tokensOfKind(rig, BlockKind::Instructions);

        rig.setup().strategy = preset("eager");
        rig.play({saying()});
        const CallFigures eager = rig.figures();
        const Tokens preloaded = tokensOfKind(rig, BlockKind::Preload);
        QCOMPARE(eager.movedIn, preloaded);
        QCOMPARE(eager.movedOut, 0);
        QCOMPARE(eager.simulated.read, head);
        QCOMPARE(eager.cacheBreak.value().lost, jitWindow - head);
        QCOMPARE(rig.model->requests[2].messages[2].parts[0].content,
                 rig.model->requests[1].messages[2].parts[0].content);

        // Back again after the answer: the entries that the JIT calls wrote are still alive.
        rig.setup().strategy = preset("jit");
        const CallFigures back = rig.preview().figures[CallId{3}];
        QCOMPARE(rig.nextKinds(), "instructions user tool_call result tool_call result assistant");
        QCOMPARE(back.movedOut, preloaded);
        QCOMPARE(back.movedIn, 0);
        QCOMPARE(back.simulated.read, jitWindow);
    }

    void aPreviewIsTheNextRequestAndChangesNothing()
    {
        Rig rig;
        rig.setup().strategy.pressure.offload->budget = 1;
        rig.play({reading("a.txt"), reading("b.txt")});
        const Trace before = rig.trace();
        const Request previewed = nextRequest(rig);
        const CallFigures figures = rig.preview().figures[CallId{2}];
        QCOMPARE(rig.trace().blocks.size(), before.blocks.size());
        QCOMPARE(rig.trace().history.size(), before.history.size());
        QVERIFY(rig.trace().materials.empty());
        rig.play({saying()});
        QVERIFY(rig.model->requests.back() == previewed);
        QCOMPARE(rig.figures().window, figures.window);
        QCOMPARE(rig.figures().cacheBreak.value().lost, figures.cacheBreak.value().lost);
    }

    void aFullWindowKeepsItsFiles_data()
    {
        QTest::addColumn<bool>("estimatesDrift");
        QTest::newRow("counted") << false;
        QTest::newRow("estimated") << true;
    }
    void aFullWindowKeepsItsFiles()
    {
        QFETCH(bool, estimatesDrift);
        Rig rig("eager");
        for (int i = 0; i < 200; ++i)
            rig.folder.write(QString("many/%1.txt").arg(i), QByteArray(" dog").repeated(10 + i % 50));
        rig.setup().seat.profile.window = 12'000;
        rig.setup().seat.profile.tokens.exact = !estimatesDrift;
        rig.session = Session(must(Workspace::open(rig.folder.path())), rig.setup());
        must(rig.session.say("Find the dog."));
        QSet<Digest> leftOut;
        for (int i = 0; i < 4; ++i) {
            Exchange reply = reading("many/" + QByteArray::number(i) + ".txt");
            if (estimatesDrift)
                reply.reply.usage = Usage{.fresh = rig.preview().figures[CallId{i}].window + (i % 2 ? 40 : -80)};
            rig.play({reply});
            leftOut.insert(rig.trace().calls[rig.lastCall()].decisions.at(0).detail.digest());
        }
        QCOMPARE(leftOut.size(), 1);
        QVERIFY(rig.report()["calls"].at(0)["decisions"].at(0)["files"].size() > 0);
        QCOMPARE(rig.report()["calls"].at(3)["decisions"].at(0)["files_as_in_call"].integer(), 1);

        // The files make way as the history grows, and return with a larger window.
        const qsizetype files = rig.nextKinds().count("preload");
        for (const char name : QByteArray("abcdef")) {
            rig.play({reading(name + QByteArray(".txt"))});
            QVERIFY(rig.figures().window <= 9000);
        }
        const qsizetype fewer = rig.nextKinds().count("preload");
        QVERIFY(fewer < files);
        rig.setup().seat.profile.window = 14'000;
        QVERIFY(rig.nextKinds().count("preload") > fewer);
    }

    void aSmallWindowOffloadsUnderAnyStrategy()
    {
        Rig rig("eager");
        const QString longReport = QString(" dog").repeated(1400);
        rig.play({reading("a.txt"), delegating(), saying(longReport), reading("b.txt")});
        rig.setup().seat.profile.window = 2400;
        QCOMPARE(rig.nextKinds().count("pointer"), 2);
        QCOMPARE(rig.run({reading("c.txt"), reading("d.txt"), saying()}), "answered");
        QVERIFY(rig.figures().window <= 1800);
    }

    void aWindowTooSmallLosesNothing()
    {
        Rig rig;
        rig.play({reading("a.txt")});
        rig.setup().seat.profile.window = 300;
        QCOMPARE(std::get<Reason>(rig.session.preview()).rule, Rule::WindowTooSmall);
        QCOMPARE(rig.run({saying()}), "window_too_small");
        rig.setup().seat.profile.window = 30'000;
        QCOMPARE(rig.nextKinds(), "instructions user tool_call result");
        QCOMPARE(rig.run(), "answered");
    }

    void editsChangeTheNextRequestAndCanBeUndone()
    {
        Rig rig;
        rig.play({replying({textPart("Two at once."), readCall("a.txt"), readCall("b.txt")}), reading("c.txt")});
        const Request original = nextRequest(rig);
        const QString rest = "tool_call tool_call result result tool_call result";
        const auto after = [&](const Result<>& done) {
            const QString kinds = done ? rig.nextKinds() : done.error().message;
            if (done && nextRequest(rig) == original)
                return QString("no change");
            must(undoEdit(rig.journal()));
            return nextRequest(rig) == original ? kinds : QString("not undone");
        };
        const auto editing = [&](BlockKind kind, BlockEdit edit, int nth = 0) {
            return after(rig.edit(rig.next(kind, nth), edit));
        };

        QCOMPARE(editing(BlockKind::Result, BlockEdit::Offload),
                 "instructions user assistant tool_call tool_call pointer result tool_call result");
        QCOMPARE(editing(BlockKind::Result, BlockEdit::Drop), "instructions user assistant " + rest);
        QCOMPARE(editing(BlockKind::ToolCall, BlockEdit::Drop),
                 "instructions user assistant tool_call result tool_call result");
        QCOMPARE(editing(BlockKind::ToolCall, BlockEdit::Drop, 2),
                 "instructions user assistant tool_call tool_call result result");
        QCOMPARE(editing(BlockKind::Assistant, BlockEdit::Drop), "instructions user " + rest);
        QCOMPARE(editing(BlockKind::Instructions, BlockEdit::Drop), "user assistant " + rest);
        QCOMPARE(editing(BlockKind::Instructions, BlockEdit::Offload), "pointer user assistant " + rest);
        QCOMPARE(editing(BlockKind::Tools, BlockEdit::Drop), "instructions user assistant " + rest);
        QCOMPARE(after(setSystemPrompt(rig.journal(), "Be brief.")), "instructions user assistant " + rest);
        QCOMPARE(after(addText(rig.journal(), "A log.")), "instructions user assistant " + rest + " preload");
        QCOMPARE(after(addFile(rig.journal(), rig.session.workspace(), {"d.txt"})),
                 "instructions user assistant " + rest + " preload");
        VERIFY_CONTAINS(errorOf(undoEdit(rig.journal())), "no edit to undo");
    }

    void editsAreRecordedAndPriced()
    {
        Rig rig;
        rig.play({reading("a.txt"), reading("b.txt")});
        const EditTarget result = rig.next(BlockKind::Result);
        must(rig.edit(result, BlockEdit::Drop));
        rig.play({reading("c.txt")});
        const CallFigures dropped = rig.figures();
        QVERIFY(dropped.movedIn > 0 && dropped.movedIn < 20);
        QCOMPARE(rig.report()["calls"].at(2)["decisions"].at(0)["rule"].string(), "user_dropped");

        must(rig.edit(result, BlockEdit::Restore));
        must(rig.edit(rig.next(BlockKind::Result, 2), BlockEdit::Pin));
        rig.play({saying()});
        QCOMPARE(rig.figures().movedIn, dropped.movedOut);
        QCOMPARE(rig.figures().movedOut, dropped.movedIn);
    }

    void editsThatMakeNoSenseAreRefused()
    {
        Rig rig;
        const Workspace& workspace = rig.session.workspace();
        VERIFY_CONTAINS(errorOf(rig.edit(rig.next(BlockKind::User), BlockEdit::Drop)), "does not apply");
        VERIFY_CONTAINS(errorOf(rig.edit(rig.next(BlockKind::System), BlockEdit::Offload)), "does not apply");
        VERIFY_CONTAINS(errorOf(rig.edit(rig.next(BlockKind::Instructions), BlockEdit::Restore)), "does not apply");
        VERIFY_CONTAINS(errorOf(addFile(rig.journal(), workspace, {"../a.txt"})), "not among");
        VERIFY_CONTAINS(errorOf(addFile(rig.journal(), workspace, {"a.txt", 41, 50})), "has 40 lines");
        VERIFY_CONTAINS(errorOf(setSystemPrompt(rig.journal(), " ")), "empty");
        QCOMPARE(rig.trace().history.size(), 1);

        must(addFile(rig.journal(), workspace, {"a.txt", 39, 99}));
        QVERIFY(rig.next(BlockKind::Preload).block.origin.files == (std::vector<FileSpan>{{"a.txt", 39, 40, 40}}));
        QCOMPARE(rig.next(BlockKind::Preload).block.content.bytes().count("猫"), 2);
    }
};

WORKSET_TEST(WindowTest)
#include "window_test.moc"
