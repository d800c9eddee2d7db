#include "core/analysis/kept_figures.h"
#include "core/capture/export/text_walk.h"
#include "core/lab/compare.h"
#include "core/lab/full_report.h"
#include "tests/export/samples.h"

#include <QCryptographicHash>

using namespace workset;
using namespace workset::testing;

namespace {

QByteArray plantedKey(const QString& field)
{
    return "sk-ant-" + QCryptographicHash::hash(field.toUtf8(), QCryptographicHash::Sha1).toHex();
}

QString canary(const QString& field)
{
    return QString("%1 /home/zelda/x CANARY-%2.").arg(QString::fromLatin1(plantedKey(field)), field);
}

/// A report's numbers, flags and bases.
QByteArray figuresIn(const Json& json)
{
    QByteArray found =
        json.isNull() || json.isString() || json.isObject() || json.isArray() ? QByteArray() : json.dump();
    for (const auto& [key, value] : json.members()) {
        const bool isCode =
            key.ends_with("basis") || key == "cause" || key == "rule" || key == "kind" || key == "outcome";
        // These are read from the text.
        if (key != "answer" && key != "warnings" && key != "dropped" && key != "recording")
            found +=
                QByteArray(key.data(), qsizetype(key.size())) + '=' + (isCode ? value.dump() : figuresIn(value)) + '\n';
    }
    for (const Json& item : json.items())
        found += figuresIn(item) + ',';
    return found;
}

} // namespace

class RedactionTest : public QObject {
    Q_OBJECT

    static void compareFigures(const Snapshot& original)
    {
        for (const Disclosure disclosure : {Disclosure::Masked, Disclosure::SizesOnly}) {
            const ScratchFolder folder;
            const QString path = exported(folder, TraceSubject{original}, disclosure, ExportFormat::TraceCopy);
            const Snapshot copy = must(analyse(must(readTrace(path))));
            const QByteArrayList wanted = figuresIn(fullReportJson(original, firstBranch, true)).split('\n');
            const QByteArrayList found = figuresIn(fullReportJson(copy, firstBranch, true)).split('\n');
            QVERIFY(wanted.size() > 50);
            QCOMPARE(found, wanted);
            const Json dropped = fullReportJson(copy, firstBranch, false)["trade"]["dropped"];
            QVERIFY(disclosure == Disclosure::Masked || dropped["compared"].integer().value_or(0) == 0);
            QCOMPARE(warningsOf(copy.trace, firstBranch).last(), describeDisclosure(disclosure));
        }
    }

private slots:
    /// A field that is added to the file format has to get a canary too.
    void everyFieldHasACanary()
    {
        struct {
            void visit(std::string_view key, const QString& text) { isPlanted[key] |= text.contains("CANARY"); }
            void visit(std::string_view key, const Content& text) { isPlanted[key] |= text.bytes().contains("CANARY"); }
            void visit(std::string_view key, const Reason::Argument& text) { visit(key, std::get<QString>(text)); }
            std::map<std::string_view, bool> isPlanted;
        } check;
        Trace trace = traceWithTextEverywhere(canary).trace;
        walkText(trace, check);
        QVERIFY(check.isPlanted.size() > 25);
        for (const auto& [key, isPlanted] : check.isPlanted)
            QVERIFY2(isPlanted, std::string(key).c_str());
    }

    void noCanaryGetsOut_data()
    {
        QTest::addColumn<ExportFormat>("format");
        QTest::addColumn<bool>("isComparison");
        QTest::addColumn<QString>("shown");
        const QString page =
            "task answer label reason warning system changedSystem result material pointer arguments tool "
            "model profile harness version agent error decision detail bookmarkPath bookmarkText bookmarkNote";
        QTest::newRow("page") << ExportFormat::Page << false << page;
        QTest::newRow("comparison") << ExportFormat::Page << true << QString(page + " runName");
        QTest::newRow("markdown") << ExportFormat::Markdown << false << "task answer model bookmarkNote bookmarkText";
        QTest::newRow("copy") << ExportFormat::TraceCopy << false << "all";
    }

    void noCanaryGetsOut()
    {
        QFETCH(ExportFormat, format);
        QFETCH(bool, isComparison);
        QFETCH(QString, shown);
        QStringList fields;
        const Snapshot snapshot =
            traceWithTextEverywhere([&](const QString& field) { return canary(fields.emplaceBack(field)); });
        const ExportSubject subject =
            isComparison
                ? ExportSubject(compareRuns({{canary("runName"), snapshot, canary("runPath")}, {"jit", snapshot}}))
                : TraceSubject{snapshot, firstBranch, canary("sourcePath")};
        const auto bytesWith = [&](Disclosure disclosure) {
            const ScratchFolder folder;
            return contentsOf(exported(folder, subject, disclosure, format));
        };

        // The search can find them. Half of a key is enough, in case it was cut short or crosses a page of the
        // database.
        const auto holdsKey = [](const QByteArray& bytes, const QString& field) {
            return bytes.contains(plantedKey(field).mid(7, 8)) || bytes.contains(plantedKey(field).right(8));
        };
        const QByteArray whole = bytesWith(Disclosure::Everything);
        for (const QString& field : shown == "all" ? fields : shown.split(u' '))
            QVERIFY2(holdsKey(whole, field), qPrintable(field));
        QVERIFY(whole.contains("zelda"));

        const QByteArray masked = bytesWith(Disclosure::Masked);
        const QByteArray bare = bytesWith(Disclosure::SizesOnly);
        for (const QString& field : fields + QStringList{"runName", "runPath", "sourcePath"})
            QVERIFY2(!holdsKey(masked, field) && !holdsKey(bare, field), qPrintable(field));
        QVERIFY(!masked.contains("zelda") && !bare.contains("zelda"));
        QVERIFY(masked.contains("••• ~/x CANARY-answer."));
        QVERIFY(!masked.contains("CANARY-session"));
        QVERIFY(!bare.contains("CANARY") && !bare.contains("cat cat"));
    }

