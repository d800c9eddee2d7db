#include "core/retrieval/catalogue/catalogue.h"
#include "tests/catalogue/catalogue_rig.h"

#include <QStringEncoder>

using namespace workset;
using namespace workset::testing;

class AdmissionTest : public QObject {
    Q_OBJECT
private slots:
    void anEmptyCatalogueCostsNothing()
    {
        Rig with("hybrid");
        with.run({saying()});
        with.setup().strategy.catalogue.reset();
        with.journal().forkAt(CallId{0});
        with.run({saying()});
        QVERIFY(with.model->requests.at(0) == with.model->requests.at(1));
    }

    void aSkillEntersInThreeLevels()
    {
        CatalogueRig rig;
        rig.talk("Look.");
        VERIFY_CONTAINS(rig.sent(), "- pdf: Fill in PDF forms\n");
        for (const char* absent : {"Flatten", "deploy", "tone"})
            QVERIFY(!rig.sent().contains(QString::fromUtf8(absent)));
        const Block body = rig.resultOf(loading("pdf"));
        QCOMPARE(body.content.bytes(), "<skill name=\"pdf\">\nFlatten $ARGUMENTS last.\n[Its files, which load gives: "
                                       "notes/fields.md]\n</skill>\n");
        QVERIFY(body.origin.files == (std::vector<FileSpan>{{".claude/skills/pdf/SKILL.md", 4, 4, 4}}));
        QCOMPARE(describe(body.why), "the model loaded it in call 2");
        QCOMPARE(rig.textFrom(loading("pdf")), "pdf is already loaded above.");
        QCOMPARE(rig.textFrom(calling("load", "{'name': 'pdf', 'file': './notes/fields.md'}")), "Fields have names.\n");
        for (const char* file : {".env", "../../../a.txt", "../deploy/SKILL.md"})
            VERIFY_CONTAINS(rig.textFrom(calling("load", "{'name': 'pdf', 'file': '" + QByteArray(file) + "'}")),
                            "has no file");
        VERIFY_CONTAINS(rig.textFrom(loading("deploy")), "Only the user");
    }

    void aToolsNameDoesNotOpenAUsersSkill()
    {
        CatalogueRig rig;
        rig.write(".claude/skills/explore/SKILL.md", "---\ndisable-model-invocation: true\n---\nMine.\n");
        VERIFY_CONTAINS(rig.textFrom(loading("explore")), "Only the user");
    }

    void linkedSkillsAndRulesInFoldersAreFound()
    {
        const ScratchFolder folder{{"far/SKILL.md", "Outside."},
                                   {"app/skills/near/SKILL.md", "Inside."},
                                   {"app/.claude/skills/own/SKILL.md", "Own."},
                                   {"app/.cursor/rules/sql/RULE.md", "---\nalwaysApply: false\n---\nBind."}};
        for (const QString& target : QStringList{"app/skills/near", "far", "gone"})
            QVERIFY(QFile::link(folder.path(target), folder.path("app/.claude/skills/" + target.right(3))));
        const Catalogue catalogue =
            Catalogue::read(must(Workspace::open(folder.path("app"))), {".cursor/rules"}, false);
        QStringList names;
        for (const CatalogueEntry& entry : catalogue.entries())
            names += entry.name;
        QCOMPARE(names.join(u' '), "own near sql");
    }

    void aLongSkillComesInPages()
    {
        CatalogueRig rig;
        rig.setup().strategy.tools.limits.resultBytes = 4000;
        VERIFY_CONTAINS(rig.textFrom(loading("release")), "35 lines left out. Continue with offset=66.]\n</skill>");
        const Block rest = rig.resultOf(calling("load", "{'name': 'release', 'offset': 66}"));
        QVERIFY(rest.origin.files == (std::vector<FileSpan>{{".agents/skills/ops/release/SKILL.md", 70, 104, 104}}));
    }

    void aSearchRecordsWhatMissedTheCut()
    {
        CatalogueRig rig;
        rig.rule().results = 1;
        const Block result = rig.resultOf(calling("load", "{'query': 'pdf forms for a database'}"));
        QVERIFY(result.content.bytes().startsWith("skill pdf: Fill in PDF forms\n[1 of 3"));
        const std::vector<RankedCandidate> candidates = result.retrieval.value_or(Retrieval()).candidates;
        QVERIFY(candidates.size() >= 2 && candidates[0].madeTheCut && !candidates[1].madeTheCut);
        QCOMPARE(candidates[1].name, "sql");
    }

