#include "core/agent/seats.h"
#include "core/base/fields.h"
#include "core/compress/trade.h"
#include "core/lab/named_run.h"
#include "core/lessons/lesson_measures.h"
#include "core/tools/tool.h"
#include "core/workspace/demos.h"
#include "tests/lessons/lesson_testing.h"

using namespace workset;
using namespace workset::testing;

class BuiltInLessonsTest : public QObject {
    Q_OBJECT

    static void addEveryLesson()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : builtInLessonNames())
            QTest::newRow(qPrintable(name)) << name;
    }

    static LessonWalk revealedAt(const std::shared_ptr<const Lesson>& lesson, const QString& id)
    {
        LessonWalk walk(lesson);
        walk.goTo(int(std::ranges::find(lesson->steps, id, &LessonStep::id) - lesson->steps.begin()));
        walk.forward();
        return walk;
    }

private slots:
    void thereAreNineLessonsAndAClass()
    {
        const std::vector<LessonEntry> entries = lessonCatalogue();
        QCOMPARE(std::ranges::count(entries, true, &LessonEntry::isBuiltIn), 10);
        QCOMPARE(entries.back().name, "class");
        QCOMPARE(entries.back().minutes, 45);
        QCOMPARE(lessonAt("class")->steps.back().timing->to, 45);
        for (const LessonEntry& entry : entries)
            QVERIFY(entry.isBuiltIn && entry.problem.isEmpty() && !entry.summary.isEmpty() && entry.minutes > 0);
    }

    void playsToItsEndAndBackInBothLanguages_data() { addEveryLesson(); }
    void playsToItsEndAndBackInBothLanguages()
    {
        QFETCH(QString, name);
        static const QRegularExpression chinese("\\p{Han}");
        static const QRegularExpression term("^(glob|grep|read|RAG|、)+$");
        const auto lesson = lessonAt(name);
        LessonEngine engine;
        std::map<Language, QStringList> figures;
        for (const Language language : {Language::English, Language::Chinese}) {
            const WordingIn wording(language);
            LessonWalk walk(lesson);
            QList<QStringList> seen;
            for (bool goesOn = true; goesOn; walk.forward()) {
                const LessonPage page = pageOf(engine, walk, language);
                QCOMPARE(page.problems, QStringList());
                QVERIFY(page.scene || page.chart);
                const auto right = std::ranges::count(page.options, true, &PageOption::isRight);
                QCOMPARE(right, page.isRevealed && !page.options.empty() && !page.isDecision ? 1 : 0);
                QVERIFY(page.isRevealed || (page.reveal.isEmpty() && page.comparisons.empty()));
                // A sequence's clock is the program's text, not the lesson's.
                LessonPage own = page;
                if (walk.step().timing)
                    own.notes.paragraphs.erase(own.notes.paragraphs.begin());
                for (const QString& words : wordsOn(own))
                    QVERIFY2(words.contains(term) || words.contains(chinese) == (language == Language::Chinese),
                             qPrintable(words));
                for (const Measurement& figure : page.measurements())
                    figures[language] << figure.formula + figure.text;
                seen << wordsOn(page) + QStringList(page.scene.value_or(PageScene()).key);
                goesOn = walk.canGoForward();
            }
            QCOMPARE(walk.index() + 1, std::ssize(lesson->steps));
            for (; !seen.isEmpty(); walk.back()) {
                const LessonPage page = pageOf(engine, walk, language);
                QCOMPARE(wordsOn(page) + QStringList(page.scene.value_or(PageScene()).key), seen.takeLast());
                QCOMPARE(walk.canGoBack(), !seen.isEmpty());
            }
            figures[language].sort();
        }
        QVERIFY(!figures[Language::English].isEmpty());
        QCOMPARE(figures[Language::Chinese], figures[Language::English]);
        QCOMPARE(errorOfMistakes(engine.check(lesson)).message, QString());
    }

    void typesNoNumberAndFitsAProjector_data() { addEveryLesson(); }
    void typesNoNumberAndFitsAProjector()
    {
        QFETCH(QString, name);
        static const QRegularExpression digit("\\d");
        constexpr qsizetype mostWords = 65;
        const auto lesson = lessonAt(name);
        LessonEngine engine;
        for (const LessonStep& step : lesson->steps) {
            for (const LessonText* text : {&step.text, &step.question, &step.reveal, &step.notes}) {
                for (const LessonText::Part& part : text->parts) {
                    for (const auto& [language, prose] : part.versions) {
                        // The name of a model is no figure.
                        QVERIFY2(!prose.words().remove("SmolLM2-135M").contains(digit), qPrintable(prose.words()));
                    }
                }
            }
        }
        LessonWalk walk(lesson);
        for (bool goesOn = true; goesOn; walk.forward()) {
            const LessonPage page = pageOf(engine, walk);
            for (const QString& part : {QString(page.text.plain() + u' ' + page.question.plain()), page.reveal.plain()})
                QVERIFY2(part.simplified().count(u' ') < mostWords, qPrintable(part));
            for (const Measurement& figure : page.measurements()) {
                const bool isSetting = figure.formula.endsWith("_limit") || figure.formula.endsWith("_minimum");
                QVERIFY2(figure.basis || !figure.source.isEmpty() || isSetting, qPrintable(figure.formula));
            }
            goesOn = walk.canGoForward();
        }
    }

    void figuresAreThoseOfAPlainRun()
    {
        const Seat seat = must(makeSeat({}, ProfileLibrary()));
        Laboratory lab({.setup = {.seat = seat}});
        const Snapshot run = must(lab.run(must(Workspace::open("demo:shop")), findDemo("demo:shop")->taskEnglish,
                                          must(loadStrategy("jit", toolNames())), {}))
                                 .snapshot;
        LessonEngine engine;
        const LessonPage page = pageOf(engine, revealedAt(lessonAt("eager-or-jit"), "bill"));
        const Totals totals = totalsOf(run, successfulCalls(run.trace));
        QCOMPARE(page.options[1].measurement->number, double(totals.processed()));
        QCOMPARE(page.options[1].measurement->basis, Basis::Counted);
        QCOMPARE(page.comparisons.front().bars[1].second.number, totals.cost);
        QCOMPARE(page.comparisons.front().bars[1].second.basis, Basis::Simulated);
    }

    void theLearnersChoicesSetUpTheRunAndTheAdviceIsTheCheapestOfAll()
    {
        const auto lesson = lessonAt("preload-or-pointer");
        const std::map<QString, QString> files{{"rules", "duty-rules.md"},
                                               {"services", "services.txt"},
                                               {"alerts", "alert-map.txt"},
                                               {"tickets", "tickets.txt"},
                                               {"deploy", "deploy.sh"}};
        LessonEngine engine;
        std::map<double, QStringList> byCost;
        for (int choices = 0; choices < 32; ++choices) {
            LessonWalk walk(lesson);
            QStringList preloaded;
            for (int bit = 0; walk.step().id != "shift"; walk.forward()) {
                if (walk.step().isDecision() && walk.choose((choices >> bit++) & 1) && walk.chosen() == 1)
                    preloaded << files.at(walk.step().decides);
            }
            walk.forward();
            const LessonPage page = pageOf(engine, walk);
            QCOMPARE(page.problems, QStringList());
            QStringList sent;
            const Trace& trace = page.scene->snapshot.trace;
            for (const Slot& slot : trace.windowOf(CallId{0})) {
                for (const FileSpan& span : trace.blocks[slot.block].origin.files)
                    sent << (span.lineCount() == span.totalLines ? span.path : QString("part of a file"));
            }
            sent.sort();
            preloaded.sort();
            QCOMPARE(sent, preloaded);
            byCost[*page.comparisons.front().bars.front().second.number] = preloaded;
        }
        QCOMPARE(byCost.begin()->second, QStringList({"alert-map.txt", "duty-rules.md", "services.txt"}));

        const LessonScope::Files& written = lesson->steps.front().scope->workspaces.at("on_call");
        QCOMPARE(countLines(written.at("services.txt")), 40);
        QCOMPARE(countLines(written.at("alert-map.txt")), 30);
        QCOMPARE(countLines(written.at("tickets.txt")), 800);
        QCOMPARE(countLines(written.at("deploy.sh")), 2000);
    }

    void oneScriptAnswersByWhatItsWindowHolds()
    {
        const auto lesson = lessonAt("offload-and-restore");
        LessonEngine engine;
        const auto answerAt = [&](const QString& id) {
            const Trace trace = pageOf(engine, revealedAt(lesson, id)).scene->snapshot.trace;
            return trace.blocks[trace.calls[trace.calls.lastId()].reply.back()].content.bytes();
        };
        QVERIFY(answerAt("offload").startsWith("No."));
        QVERIFY(answerAt("vague").startsWith("Yes."));
        QVERIFY(answerAt("pin").startsWith("No."));
    }

    void aPointerHasTheSizesThatThePanelsGive()
    {
        LessonWalk walk(lessonAt("offload-and-restore"));
        walk.goTo(1);
        LessonEngine engine;
        const LessonPage page = pageOf(engine, walk);
        const Snapshot& run = page.scene->snapshot;
        const std::vector<Slot> window = run.trace.windowOf(page.scene->call);
        const auto slot = size_t(std::ranges::find(window, page.scene->block, &Slot::block) - window.begin());
        VERIFY_CONTAINS(page.text.plain(), QString("A pointer of %1 tokens (%2 with")
                                               .arg(tradeOf(run, run.trace.callsOf(firstBranch)).reductions.at(0).after)
                                               .arg(run.sizesOf(page.scene->call).at(slot)));
    }

    void theSavedRecallIsReadAsTheLabReportedIt()
    {
        const Json saved = must(readJsonFile(":/lessons/recall.json"));
        const auto lesson = lessonAt("fitting-is-not-using");
        LessonEngine engine;
        const LessonPage page = pageOf(engine, revealedAt(lesson, "measured"));
        QCOMPARE(page.chart->verdict, saved["verdict"].string());
        QCOMPARE(page.chart->charts.size(), 1);
        qint64 trials = 0;
        for (const Json& cell : saved["recall"].items())
            trials += *cell["trials"].integer();
        QCOMPARE(page.measurements().front().number, double(trials));
    }

    void publishedFiguresAreMarkedAsQuoted()
    {
        LessonWalk walk = revealedAt(lessonAt("fitting-is-not-using"), "where");
        walk.forward();
        LessonEngine engine;
        QCOMPARE(pageOf(engine, walk).bases(), "Quoted from Chroma, “Context Rot” (2025): 18 · 300 · 113,000");
    }

    void theManualNamesEveryMeasureAndKeepsTheClassesTimes()
    {
        const QString reference = QString::fromUtf8(must(readText(sourcePath("docs/lesson-format.md"))));
        const auto isNamed = [&](const auto& measure) {
            return reference.contains(QRegularExpression(u'`' + measure.first + "[`(]"));
        };
        for (const auto& measure : runMeasures())
            QVERIFY2(isNamed(measure), qPrintable(measure.first));
        for (const auto& measure : recallMeasures())
            QVERIFY2(isNamed(measure), qPrintable(measure.first));

        const ScratchFolder folder{
            {"example.yaml", reference.section("```yaml\n", 1, 1).section("```", 0, 0).toUtf8()}};
        QCOMPARE(errorOfMistakes(mistakesAt(folder.path("example.yaml"))).message, QString());

        const QString page = QString::fromUtf8(must(readText(sourcePath("docs/teaching.md"))));
        for (const auto lesson = lessonAt("class"); const LessonStep& step : lesson->steps)
            VERIFY_CONTAINS(page, QString("| %1–%2 |").arg(step.timing->from).arg(step.timing->to));
    }
};
WORKSET_TEST(BuiltInLessonsTest)
#include "built_in_lessons_test.moc"
