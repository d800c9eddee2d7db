#include "core/base/user_files.h"
#include "tests/presets/project.h"

using namespace workset;
using namespace workset::testing;

class InstructionsTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QDir(QDir::home().filePath(".claude")).removeRecursively(); }

    void eachHarnessChoosesItsOwnNames_data()
    {
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<QString>("loaded");
        QTest::newRow("all") << "hybrid"
                             << "../CLAUDE.md, CLAUDE.md, .claude/CLAUDE.md, CLAUDE.local.md";
        QTest::newRow("first in folder") << "codex"
                                         << "../AGENTS.md, AGENTS.override.md";
        QTest::newRow("first found") << "opencode"
                                     << "../AGENTS.md, AGENTS.md";
        QTest::newRow("root only") << "stable-prefix"
                                   << "AGENTS.override.md";
        QTest::newRow("no hierarchy") << "jit"
                                      << "CLAUDE.md";
        QTest::newRow("none") << "search-only"
                              << "";
    }
    void eachHarnessChoosesItsOwnNames()
    {
        QFETCH(QString, strategy);
        QFETCH(QString, loaded);
        Project project(preset(strategy),
                        {{".git/HEAD", "ref: refs/heads/main\n"},
                         {"AGENTS.md", "1"},
                         {"CLAUDE.md", "2"},
                         {"app/AGENTS.md", "3"},
                         {"app/AGENTS.override.md", "4"},
                         {"app/CLAUDE.md", "5"},
                         {"app/.claude/CLAUDE.md", "6"},
                         {"app/CLAUDE.local.md", "7"}},
                        "app");
        QVERIFY(!project.labels().contains(".."));
        QCOMPARE(project.decisions().contains("you have not allowed files outside"), loaded.contains(".."));
        project.setup().access.grants.outsideFiles = true;
        QCOMPARE(project.labels(), loaded);
    }

    void importsGoFourHopsAndStopAtACycle()
    {
        Project project(preset("hybrid"), {{"CLAUDE.md", "@docs/1.md, @alice and @gone.md"},
                                           {"docs/1.md", "@2.md @../CLAUDE.md"},
                                           {"docs/2.md", "@3.md"},
                                           {"docs/3.md", "@4.md"},
                                           {"docs/4.md", "@5.md"},
                                           {"docs/5.md", "Too far."}});
        QCOMPARE(project.labels(), "CLAUDE.md, docs/1.md, docs/2.md, docs/3.md, docs/4.md");
        QCOMPARE(describe(project.blocks(BlockKind::Instructions)[2].why), "imported by docs/1.md");
        QCOMPARE(project.decisions(), "docs/5.md was not loaded: it is more than 4 imports deep\n"
                                      "CLAUDE.md was not loaded: docs/1.md imports it again, in a cycle\n"
                                      "gone.md was not loaded: there is no such file");
        project.read("docs/5.md");
        project.read("docs/4.md");
        QCOMPARE(std::ranges::count(project.trace().events, EventKind::Warning, &Event::kind), 3);
    }

    void importsPassTheFilter()
    {
        must(writeFile(QDir::home().filePath(".claude/CLAUDE.md"), "@more.md @history.txt @key.md @link.md"));
        must(writeFile(QDir::home().filePath(".claude/more.md"), "Mine."));
        must(writeFile(QDir::home().filePath(".claude/history.txt"), "HIDDEN"));
        must(writeFile(QDir::home().filePath(".claude/key.md"),
                       "HIDDEN -----BEGIN PRIVATE KEY-----\n" + QByteArray(64, 'A')));
        Project project(preset("hybrid"),
                        {{"far/x.md", "HIDDEN"},
                         {"app/CLAUDE.md", "@.env @CLAUDE.local.md @../far/x.md"},
                         {"app/.env", "HIDDEN"},
                         {"app/.gitignore", "*.local.md"},
                         {"app/CLAUDE.local.md", "HIDDEN"}},
                        "app");
        QVERIFY(QFile::link(project.folder.path("far/x.md"), QDir::home().filePath(".claude/link.md")));
        QCOMPARE(project.labels(), "CLAUDE.md");
        project.setup().access.grants.outsideFiles = true;
        QCOMPARE(project.labels(), "~/.claude/CLAUDE.md, ~/.claude/more.md, CLAUDE.md");
        QVERIFY(!project.text(BlockKind::Instructions).contains("HIDDEN"));
        QCOMPARE(project.decisions(),
                 "~/.claude/history.txt was not loaded: outside the workspace, only Markdown files are read\n"
                 "~/.claude/key.md was not loaded: it holds a private key\n"
                 "~/.claude/link.md was not loaded: it leads out of its folder\n"
                 ".env was not loaded: it is a likely secret\n"
                 "CLAUDE.local.md was not loaded: it is ignored, or otherwise not among the allowed files\n"
                 "../far/x.md was not loaded: it is in neither the repository nor the home folder");
    }

    void aLinkDoesNotPassForMarkdown()
    {
        must(writeFile(QDir::home().filePath(".claude/history"), "HIDDEN"));
        QVERIFY(QFile::link("history", QDir::home().filePath(".claude/link.md")));
        Project project(preset("hybrid"), {{"CLAUDE.md", "@~/.claude/link.md, and the alias @/components"}});
        project.setup().access.grants.outsideFiles = true;
        QCOMPARE(project.labels(), "CLAUDE.md");
        QCOMPARE(project.decisions(), "~/.claude/link.md was not loaded: it is a link to a file that is not Markdown");
    }

    void rulesImportAndExclude()
    {
        must(writeFile(QDir::home().filePath(".claude/rules/mine.md"), "@../more.md"));
        must(writeFile(QDir::home().filePath(".claude/more.md"), "Mine."));
        Project project(
            strategyFrom("\"extends\": \"hybrid\", \"preload\": {\"hierarchy\": "
                         "{\"import_hops\": 1, \"rules\": [\"./.claude/rules/\"]}}"),
            {{".claude/rules/all.md", "@../../a.md @../../.env"},
             {".claude/rules/ts.md", "---\npaths: ['*.js, *.ts', '!*.test.ts']\n---\n@../../a.md @../../b.md"},
             {".env", "HIDDEN"},
             {"a.md", "a"},
             {"b.md", "b"},
             {"c.ts", "c"},
             {"c.test.ts", "c"}});
        project.setup().access.grants.outsideFiles = true;
        const QString standing = "~/.claude/rules/mine.md, ~/.claude/more.md, .claude/rules/all.md, a.md";
        project.read("c.test.ts");
        QCOMPARE(project.labels(), standing);
        QCOMPARE(project.decisions(), ".env was not loaded: it is a likely secret");
        project.read("c.ts");
        QCOMPARE(project.labels(), standing + ", .claude/rules/ts.md, b.md");
    }

    void aBinaryFileIsRefusedInWords()
    {
        const QByteArray damaged("Always.\0\0\0\0 Be brief.", 21);
        Project project(preset("hybrid"), {{"CLAUDE.md", damaged}, {".claude/rules/a.md", damaged}, {"a.txt", "a"}});
        QCOMPARE(project.labels(), "");
        VERIFY_CONTAINS(project.decisions(), "CLAUDE.md is a binary file");
        VERIFY_CONTAINS(project.decisions(), ".claude/rules/a.md is a binary file");
    }

    void aFolderNamedInLatin1HasItsInstructions()
    {
        Project project(preset("hybrid"),
                        {{"cafe/CLAUDE.md", "@more.txt"}, {"cafe/more.txt", "More."}, {"cafe/a.ts", "a"}});
        const QByteArray from = QFile::encodeName(project.folder.path("cafe"));
        const QByteArray to = from.chopped(1) + '\xE9';
        QCOMPARE(std::rename(from.constData(), to.constData()), 0);
        const auto renameBack = qScopeGuard([&] { std::ignore = std::rename(to.constData(), from.constData()); });
        project.session = Session(must(Workspace::open(project.folder.path())), project.setup());
        must(project.session.say("Find the cat."));
        project.read("café/a.ts");
        QCOMPARE(project.labels(), QString::fromUtf8("café/CLAUDE.md, café/more.txt"));
    }

    void theChainIsCappedFromTheDeepEnd()
    {
        const QByteArray line = "123456789\n";
        Project project(preset("codex"),
                        {{".git/HEAD", ""}, {"AGENTS.md", line.repeated(3000)}, {"a/AGENTS.md", line.repeated(1000)}},
                        "a");
        project.setup().access.grants.outsideFiles = true;
        QCOMPARE(project.decisions(), "AGENTS.md is cut from 10,000 to 2,768 bytes by the strategy's cap");
        QVERIFY((project.blocks(BlockKind::Instructions)[1].origin.files ==
                 std::vector<FileSpan>{{"AGENTS.md", 1, 276, 1000}}));
        project.setup().strategy.preload.hierarchy->totalBytes = 30000;
        VERIFY_CONTAINS(project.decisions(), "AGENTS.md was not loaded: the files before it fill the cap");
    }

    void aLongFileKeepsItsEnds()
    {
        Project project(preset("stable-prefix"), {{"AGENTS.md", "A" + QByteArray("猫").repeated(29998) + "Z"}});
        const QString text = QString::fromUtf8(project.text(BlockKind::Instructions));
        VERIFY_CONTAINS(text, ">\nA" + QString("猫").repeated(13999) + "\n[12000 characters cut]\n" +
                                  QString("猫").repeated(3999) + "Z\n<");
    }

    void rulesAndNestedFilesEnterOnceOnARead()
    {
        Project project(preset("hybrid"),
                        {{".claude/rules/all.md", "Always."},
                         {".claude/rules/web/ts.md", "---\npaths:\n  - \"src/**/*.ts\"\n---\nTypes."},
                         {".claude/rules/bad.md", "---\npaths: x\n"},
                         {".cursor/rules/on.mdc", "---\nglobs: *.py\nalwaysApply: true\n---\nOn."},
                         {".cursor/rules/py.mdc", "---\nglobs: *.py\nalwaysApply: false\n---\nSnakes."},
                         {".cursor/rules/named.mdc", "If named."},
                         {"src/.cursor/rules/here.mdc", "---\nalwaysApply: true\n---\nHere."},
                         {"src/CLAUDE.md", "@style.md"},
                         {"src/style.md", "Style."},
                         {"src/a/CLAUDE.md", "Deep."},
                         {"src/a/b.ts", catLines()},
                         {"src/a/c.ts", "c"},
                         {"top.txt", catLines()}});
        const QString standing = ".claude/rules/all.md, .cursor/rules/on.mdc";
        const QString all =
            standing +
            ", src/CLAUDE.md, src/style.md, src/a/CLAUDE.md, .claude/rules/web/ts.md, src/.cursor/rules/here.mdc";
        project.setup().strategy.catalogue.reset();
        VERIFY_CONTAINS(project.decisions(), "bad.md was not loaded: line 1");
        project.read("top.txt");
        QCOMPARE(project.labels(), standing);
        project.read("src/a/b.ts");
        QCOMPARE(project.labels(), all);
        const Block rule = project.blocks(BlockKind::Instructions)[5];
        QCOMPARE(describe(rule.why), "its pattern src/**/*.ts matches src/a/b.ts");
        QCOMPARE(rule.content.bytes(), "<instructions path=\".claude/rules/web/ts.md\">\nTypes.\n</instructions>\n");
        project.read("src/a/c.ts");
        QVERIFY(!project.brokeCache());
        QCOMPARE(project.labels(), all);

        project.folder.write(".claude/rules/all.md", "Edited.");
        QVERIFY(!project.text(BlockKind::Instructions).contains("Edited."));
        project.readUntilCompacted("top.txt");
        QCOMPARE(project.labels(), standing);
        VERIFY_CONTAINS(project.text(BlockKind::Instructions), "Edited.");
        project.read("src/a/c.ts");
        QCOMPARE(project.labels(), all);
    }

    void nothingIsPreloadedTwice()
    {
        Project project(strategyFrom(R"("extends": "eager", "preload": {"hierarchy": {"import_hops": 1}})"),
                        {{"CLAUDE.md", "@a.md"}, {"a.md", "a"}, {"b.md", "b"}});
        QCOMPARE(project.labels(), "CLAUDE.md, a.md");
        QCOMPARE(project.labels(BlockKind::Preload), "b.md");
    }
};

WORKSET_TEST(InstructionsTest)
#include "instructions_test.moc"