    void theStrategyDrawsTheLine()
    {
        const auto loadedUnder = [](const std::function<void(CatalogueRule&)>& change) {
            CatalogueRig rig;
            change(rig.rule());
            rig.talk("Look.");
            QStringList names;
            for (const auto& match : QRegularExpression("<(?:skill|policy) name=\"(\\w+)").globalMatch(rig.sent()))
                names += match.captured(1);
            return names.join(u' ');
        };
        QCOMPARE(loadedUnder([](CatalogueRule&) {}), "");
        QCOMPARE(loadedUnder([](CatalogueRule& rule) { rule.skills = Admission::Always; }), "pdf release");
        QCOMPARE(loadedUnder([](CatalogueRule& rule) { rule.alwaysLoad = {"rel*", "tone"}; }), "tone release");
        QCOMPARE(loadedUnder([](CatalogueRule& rule) {
                     rule.skills = rule.policies = Admission::ByShare;
                     rule.share = 0.002;
                 }),
                 "sql");
    }

    void onlyTheStarIsAWildcardInAName()
    {
        QVERIFY(matchesAnyName({"mcp__*"}, "mcp__git/log"));
        QVERIFY(matchesAnyName({"[draft*"}, "[draft] notes"));
        QVERIFY(!matchesAnyName({"[dr]*", "r?a*", "r.a*", "ea*"}, "read"));
        QVERIFY(!allowsTool({"![draft*"}, "[draft] notes"));
    }

    void theListingKeepsToItsBudget()
    {
        CatalogueRig rig;
        for (int i = 0; i < 60; ++i)
            rig.folder.write(QString(".claude/skills/chore-%1/SKILL.md").arg(i),
                             QByteArray("Sweep the floor well. ").repeated(10));
        rig.session.planner().refresh(rig.workspace());
        rig.setup().seat.profile.window = 100000;
        for (const auto& [budget, sign] : {std::pair(5000, "well.\n- chore-1:"), std::pair(1500, "…\n- chore-1:"),
                                           std::pair(400, "chore-9, pdf"), std::pair(100, "to be found by a query")}) {
            rig.rule().listingShare = budget / 100000.0;
            rig.talk("Look.");
            const QString listing = rig.sent().section("<catalogue>", 1).section("</catalogue>", 0, 0);
            VERIFY_CONTAINS(listing, QString::fromUtf8(sign));
            QVERIFY(Meter(rig.setup().seat.profile.tokens).of(Content::text(listing)) <= budget);
        }
    }

    void theUserCallsForEntriesByName()
    {
        CatalogueRig rig;
        rig.talk("/deploy now", {reading("a.txt")});
        QCOMPARE(rig.sent().count("Push the button."), 1);
        rig.talk("/pdf a.pdf");
        rig.talk("/pdf b.pdf", {reading("a.txt")});
        rig.talk("/deploy again, and mail bob@sql or see @tone.");
        QCOMPARE(rig.sent().count("Flatten a.pdf last") + rig.sent().count("Flatten b.pdf last"), 2);
        QCOMPARE(rig.sent().count("Push the button."), 1);
        QVERIFY(rig.sent().contains("Be brief.") && !rig.sent().contains("Bind every"));
        rig.talk("/usr/bin is where?");
        QCOMPARE(rig.warnings(), "[]");
        rig.talk("/pfd");
        VERIFY_CONTAINS(rig.warnings(), "/pfd was not loaded");
        QCOMPARE(withArguments("$0 and $ARGUMENTS[1] for $1.50, not $5", "x \"y $0\""), "x and y $0 for $1.50, not $5");
    }

    void aToggleAdmitsWhatTheTaskCalledFor()
    {
        CatalogueRig rig("jit");
        VERIFY_OK(rig.session.say("/pdf a.pdf"));
        rig.model->queue = {reading("a.txt"), loading("sql"), saying()};
        rig.session.step();
        QVERIFY(!rig.sent().contains("Flatten"));
        rig.setup().strategy = preset("hybrid");
        rig.session.step();
        rig.setup().strategy = preset("jit");
        rig.session.run();
        QVERIFY(rig.sent().count("Flatten a.pdf") == 1 && rig.sent().contains("Bind every") &&
                !rig.sent().contains("<catalogue>"));
    }

