#include "tests/presets/auth_hunt.h"
#include "tests/presets/project.h"

using namespace workset;
using namespace workset::testing;

class OwnPresetTest : public QObject {
    Q_OBJECT
private slots:
    void aNewMixOfStagesIsOnlyAFile()
    {
        const ScratchFolder folder{{"mix.json", R"({
            "name": "mix",
            "preload": {
                "instructions": ["CLAUDE.md"], "hierarchy": {"import_hops": 2},
                "listing": {"style": "tree", "place": "ahead"}, "environment": {"refresh": "each_message"},
                "repo_map": {}, "chunks": {"top": 2}
            },
            "tools": {"offered": ["grep", "read", "search"]},
            "cache": {"marks": ["last"], "frozen": true}
        })"}};
        Session session = authHunt(must(loadStrategy(folder.path("mix.json"), toolNames())));
        QCOMPARE(faultsOfHunt(session), QString());
        const Trace& trace = session.journal().trace();
        QStringList rules;
        for (const Slot& slot : trace.windowOf(CallId{0}))
            rules += keyOf(trace.blocks[slot.block].why.rule);
        rules.removeDuplicates();
        QCOMPARE(rules.join(u' '), "strategy_tool system_prompt instruction_file file_list repo_map retrieved_chunk "
                                   "task environment_appended");
    }

    void compactionStartsWhereTheKeysSay_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("limit");
        QTest::newRow("free") << QByteArray(R"("at": 1, "free_tokens": 1000)") << "over 7,000";
        QTest::newRow("room") << QByteArray(R"("at": 0.5)") << "over 4,000";
        QTest::newRow("window") << QByteArray(R"("at": 0.5, "of": "window")") << "over 4,500";
    }
    void compactionStartsWhereTheKeysSay()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, limit);
        Project project(
            strategyFrom(
                R"("extends": "search-only", "pressure": {"compact": {"as": "summary", "keep_tokens": 1200, )" + keys +
                "}}"),
            {{"a", catLines()}});
        project.setup().seat.profile.window = 9000;
        project.setup().seat.profile.maxOutput = 1000;
        project.setup().limits.maxRepeats = 100;
        do
            project.read("a");
        while (!project.trace().calls[project.lastCall()].followsCompaction);
        VERIFY_CONTAINS(describe(project.blocks(BlockKind::Summary).at(0).why), limit);
        // Two calls were kept, and one has come since.
        QCOMPARE(project.blocks(BlockKind::Result).size(), 3U);
        QVERIFY(!project.text(BlockKind::Summary).contains("restore"));
    }

    void withoutRestoreAPointerSaysToRepeatTheCall()
    {
        Project project(preset("search-only"), {{"a", catLines().repeated(3)}});
        project.read("a");
        project.setup().seat.profile.window = 1500;
        QVERIFY(project.text(BlockKind::Pointer).endsWith(" tokens. Repeat the call to see it again.]"));
    }
};

WORKSET_TEST(OwnPresetTest)
#include "own_preset_test.moc"
