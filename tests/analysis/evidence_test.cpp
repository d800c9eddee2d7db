#include "core/analysis/answer.h"
#include "core/analysis/coverage.h"
#include "core/analysis/search.h"
#include "tests/analysis/trace_builder.h"

#include <QHash>

using namespace workset;
using namespace workset::testing;

namespace {

std::vector<FileEntry> citableFiles()
{
    return {{"Makefile"},   {"build"},        {"docs/my notes.md"}, {"index.js"},     {"lib/util.py"},
            {"src/app.ts"}, {"src/a/mod.rs"}, {"src/b/mod.rs"},     {"文档/说明.md"}, {"web/[id]/page.tsx"}};
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT
private slots:
    void citations_data()
    {
        QTest::addColumn<QString>("text");
        // "mention=path first-last" for each, with "?" before a path that does not exist.
        QTest::addColumn<QString>("found");
        const auto row = [](const char* text, const char* found) {
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(found);
        };
        row("See src/app.ts:12.", "src/app.ts:12=src/app.ts 12-12");
        row("`./src/app.ts:3-9`", "./src/app.ts:3-9=src/app.ts 3-9");
        row("app.ts#L4-L6 and Makefile:2", "app.ts#L4-L6=src/app.ts 4-6; Makefile:2=Makefile 2-2");
        row("in src/app.ts, lines 7–8", "src/app.ts, lines 7–8=src/app.ts 7-8");
        row("It is in src/app.ts.", "src/app.ts=src/app.ts 0-0");
        row("at run (/srv/shop/src/app.ts:12:5)", "/srv/shop/src/app.ts:12=src/app.ts 12-12");
        row("at file:///srv/index.js:2:1", "///srv/index.js:2=index.js 2-2");
        row(R"(C:\shop\src\app.ts(8,1))", R"(\shop\src\app.ts(8=src/app.ts 8-8)");
        row(R"(File "/srv/lib/util.py", line 40, in f)", R"(/srv/lib/util.py", line 40=lib/util.py 40-40)");
        row("Read docs/my notes.md:5 first", "docs/my notes.md:5=docs/my notes.md 5-5");
        row("问题在文档/说明.md：3，以及src/app.ts:9行",
            "文档/说明.md：3=文档/说明.md 3-3; src/app.ts:9=src/app.ts 9-9");
        row("见说明.md:3", "说明.md:3=文档/说明.md 3-3");
        row("web/[id]/page.tsx:1", "web/[id]/page.tsx:1=web/[id]/page.tsx 1-1");
        row("cause:src/app.ts:2", "src/app.ts:2=src/app.ts 2-2");
        row("mod.rs:1 or a/mod.rs:2", "mod.rs:1=?mod.rs 1-1; a/mod.rs:2=src/a/mod.rs 2-2");
        row("src/index.js:3", "src/index.js:3=?src/index.js 3-3");
        row("/srv/node_modules/x/index.js:3", "/srv/node_modules/x/index.js:3=?/srv/node_modules/x/index.js 3-3");
        row("https://example.com:8080/a, https://x.org/src/app.ts:3 and http://h:1/?f=app.ts", "");
        row("At 10:30:15 on localhost:3000, db.internal:5432, 127.0.0.1:80, v1.2:3", "");
        row("res.status(404), build(3), gone.ts and dummy notes.md", "");
    }
    void citations()
    {
        QFETCH(QString, text);
        QStringList found;
        for (const Citation& c : findCitations(text, citableFiles())) {
            found += QString("%1=%2%3 %4-%5")
                         .arg(text.mid(c.start, c.length), c.exists ? QString() : QString("?"), c.place.path,
                              QString::number(c.place.firstLine), QString::number(c.place.lastLine));
        }
        QTEST(found.join("; "), "found");
    }

    void linesThatNoWindowHeldAreFlagged()
    {
        TraceBuilder t;
        const auto lines = [&](int first, int last) {
            return t.block(BlockKind::Result, 5, {.files = {{"src/app.ts", first, last}}});
        };
        const CallId first = t.call({lines(1, 10)});
        t.call({lines(50, 60)}, {.status = CallStatus::Failed});
        const Content text = Content::text("Makefile, then src/app.ts:8-15 src/app.ts:20-21 src/app.ts:55 index.js:1");
        t.call({lines(11, 20)}, {.parent = first,
                                 .listing = t.recorder.intern(WorkspaceListing{.files = citableFiles()}),
                                 .reply = {t.block(BlockKind::Assistant, text)}});
        const Answer answer = answerOf(t.trace(), t.trace().callsOf(firstBranch)).value();
        std::vector<bool> seen;
        for (const Citation& citation : answer.citations)
            seen.push_back(citation.wasSeen);
        QCOMPARE(seen, (std::vector{true, false, false, false}));
        QCOMPARE(answer.files(), (QStringList{"src/app.ts", "index.js"}));
        QVERIFY(!answerOf(t.trace(), std::vector{first}));
    }

    void coverageTakesTheMostVisibleForm()
    {
        TraceBuilder t;
        const auto showing = [&](std::vector<FileSpan> files) {
            return t.block(BlockKind::Result, 5, {.files = std::move(files)});
        };
        const AgentId scout = t.recorder.add(Agent{"scout", mainAgent});
        const CallId scouting = t.call({showing({{"scouted", 1, 4, 9}, {"listed by the scout"}})}, {.agent = scout});
        const MaterialId material = t.recorder.materialFor(showing({{"out", 1, 9, 9}, {"part", 1, 30, 30}}));
        const BlockId largest = showing({{"part", 4, 12, 30}, {"whole", 3, 6, 6}});
        const CallId call = t.call({showing({{"listed"}, {"part", 1, 5, 30}, {"part", 20, 20}, {"whole", 1, 2, 6}}),
                                    largest, t.block(BlockKind::Pointer, 5, {.material = material}),
                                    t.block(BlockKind::Summary, 5, {.files = {{"scouted"}}, .subagent = scout})});

        const QHash<QString, FileCoverage> files = coverageAt(t.trace(), call);
        QCOMPARE(files.size(), 5);
        QCOMPARE(files["listed"].visibility, Visibility::PathOnly);
        QCOMPARE(files["out"].visibility, Visibility::Offloaded);
        QCOMPARE(files["whole"].visibility, Visibility::Whole);
        QCOMPARE(files["scouted"].visibility, Visibility::SubagentOnly);
        QCOMPARE(files["scouted"].call, scouting);
        QCOMPARE(files["part"].visibility, Visibility::Lines);
        QCOMPARE(files["part"].ranges, (std::vector<std::pair<int, int>>{{1, 12}, {20, 20}}));
        QCOMPARE(files["part"].block, largest);
    }

    void searchTellsWhenTheModelCouldSeeIt()
    {
        TraceBuilder t;
        const BlockId task = t.block(BlockKind::User, 3);
        const BlockId hit = t.block(BlockKind::Result, Content::text("one\nconst returnTo = '登录';\nthree"));
        const BlockId answer = t.block(BlockKind::Assistant, Content::text("RETURNTO"));
        t.call({task});
        const CallId seen = t.call({task, hit});
        const CallId last = t.call({task}, {.reply = {answer}});
        t.call({task, hit, answer}, {.status = CallStatus::Preview});

        const std::vector<Sighting> sightings = searchTrace(t.trace(), "returnto");
        QCOMPARE(sightings.size(), 2);
        QCOMPARE(sightings[0].line, 2);
        QCOMPARE(sightings[0].excerpt, "const returnTo = '登录';");
        QCOMPARE(sightings[0].seenIn, std::vector{seen});
        QVERIFY(sightings[1].seenIn.empty());
        QCOMPARE(sightings[1].writtenIn, last);
        QCOMPARE(searchTrace(t.trace(), "登录").size(), 1);
        QVERIFY(searchTrace(t.trace(), "").empty());
    }
};

WORKSET_TEST(EvidenceTest)
#include "evidence_test.moc"
