#include "core/base/user_files.h"
#include "tests/lessons/lesson_testing.h"

#include <QStringEncoder>

using namespace workset;
using namespace workset::testing;

class LessonFileTest : public QObject {
    Q_OBJECT

    static LessonPage firstRevealOf(const QByteArray& bytes, Language language = Language::English)
    {
        const ScratchFolder folder{{"small.yaml", bytes}};
        LessonWalk walk(lessonAt(folder.path("small.yaml")));
        walk.forward();
        LessonEngine engine;
        return pageOf(engine, walk, language);
    }

private slots:
    void readsProse()
    {
        const LessonPage page = firstRevealOf(smallLesson);
        const double ratio = *page.options[0].measurement->number / *page.options[1].measurement->number;
        const QString shown = QString::number(ratio, 'f', 1).remove(".0");
        QCOMPARE(page.reveal.plain(), QString("Eager admits far more: %1 times.\n• Try jit.").arg(shown));
        QCOMPARE(page.reveal.paragraphs[0].pieces[1].style, LessonProse::Strong);
        QCOMPARE(page.reveal.paragraphs[1].pieces[1].style, LessonProse::Code);
        QCOMPARE(firstRevealOf(smallLesson, Language::Chinese).reveal.plain(),
                 QString("全量预填充的准入量是它的 %1 倍。").arg(shown));
    }

    void theMeasurementDecidesWhichOptionIsRight()
    {
        QVERIFY(firstRevealOf(smallLesson).options[1].isRight);
        const QByteArray swapped =
            QByteArray(smallLesson).replace("y: eager", "y: _").replace("y: jit", "y: eager").replace("y: _", "y: jit");
        const LessonPage page = firstRevealOf(QByteArray(swapped).replace("call: grep, ", ""));
        QVERIFY(page.options[0].isRight && !page.options[1].isRight);
        VERIFY_CONTAINS(page.problems.join(u'\n'), "small.yaml:28: The lesson claims “ratio > 1”");
    }

