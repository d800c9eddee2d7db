#include "core/context/strategy.h"
#include "tests/support/testing.h"

using namespace workset;
using namespace workset::testing;

namespace {

const QStringList knownTools{"glob", "list", "grep", "read", "restore", "explore", "notes", "search", "tiers", "shell"};

} // namespace

class StrategyTest : public QObject {
    Q_OBJECT
private slots:
    void presetsLoadAndSurviveATrace()
    {
        for (const QString& name : presetNames()) {
            const Strategy preset = must(loadStrategy(name, knownTools));
            QCOMPARE(preset.name, name);
            QCOMPARE(documentOf(must(strategyOf(documentOf(preset), knownTools))), documentOf(preset));
        }
        const Strategy eager = must(loadStrategy("eager", knownTools));
        const Strategy jit = must(loadStrategy("jit", knownTools));
        QCOMPARE(eager.tools.offered, jit.tools.offered);
        QCOMPARE(eager.preload.instructions, jit.preload.instructions);
        QCOMPARE(must(strategyOf(documentOf(jit), {"read"})).tools.offered, QStringList("read"));
        VERIFY_CONTAINS(errorOf(loadStrategy("lazy", knownTools)), presetNames().join(", "));
    }

    void aFileChangesOnlyWhatItNames()
    {
        const ScratchFolder folder{
            {"s.json", R"({"name": "s", "extends": "jit", "tools": {"limits": {"read_lines": 9}}})"}};
        const Strategy strategy = must(loadStrategy(folder.path("s.json"), knownTools));
        QCOMPARE(strategy.title, "s");
        QCOMPARE(strategy.tools.limits.readLines, 9);
        QCOMPARE(strategy.tools.offered, must(loadStrategy("jit", knownTools)).tools.offered);
        QVERIFY(strategy.pressure.offload);
    }

    void nullTakesBackWhatThePresetSet()
    {
        const Json file = must(Json::parse(R"({"name": "s", "extends": "listing", "preload": {"environment": null}})"));
        const Strategy strategy = must(strategyFromJson(file, knownTools));
        QVERIFY(strategy.preload.listing && !strategy.preload.environment);
        QVERIFY(strategy.modelledOn.isEmpty() && strategy.differences.isEmpty());
    }

    void errorsNameTheCause_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* members, const char* message) {
            QTest::newRow(message) << QString::fromUtf8(members) << QString::fromUtf8(message);
        };
        row(R"("name": "s",)", "line 1");
        row(R"("name": " ")", "name: it must not be empty");
        row(R"("name": "s", "extends": "lazy")",
            qUtf8Printable("extends: expected one of " + presetNames().join(", ") + ", found “lazy”"));
        row(R"("name": "s", "extends": 5)", "found “5”");
        row(R"("name": "s", "preload": {"instructions": ["a/../../x.md"]})", "preload.instructions: expected a path");
        row(R"("name": "s", "preload": {"hierarchy": {"rules": ["."]}})", "preload.hierarchy.rules: expected a path");
        row(R"("name": "s", "preload": {"hierarchy": {"home": ["/x.md"]}})", "preload.hierarchy.home: expected a path");
        row(R"("name": "s", "prompt": "../cards")", "prompt: expected one of ");
        row(R"("name": "s", "preload": {"listing": {"closed": ["[z-a]"]}})", "preload.listing.closed: ");
        row(R"("name": "s", "preload": {"environment": {"lines": ["moon"]}})", "open_tabs, time, date");
        row(R"("name": "s", "catalogue": {"deferred_tools": ["bash"]})", "catalogue.deferred_tools: expected one of");
        row(R"("name": "s", "preload": {"file": "none"})", "preload.file: unknown key");
        row(R"("name": "s", "preload": {"files": "all"})", "none, by_path, smallest_first");
        row(R"("name": "s", "tools": {"offered": ["bash"]})", "found “bash”");
        row(R"("name": "s", "tools": {"limits": {"read_lines": 0}})", "tools.limits.read_lines");
        row(R"("name": "s", "pressure": {"offload": {}})", "unless tools.offered has restore");
        row(R"("name": "s", "pressure": {"compact": {}})", "pressure.compact: the model could not follow");
        row(R"("name": "s", "pressure": {"provider": {}})", "it needs clear_results_at");
        row(R"("name": "s", "notes": {"recite_every": 0})", "notes.recite_every");
        row(R"("name": "s", "cache": {"marks": ["tools", "system", "instructions", "preload", "last"]})",
            "at most four");
    }
    void errorsNameTheCause()
    {
        QFETCH(QString, members);
        QFETCH(QString, message);
        const ScratchFolder folder{{"s.json", '{' + members.toUtf8() + '}'}};
        const QString error = errorOf(loadStrategy(folder.path("s.json"), knownTools));
        QVERIFY2(error.startsWith(folder.path("s.json")) && error.contains(message), qPrintable(error));
    }

    void errorsNameTheLine()
    {
        const ScratchFolder folder{{"s.json", "{\"name\": \"s\",\n\n\"tools\": {\n\"offered\": [\"bash\"]}}"}};
        VERIFY_CONTAINS(errorOf(loadStrategy(folder.path("s.json"), knownTools)), "s.json:4: tools.offered: ");
    }

    void limitsShrinkWithTheWindowAndNeverGrow()
    {
        const Strategy jit = must(loadStrategy("jit", knownTools));
        QCOMPARE(documentOf(jit.scaledTo(1'000'000)), documentOf(jit));
        const Strategy small = jit.scaledTo(3000);
        QCOMPARE(small.tools.limits.resultBytes, 3000);
        QCOMPARE(small.tools.limits.readLines, 75);
        QCOMPARE(small.pressure.offload->budget, 1500);
        QCOMPARE(small.subagent.reportTokens, 750);
        QVERIFY(jit.scaledTo(0).tools.limits.grepResults > 0);
    }
};

WORKSET_TEST(StrategyTest)
#include "strategy_test.moc"