    void theBestEntryIsAdmittedUnasked()
    {
        CatalogueRig rig;
        rig.rule().admitTop = 1;
        rig.talk("Which database queries are slow?", {reading("a.txt")});
        rig.talk("And the other queries?");
        QCOMPARE(rig.sent().count("Bind every"), 1);
        const Block block = rig.trace().blocks[rig.session.journal().history(mainAgent).turns[0].input.back().original];
        QCOMPARE(describe(block.why), "ranked 1 of 3 in the catalogue for your message");
        QVERIFY(block.retrieval);
    }

    void whatWasInUseComesBackAfterACompaction_data()
    {
        QTest::addColumn<int>("total");
        QTest::newRow("capped") << 25000;
        QTest::newRow("none") << 0;
    }
    void whatWasInUseComesBackAfterACompaction()
    {
        QFETCH(int, total);
        CatalogueRig rig;
        rig.setup().seat.profile.window = 16000;
        rig.setup().seat.profile.maxOutput = 1000;
        rig.setup().strategy.pressure.compact->at = 0.4;
        rig.setup().limits.maxRepeats = 100;
        rig.rule().returnTokens = 400;
        rig.rule().returnTotal = total;
        rig.talk("/pdf a.pdf", {loading("release")});
        for (size_t folds = 1; folds <= 2; ++folds) {
            for (int i = 0; i < 9 && rig.session.journal().history(mainAgent).folds.size() < folds; ++i)
                rig.talk("More.", {reading("a.txt")});
            QCOMPARE(rig.session.journal().history(mainAgent).folds.size(), folds);
            QCOMPARE(rig.sent().count("<skill name=\"pdf\">\nFlatten a.pdf"), total > 0);
            QCOMPARE(rig.sent().count("<skill name=\"release\">\n"), total > 0);
            QCOMPARE(rig.sent().count(".]\n</skill>"), total > 0);
        }
        QCOMPARE(rig.textFrom(loading("release")).count("before tagging"), 100);
    }

    void filesAreReadAsPeopleSaveThem()
    {
        const QString text = "---\r\nname: 表 格\r\ndescription: Use when: tables\r\n---\r\nSum them.";
        const ScratchFolder folder{{".claude/skills/a/SKILL.md",
                                    QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)},
                                   {".agents/skills/a/SKILL.md", "\xEF\xBB\xBF" + text.toUtf8()},
                                   {".claude/skills/bare/skill.md", "# Title\n\nFirst words.\n"},
                                   {".agents/skills/bare/SKILL.md", "Other words.\n"},
                                   {".claude/skills/empty/SKILL.md", "---\nname: e\n---\n"},
                                   {".claude/skills/zeros/SKILL.md", QByteArray("Sum.\0\0\0\0 Then.", 14)},
                                   {".claude/agents/bare.md", "---\ndescription: d\n---\nPrompt"},
                                   {".claude/agents/mute.md", "Prompt"}};
        const Catalogue catalogue = Catalogue::read(must(Workspace::open(folder.path())), {}, false);
        QStringList found;
        for (const CatalogueEntry& entry : catalogue.entries())
            found += entry.name + ": " + entry.description;
        QCOMPARE(found, (QStringList{"表-格: Use when: tables", "bare: First words.", "bare-subagent: d"}));
        QStringList causes;
        for (const Refusal& refusal : catalogue.refused())
            causes += refusal.cause;
        QCOMPARE(causes, (QStringList{"it holds no instructions", ".claude/skills/zeros/SKILL.md is a binary file.",
                                      ".claude/skills/bare/skill.md already has the name bare",
                                      "its front matter has no description"}));
    }

    void theHomeFolderIsOptIn()
    {
        const ScratchFolder home{{".claude/skills/mine/SKILL.md", "My own way.\n"},
                                 {".claude/skills/mine/more.md", "More.\n"},
                                 {".claude/skills/mine/id_rsa", "secret\n"}};
        const QByteArray before = qgetenv("HOME");
        const auto restore = qScopeGuard([&] { qputenv("HOME", before); });
        qputenv("HOME", home.path().toUtf8());
        CatalogueRig rig;
        QVERIFY(rig.resultOf(loading("mine")).isError);
        rig.setup().access.grants.outsideFiles = true;
        VERIFY_CONTAINS(rig.textFrom(loading("mine")), "My own way.\n[Its files, which load gives: more.md]");
        QCOMPARE(rig.textFrom(calling("load", "{'name': 'mine', 'file': 'more.md'}")), "More.\n");
    }
};

WORKSET_TEST(AdmissionTest)
#include "admission_test.moc"