    void aCopyOpensWithTheOriginalsFigures_data() { addSampleRuns(); }
    void aCopyOpensWithTheOriginalsFigures()
    {
        QFETCH(QString, arguments);
        compareFigures(sampleRun(arguments));
    }

    void soDoesOneWhereEverythingIsMasked() { compareFigures(traceWithTextEverywhere(canary)); }

    void soDoesACopyOfACopy()
    {
        const ScratchFolder folder;
        const TraceSubject original{traceWithTextEverywhere(canary)};
        compareFigures(
            must(analyse(must(readTrace(exported(folder, original, Disclosure::Masked, ExportFormat::TraceCopy))))));
    }

    void aReplayOfACopyIsComputedAnew()
    {
        const ScratchFolder folder;
        const Snapshot original = sampleRun("demo:auth");
        exported(folder, TraceSubject{original}, Disclosure::SizesOnly, ExportFormat::TraceCopy);
        must(writeTrace(original.trace, folder.path("original.workset")));
        const auto replayed = [&](const QString& file) {
            return runProgram(folder, "whatif " + file + " --price cache_read=1 --csv").out;
        };
        const auto costsIn = [](const QString& csv) {
            const qsizetype column = csv.section(u'\n', 0, 0).split(u',').indexOf("cost_usd");
            return QStringList{csv.section(u'\n', 1, 1).section(u',', column, column),
                               csv.section(u'\n', 2, 2).section(u',', column, column)};
        };
        const QStringList costs = costsIn(replayed("original.workset"));
        QVERIFY(costs[0].toDouble() > 0 && costs[1].toDouble() > 0 && costs[0] != costs[1]);
        QCOMPARE(costsIn(replayed("export.workset")), costs);
    }

    void keptFiguresThatDoNotFitAreRefused()
    {
        const Snapshot original = traceWithTextEverywhere(canary);
        const auto errorAfter = [&](const std::function<void(CallFigures&, Finding&)>& damage) {
            Snapshot copy = original;
            Finding finding{.rule = FindingRule::LargeResult, .evidence = {{CallId{0}, BlockId{0}}}};
            damage(copy.figures.edit(CallId{2}), finding);
            keepFigures(copy.trace, copy.figures);
            keepFindings(copy.trace, {{finding}});
            return errorOf(analyse(copy.trace));
        };
        QCOMPARE(errorAfter([](CallFigures&, Finding&) {}), "");
        VERIFY_CONTAINS(errorAfter([](CallFigures& call, Finding&) { call.sizes.tail.push_back(1); }), "are damaged");
        VERIFY_CONTAINS(errorAfter([](CallFigures& call, Finding&) { call.sizes.base = CallId{2}; }), "are damaged");
        VERIFY_CONTAINS(errorAfter([](CallFigures& call, Finding&) { call.divergence->slot = 99; }), "are damaged");
        VERIFY_CONTAINS(errorAfter([](CallFigures& call, Finding&) { call.window = -1; }), "window");
        VERIFY_CONTAINS(errorAfter([](CallFigures&, Finding& found) { found.evidence.clear(); }), "are damaged");
        VERIFY_CONTAINS(errorAfter([](CallFigures&, Finding& found) { found.evidence[0].block = {}; }), "are damaged");
        VERIFY_CONTAINS(errorAfter([](CallFigures&, Finding& found) { found.rule = FindingRule::CacheBreak; }),
                        "are damaged");
    }

    void aComparisonKeepsItsWinners()
    {
        const LabResult original =
            compareRuns({{"eager", sampleRun("demo:auth --strategy eager")}, {"jit", sampleRun("demo:auth")}});
        const auto bare = std::get<LabResult>(makeShareable(original, Disclosure::SizesOnly).subject);
        VERIFY_CONTAINS(original.verdict, "same file");
        QCOMPARE(bare.verdict, original.verdict);
        QCOMPARE(bare.caveats, original.caveats);
        for (const size_t run : {0, 1}) {
            const LabTable::Row& row = original.tables[0].rows[run];
            QVERIFY(std::equal(row.cells.begin(), row.cells.end() - 1, bare.tables[0].rows[run].cells.begin()));
            QVERIFY(bare.tables[0].rows[run].wins == row.wins);
        }
    }

    void aPageHoldsNothingOfOtherBranches()
    {
        TraceBuilder made;
        const BlockId task = made.block(BlockKind::User, 5);
        const CallId first = made.call({task});
        const CallId second = made.call({task, made.block(BlockKind::Result, Content::text("only on the first"))});
        const BranchId fork = made.recorder.add(Branch{firstBranch, second});
        made.call({task, made.block(BlockKind::Result, Content::text("only on the fork"))},
                  {.parent = first, .branch = fork});
        const ScratchFolder folder;
        const QByteArray page =
            contentsOf(exported(folder, TraceSubject{made.snapshot(), fork}, Disclosure::Everything));
        QVERIFY(page.contains("only on the fork") && !page.contains("only on the first"));
    }
};

WORKSET_TEST(RedactionTest)
#include "redaction_test.moc"