    void namesTheLineOfAMistake_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* from, const char* to, int line, const char* cause) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << line << QString::fromUtf8(cause);
        };
        row("not YAML", "    strategy: jit", "    strategy: jit: fast", 8, "not YAML");
        row("unquoted question", "\"Which admits less?\"", "Which admits less?", 14, "inside { } in quotes");
        row("a tab", "    like:", "\tlike:", 7, "a tab");
        row("a wide colon", "    like: ", "    like：", 7, "wide colon");
        row("a no-break space", "    like: ", "    like:\xC2\xA0", 7, "special space");
        row("untranslated title", "en: Two ways, ", "", 1, "“en” is missing");
        row("unknown key", "    check:", "    chek:", 28, "“chek” is not a key here");
        row("key twice", "    check: ratio > 1", "    right: lowest", 28, "“right” is given twice");
        row("missing key", "    strategy: eager", "    window: 9000", 3, "“strategy” is missing");
        row("unknown run", "run: jit", "run: jot", 13, "“jot” is unknown. Expected one of: eager, jit");
        row("unknown run in a formula", "value: jit.", "value: jot.", 17, "“jot” is unknown");
        row("unknown model run", "like: eager", "like: later", 7, "“later” is unknown");
        row("unknown measure", "/ jit.admitted", "/ jit.admited", 10, "“admited” is not a measure");
        row("no measure", "/ jit.admitted", "/ jit.call(2)", 10, "must end in one measure");
        row("no argument", "/ jit.admitted", "/ jit.tokens", 10, "needs something in brackets");
        row("bad formula", "ratio > 1", "ratio > > 1", 28, "“>” is out of place");
        row("bad formula deep in prose", "- Try `jit`.", "- Try ${jit.calls +}.", 24, "ends too early");
        row("unclosed formula", "- Try `jit`.", "- Try ${jit.calls.", 24, "closing }");
        row("typed figure", "- Try `jit`.", "- Try ${42}.", 24, "measures nothing");
        row("unclosed emphasis", "**far**", "**far", 21, "never closed");
        row("figure from itself", "/ jit.admitted", "/ ratio", 10, "only those above it");
        row("name used twice", "figures:\n", "figures:\n  jit: eager.calls\n", 10, "already names");
        row("unknown panel", "panel: map", "panel: mpa", 13, "“mpa” is unknown");
        row("bad call", "call: grep", "call: second", 13, "names no call");
        row("unknown demo", "demo:auth", "demo:oauth", 4, "demo:research");
        row("unknown preset", "strategy: jit", "strategy: lazy", 8, "“lazy” is unknown");
        row("bad strategy", "strategy: jit", "strategy:\n      extends: jit\n      tools:\n        limit: 3", 11,
            "tools.limit: unknown key");
        row("bad number", "like: eager", "like: eager\n    window: 10k", 8, "whole number");
        row("missing translation", ", zh: 哪个更少？", "", 14, "“zh” is missing");
        row("untranslated text", "\"`jit`\"", "Just in time", 17, "not translated");
        row("translation without its figure", "${ratio} 倍", "三倍", 19, "Only one of the translations");
        row("option without a value", ", value: jit.admitted", "", 17, "“value” is missing");

        row("shell", "strategy: jit", "strategy: codex", 8, "cannot offer the shell");
        row("shell among tools", "strategy: jit", "strategy: {tools: {offered: [shell]}}", 8, "cannot offer the shell");
        row("subagent's shell", "strategy: jit", "strategy: {extends: jit, subagent: {strategy: shell}}", 8,
            "cannot offer the shell");
        row("subagent's model", "strategy: jit", "strategy: {extends: jit, subagent: {model: \"chat:x\"}}", 8,
            "Expected one of: explorer");
        row("a model", "like: eager", "like: eager\n    model: chat:x", 8, "“model” is not a key");
        row("strategy from a file", "strategy: jit", "strategy: ../outside/a.json", 8, "is unknown");
        row("profile from a file", "like: eager", "like: eager\n    profile: ../outside/a.json", 8, "is unknown");
        row("folder outside", "demo:auth", "../outside", 4, "inside the lesson's own folder");
        row("link to outside", "demo:auth", "link", 4, "inside the lesson's own folder");
        row("result outside", "figures:", "results: {lab: ../outside/a.json}\nfigures:", 9, "own folder");
        row("file outside", "figures:", "workspaces: {w: {../a.txt: hello}}\nfigures:", 9, "inside the workspace");
        row("too much text", "figures:",
            "workspaces: {w: {a.txt: {repeat: 100000, text: a line that is a good deal longer than forty "
            "bytes}}}\nfigures:",
            9, "at the most");
        row("alias of itself", "figures:", "results: &loop [*loop]\nfigures:", 9, "nested too deeply");
        row("a second document", "figures:", "---\nfigures:", 9, "more follows");
        row("wide digits", "ratio > 1", "ratio > １", 28, "“１” is out of place");
        QByteArray chain = "figures:\n  f0: jit.calls\n";
        for (int i = 1; i < 20'000; ++i)
            chain += "  f" + QByteArray::number(i) + ": f" + QByteArray::number(i - 1) + '\n';
        row("a long chain of figures", "figures:\n", chain.constData(), 210, "200 figures at the most");
        const QByteArray echoes = "results: [&a " + QByteArray(100'000, 'x') + QByteArray(", *a").repeated(90'000);
        row("a long text repeated", "figures:", QByteArray(echoes + "]\nfigures:").constData(), 9, "repeats too much");

        row("false claim", "ratio > 1", "ratio > 100", 28, "does not hold. Its figures: 3");
        row("claim that is no condition", "ratio > 1", "ratio", 28, "is not a condition");
        row("no such call", "call: grep", "call: 40", 13, "has no call “40”");
        row("no such block", "call: grep", "block: summary", 13, "has no block “summary”");
        row("nothing to mark", "call: grep", "block: system, mark: zebra", 13, "does not hold “zebra”");
        row("division by zero", "/ jit.admitted", "/ jit.pointers", 10, "divides by zero");
        row("a tie", "value: jit.admitted", "value: eager.admitted", 12, "Exactly one option");
        row("script runs out", "like: eager", "like: eager\n    script: {do: grep login}", 6, "no reply left");
        row("script's bad command", "like: eager", "like: eager\n    script: {do: $ ls}", 6, "Start with one of");
        row("no file to preload", "like: eager", "like: eager\n    preload: a.md", 6, "no file “a.md”");
        row("late edit", "like: eager", "like: eager\n    edits: {after_call: 50, pin: a}", 6, "before call 50");
    }
    void namesTheLineOfAMistake()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(int, line);
        QFETCH(QString, cause);
        QCOMPARE(QByteArray(smallLesson).count(from), 1);
        const ScratchFolder folder{{"own/small.yaml", QByteArray(smallLesson).replace(from, to)},
                                   {"outside/a.json", R"({"name": "a"})"}};
        QVERIFY(QFile::link(folder.path("outside"), folder.path("own/link")));
        const std::vector<LessonMistake> mistakes = mistakesAt(folder.path("own/small.yaml"));
        const QString all = errorOfMistakes(mistakes).message;
        const auto found = std::ranges::find_if(mistakes, [&](const auto& it) { return it.cause.contains(cause); });
        QVERIFY2(found != mistakes.end() && found->line == line, qPrintable(all));
        QCOMPARE(found->file, folder.path("own/small.yaml"));
    }

    void reportsAllMistakesAtOnce()
    {
        const ScratchFolder folder{
            {"a.yaml",
             QByteArray(smallLesson).replace("map", "mpa").replace("/ jit", "/ jot").replace("check", "chek")}};
        QList<int> lines;
        for (const LessonMistake& mistake : mistakesAt(folder.path("a.yaml")))
            lines << mistake.line;
        QCOMPARE(lines, QList<int>({10, 13, 28}));
    }

    void readsAFileAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean(smallLesson);
        const QByteArray windows = QByteArray(clean).replace("\n", "\r\n");
        const auto encoded = [&](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(windows)));
        };
        QTest::newRow("BOM") << QByteArray("\xEF\xBB\xBF" + clean);
        QTest::newRow("CRLF") << windows;
        QTest::newRow("CR") << QByteArray(clean).replace('\n', '\r');
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
        QTest::newRow("no final newline") << clean.trimmed();
        QTest::newRow("trailing spaces") << QByteArray(clean).replace("\n", "  \n");
        QTest::newRow("document marker") << QByteArray("# Mine\n---\n" + clean + "\n\n");
    }
    void readsAFileAsPeopleSaveIt()
    {
        QFETCH(QByteArray, bytes);
        for (const Language language : {Language::English, Language::Chinese})
            QCOMPARE(wordsOn(firstRevealOf(bytes, language)), wordsOn(firstRevealOf(smallLesson, language)));
    }

    void aLessonInOneLanguageUsesItsOwnFolder()
    {
        const ScratchFolder folder{{"notes/a.txt", "one\ntwo\nthree\n"},
                                   {"mine.yaml", "title: Mine\n"
                                                 "runs: {r: {workspace: notes, task: Find two, strategy: eager}}\n"
                                                 "steps: [{title: One, text: \"${r.file_lines('a.txt')} lines\"}]\n"}};
        LessonEngine engine;
        const LessonWalk walk(lessonAt(folder.path("mine.yaml")));
        QCOMPARE(pageOf(engine, walk, Language::Chinese).text.plain(), "3 lines");
    }

    void aSequenceBorrowsStepsAndKeepsTime()
    {
        const QByteArray plan = "title: Plan\nminutes: 5\nsteps:\n"
                                "  - {lesson: small.yaml, minutes: 2}\n"
                                "  - {lesson: subagents, steps: [total], minutes: 3, notes: Hurry.}\n";
        const ScratchFolder folder{{"small.yaml", smallLesson}, {"plan.yaml", plan}};
        LessonWalk walk(lessonAt(folder.path("plan.yaml")));
        QCOMPARE(walk.lesson().steps.size(), 2);
        walk.goTo(1);
        LessonEngine engine;
        QVERIFY(pageOf(engine, walk).notes.plain().startsWith("Minutes 2 to 5 of 5.\nHurry.\n"));

        const auto mistakeAfter = [&](const char* from, const char* to) {
            return errorOfMistakes(mistakesAt(folder.write("plan.yaml", QByteArray(plan).replace(from, to)))).message;
        };
        VERIFY_CONTAINS(mistakeAfter("minutes: 3", "minutes: 4"), "plan.yaml:2: The steps' minutes add up to 6.");
        VERIFY_CONTAINS(mistakeAfter("total", "sum"), "plan.yaml:5: “sum” is unknown");
        VERIFY_CONTAINS(mistakeAfter("small.yaml", "plan.yaml"), "plan.yaml:4: A sequence cannot be part of another.");
    }

    void theCatalogueHasTheUsersLessonsAfterTheBuiltInOnes()
    {
        VERIFY_OK(writeFile(userLessonFolder() + "/1-mine.yml", smallLesson));
        VERIFY_OK(writeFile(userLessonFolder() + "/broken.yaml", "summary: a\ntitle: [\n"));
        const WordingIn chinese(Language::Chinese);
        const std::vector<LessonEntry> entries = lessonCatalogue();
        const LessonEntry& mine = entries.at(size_t(builtInLessonNames().size()));
        QCOMPARE(mine.title, "两种做法");
        QCOMPARE(must(findLesson("mine")), mine.path);
        VERIFY_CONTAINS(entries.back().problem, "broken.yaml:3");
        QVERIFY(QDir(userLessonFolder()).removeRecursively());
    }
};
WORKSET_TEST(LessonFileTest)
#include "lesson_file_test.moc"
