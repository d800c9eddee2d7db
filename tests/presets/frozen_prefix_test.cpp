#include "tests/presets/project.h"

using namespace workset;
using namespace workset::testing;

namespace {

struct FrozenProject : Project {
    FrozenProject()
        : Project(preset("stable-prefix"), {{"AGENTS.md", "Old rules.\n" + catLines().repeated(12)},
                                            {"a", catLines()},
                                            {"b", catLines()},
                                            {"c", "c"}})
    {
        read("a");
        read("b");
    }

    void edit(BlockKind kind, int nth, BlockEdit edit)
    {
        const Trace ahead = std::get<Snapshot>(session.preview()).trace;
        for (const Slot& slot : ahead.windowOf(ahead.calls.lastId())) {
            if (ahead.blocks[slot.block].kind == kind && nth-- == 0)
                must(editBlock(session.journal(), editTarget(ahead, session.journal().history(mainAgent), slot.block),
                               edit, Meter(setup().seat.profile.tokens)));
        }
    }

    void change(const QString& what)
    {
        if (what == "System prompt")
            must(setSystemPrompt(session.journal(), "Be brief."));
        else if (what == "AGENTS.md")
            folder.write("AGENTS.md", "New rules.");
        else if (what == "history")
            setup().strategy = setup().strategy.adjusted({}, true);
        else if (what == "glob")
            edit(BlockKind::Tools, 0, BlockEdit::Drop);
        else
            edit(BlockKind::Result, 0, BlockEdit::Offload);
    }

    bool extendsTheCallBefore()
    {
        const std::vector<Slot> before = trace().windowOf(trace().calls[lastCall()].parent);
        return std::ranges::mismatch(before, trace().windowOf(lastCall())).in1 == before.end() && !brokeCache();
    }
};

} // namespace

class FrozenPrefixTest : public QObject {
    Q_OBJECT
private slots:
    void aChangeWaitsUntilAnotherStrategy_data()
    {
        QTest::addColumn<QString>("what");
        for (const char* what : {"System prompt", "AGENTS.md", "history", "glob", "read a · lines 1-40 of 40"})
            QTest::newRow(what) << QString::fromUtf8(what);
    }
    void aChangeWaitsUntilAnotherStrategy()
    {
        QFETCH(QString, what);
        FrozenProject project;
        project.change(what);
        for (const char* path : {"c", "a"}) {
            QCOMPARE(project.decisions(), describe({Rule::ChangeWaits, {what}}));
            project.read(path);
            QVERIFY(project.extendsTheCallBefore());
        }
        QCOMPARE(std::ranges::count(project.trace().events, Reason{Rule::ChangeWaits, {what}}, &Event::why), 1);
        project.setup().strategy.name = "another";
        project.read("b");
        QVERIFY(!project.extendsTheCallBefore());
    }

    void aCompactionRebuildsTheTiers()
    {
        FrozenProject project;
        project.change("System prompt");
        project.change("AGENTS.md");
        const QByteArray time = project.text(BlockKind::Preload);
        project.readUntilCompacted("b");
        QCOMPARE(project.text(BlockKind::System), "Be brief.");
        VERIFY_CONTAINS(project.text(BlockKind::Instructions), "New rules.");
        QVERIFY(project.text(BlockKind::Preload) != time);
        QCOMPARE(std::ranges::count(project.trace().calls[project.lastCall()].decisions, Rule::StableTier,
                                    [](const Decision& decision) { return decision.why.rule; }),
                 3);
        QCOMPARE(project.decisions(), "");
    }

    void whatWasNotSentYetCanBeEdited()
    {
        FrozenProject project;
        project.change("System prompt");
        project.edit(BlockKind::Result, 1, BlockEdit::Drop);
        must(addText(project.session.journal(), "A log."));
        VERIFY_CONTAINS(project.text(BlockKind::Result), "[removed by the user]");
        VERIFY_CONTAINS(project.text(BlockKind::Preload), "A log.");
        VERIFY_CONTAINS(project.decisions(), "you dropped it");
        project.read("c");
        QVERIFY(project.extendsTheCallBefore());
    }

    void aFullWindowLetsGo()
    {
        FrozenProject project;
        project.setup().strategy.pressure.compact.reset();
        project.setup().seat.profile.window = 16000;
        project.setup().limits.maxRepeats = 100;
        project.read("c");
        project.change("AGENTS.md");
        while (project.decisions().contains("so it waits"))
            project.read("a");
        VERIFY_CONTAINS(project.decisions(), "the changes that waited take effect");
        VERIFY_CONTAINS(project.text(BlockKind::Instructions), "New rules.");
    }
};

WORKSET_TEST(FrozenPrefixTest)
#include "frozen_prefix_test.moc"
