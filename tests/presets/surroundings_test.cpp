#include "core/context/file_list.h"
#include "tests/presets/project.h"

#include <QProcess>

using namespace workset;
using namespace workset::testing;

namespace {

QByteArray listOf(QStringList paths, const ListingRule& rule, qsizetype count)
{
    paths.sort();
    std::vector<FileEntry> files;
    for (const QString& path : paths)
        files.push_back({path});
    return FileList(files, rule).block(count, Rule::FileList).content.bytes();
}

Strategy withEnvironment(const QByteArray& place, const QByteArray& refresh, const QByteArray& line = "time")
{
    return strategyFrom(R"("extends": "jit", "preload": {"environment": {"lines": [")" + line + R"("], "place": ")" +
                        place + R"(", "refresh": ")" + refresh + "\"}}");
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT
private slots:
    void theCutIsBreadthFirstAndTheOrderNatural()
    {
        const QStringList paths{".ci/run", "a/deep/x", "a/v10", "a/v9", "a-b", "B", "c/y", "c/z"};
        QCOMPARE(listOf(paths, {.closed = {".*"}}, 9),
                 "<listing entries=\"9\" of=\"11\">\n.ci/\na/\na/deep/\na/v9\na/v10\na-b\nB\nc/\nc/y\n"
                 "[2 more entries are not shown.]\n</listing>\n");
        QCOMPARE(
            listOf(paths, {.style = ListingStyle::Tree, .closed = {".*"}}, 9),
            "<listing style=\"tree\" entries=\"9\" of=\"11\">\na-b\nB\n.ci/\n  ...\na/\n  v9\n  v10\n  deep/\n    ...\n"
            "c/\n  y\n  ...\n[2 more entries are not shown.]\n</listing>\n");
    }

    void theCapIsAParameterAndTheWindowALimit()
    {
        const ScratchFolder folder;
        for (int i = 0; i < 1000; ++i)
            folder.write(QString("file%1.txt").arg(i), "x");
        Project project(preset("listing"), {{"a", "a"}});
        project.session = Session(must(Workspace::open(folder.path())), project.setup());
        const auto shown = [&] { return project.blocks(BlockKind::Preload).front().origin.files.size(); };
        QCOMPARE(shown(), 200U);
        project.setup().strategy.preload.listing->maxEntries = 0;
        QCOMPARE(shown(), 1000U);
        project.setup().seat.profile.window = 4000;
        QVERIFY(shown() > 100 && shown() < 500);
    }

    void clinesListIsSentOnceAndItsEnvironmentEachTime()
    {
        Project project(preset("listing"), {{"a.txt", catLines().repeated(3)}, {"b.txt", "b"}, {".env", "K=1"}});
        project.setup().access.openTabs = {".env", "b.txt"};
        project.read("a.txt");
        project.folder.write("new.txt", "new");
        project.read("b.txt");
        QVERIFY(!project.brokeCache());
        QCOMPARE(project.labels(BlockKind::Preload), "file list, environment, environment, environment");
        QCOMPARE(project.blocks(BlockKind::Preload)[1].content.bytes(),
                 "<environment>\nOpen tabs: b.txt\nTime: 2026-01-01T09:00:00Z\n</environment>\n");

        const Tokens used = project.session.journal().snapshot().figures[project.lastCall()].window;
        project.setup().seat.profile.window = used * 8 / 5;
        VERIFY_CONTAINS(project.text(BlockKind::Preload),
                        QString("Window usage: %1 of %2 tokens (62%)").arg(used).arg(used * 8 / 5).toUtf8());
        project.setup().seat.profile.window = 200000;

        project.readUntilCompacted("a.txt");
        QCOMPARE(project.labels(BlockKind::Preload), "file list, environment, environment, environment");
        QVERIFY(!project.text(BlockKind::Preload).contains("new.txt"));
    }

    void aRefreshedListFollowsTheFolder()
    {
        Project project(preset("listing"), {{"a.txt", "a"}, {"b.txt", "b"}});
        project.setup().strategy.preload.environment.reset();
        project.setup().strategy.preload.listing->refresh = SupplyRefresh::OnChange;
        project.read("a.txt");
        project.read("b.txt");
        QCOMPARE(project.labels(BlockKind::Preload), "file list");
        project.folder.write("new.txt", "fresh");
        project.read("new.txt");
        QCOMPARE(project.labels(BlockKind::Preload), "file list, file list");
        VERIFY_CONTAINS(project.text(BlockKind::Result), "fresh");
    }

    void placeAndRefreshDecideWhatBreaksTheCache_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QByteArray>("refresh");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<int>("blocks");
        QTest::addColumn<int>("breaks");
        const auto row = [](const char* place, const char* refresh, const char* line, int blocks, int breaks) {
            QTest::addRow("%s %s %s", place, refresh, line)
                << QByteArray(place) << QByteArray(refresh) << QByteArray(line) << blocks << breaks;
        };
        row("after_message", "once", "time", 1, 0);
        row("after_message", "on_change", "date", 1, 0);
        row("after_message", "each_message", "time", 2, 0);
        row("after_message", "each_call", "date", 5, 0);
        row("ahead", "once", "time", 1, 0);
        row("ahead", "each_message", "time", 1, 1);
        row("ahead", "each_call", "time", 1, 3);
    }
    void placeAndRefreshDecideWhatBreaksTheCache()
    {
        QFETCH(QByteArray, place);
        QFETCH(QByteArray, refresh);
        QFETCH(QByteArray, line);
        Project project(withEnvironment(place, refresh, line),
                        {{"CLAUDE.md", catLines().repeated(12)}, {"a", "a"}, {"b", "b"}, {"c", "c"}});
        project.read("a");
        int breaks = 0;
        for (const QByteArray& path : QByteArrayList{"b", "c", "a"}) {
            if (path == "c")
                must(project.session.say("And the dog?"));
            project.read(path);
            breaks += project.brokeCache();
        }
        QTEST(int(project.blocks(BlockKind::Preload).size()), "blocks");
        QTEST(breaks, "breaks");
    }

    void gitStateIsTheBranchAndCommit()
    {
        Project project(withEnvironment("ahead", "once", "git"), {{"a", "a"}});
        VERIFY_CONTAINS(project.text(BlockKind::Preload), "Git: not a repository\n");
        const auto git = [&](const QStringList& arguments) {
            QProcess process;
            process.start(
                "git", QStringList{"-C", project.folder.path(), "-c", "user.name=A", "-c", "user.email=a@example.org"} +
                           arguments);
            process.waitForFinished();
            return process.readAllStandardOutput();
        };
        git({"init", "-b", "topic"});
        VERIFY_CONTAINS(project.text(BlockKind::Preload), "Git: no commits yet\n");
        git({"commit", "--allow-empty", "-m", "Start"});
        VERIFY_CONTAINS(project.text(BlockKind::Preload),
                        "Git: branch topic at " + git({"rev-parse", "--short=7", "HEAD"}));
    }
};

WORKSET_TEST(SurroundingsTest)
#include "surroundings_test.moc"
