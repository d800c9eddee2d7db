#include "tests/agent/rig.h"

using namespace workset;
using namespace workset::testing;

class RepoMapRunTest : public QObject {
    Q_OBJECT

    struct MappedRig : Rig {
        explicit MappedRig(MapRefresh refresh) : Rig("repo-map")
        {
            folder.write("cat.py", "def purr():\n    feed()\n");
            folder.write("food.py", "def feed():\n    buy()\n");
            Setup chosen = setup();
            chosen.strategy.preload.repoMap->refresh = refresh;
            session = Session(must(Workspace::open(folder.path())), chosen);
            must(session.say("Find the cat."));
        }

        Block mapAfter(const Exchange& reply)
        {
            play({reply});
            return mapIn(preview().trace);
        }

        static Block mapIn(const Trace& trace)
        {
            for (const Slot& slot : trace.windowOf(trace.calls.lastId())) {
                if (trace.blocks[slot.block].why.rule == Rule::RepoMap)
                    return trace.blocks[slot.block];
            }
            qFatal("the request has no map");
        }
    };

    static Exchange peeking() { return replying({toolCallPart("read", R"({"path": "cat.py", "limit": 1})")}); }

private slots:
    void theMapIsPreloadedWithItsRanksAndKeepsTheCache()
    {
        MappedRig rig(MapRefresh::Auto);
        const Block previewed = MappedRig::mapIn(rig.preview().trace);
        rig.play({peeking()});
        QCOMPARE(MappedRig::mapIn(rig.trace()), previewed);
        QCOMPARE(previewed.retrieval->candidates.front().name, "feed");
        QVERIFY(std::ranges::count(previewed.origin.files, FileSpan{"food.py", 1, 1, 2}) == 1);
        QCOMPARE(rig.mapAfter(peeking()), previewed);
    }

    void refreshDecidesWhatChangesTheMap_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::newRow("always") << "disk words file";
        QTest::newRow("auto") << "words file";
        QTest::newRow("files") << "file";
        QTest::newRow("manual") << "";
    }

    void refreshDecidesWhatChangesTheMap()
    {
        MappedRig rig(*fromKey<MapRefresh>(QTest::currentDataTag()));
        Block last = rig.mapAfter(peeking());
        QStringList changes;
        const auto note = [&](const QString& cause, const Block& map) {
            if (std::exchange(last, map) != map)
                changes += cause;
        };
        rig.folder.write("food.py", "def feed(hungrily):\n    buy()\n");
        note("disk", rig.mapAfter(saying()));
        must(rig.session.say("And purr?"));
        note("words", rig.mapAfter(peeking()));
        note("file", rig.mapAfter(reading("cat.py")));
        QTEST(changes.join(u' '), "changes");
    }

    void aFileThatIsWholeInTheWindowLeavesTheMap()
    {
        MappedRig rig(MapRefresh::Auto);
        const Block before = rig.mapAfter(peeking());
        const Block after = rig.mapAfter(reading("cat.py"));
        VERIFY_CONTAINS(before.content.bytes(), "cat.py");
        QVERIFY(!after.content.bytes().contains("cat.py"));
        QCOMPARE(before.why, (Reason{Rule::RepoMap, {8192}}));
        QCOMPARE(after.why, (Reason{Rule::RepoMap, {4096}}));
        must(rig.edit(rig.next(BlockKind::Result, 1), BlockEdit::Drop));
        QCOMPARE(MappedRig::mapIn(rig.preview().trace).content, before.content);
    }
};

WORKSET_TEST(RepoMapRunTest)
#include "repo_map_test.moc"
