#include "core/base/language.h"
#include "core/lab/compare.h"
#include "tests/export/browser.h"
#include "tests/export/samples.h"
#include "ui/panels/working_set_rows.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// If it is ever parsed, it asks for a file beside the page and leaves a trace.
QString markup()
{
    return "</script><img src=x onerror=\"window.wasRun=true\"><!--<script></title>{{texts}}%2";
}

/// A change, a size and a reason a line, as the window's working set has them.
QStringList linesOf(const std::vector<WorkingSetRow>& rows)
{
    QStringList lines;
    for (const WorkingSetRow& row : rows) {
        lines << (row.isDivider
                      ? QString("divider")
                      : QStringList{row.title, QString::number(row.tokens), nameOf(row.change), row.why}.join(u'|'))
              << linesOf(row.children);
    }
    return lines;
}

} // namespace

class PageTest : public QObject {
    Q_OBJECT

    void open(const ExportSubject& subject, Disclosure disclosure = Disclosure::Everything,
              const QString& fragment = {})
    {
        m_browser->open(exported(m_folder, subject, disclosure), fragment);
    }
    qint64 countOf(const QString& selector)
    {
        return m_browser->evaluate(QString("document.querySelectorAll('%1').length").arg(selector)).integer().value();
    }
    bool wasRun() { return m_browser->evaluate("window.wasRun === true").boolean().value(); }

    void compareWithTheWindow(const Snapshot& snapshot)
    {
        open(TraceSubject{snapshot});
        const std::vector<CallId> calls = snapshot.trace.callsOf(firstBranch);
        QVERIFY(!calls.empty());
        for (size_t i = 0; i < calls.size(); ++i) {
            const Json shown =
                m_browser->evaluate(QString("grouped(workingSetRows(page.runs[0], new Windows(page.runs[0]), %1))"
                                            ".flatMap(row => [row, ...row.children ?? []])"
                                            ".map(row => row.divider ? \"divider\" : [row.title, row.tokens ?? 0, "
                                            "words[\"change_\" + row.change], row.why].join(\"|\"))")
                                        .arg(i));
            QStringList lines;
            std::ranges::transform(shown.items(), std::back_inserter(lines), &Json::string);
            QCOMPARE(lines, linesOf(workingSetRows(snapshot, calls[i])));

            const Totals totals = totalsOf(snapshot, std::span(calls).first(i + 1));
            const CallFigures& figures = snapshot.figures[calls[i]];
            const QString figuresShown =
                "[...document.querySelectorAll('.figure dd :is(.value, .term)')].map(e => e.textContent).join()";
            QCOMPARE(
                m_browser->evaluate(figuresShown).string(),
                QStringList({formatCount(figures.window), nameOf(figures.windowBasis), formatCount(totals.admitted),
                             nameOf(totals.admittedBasis), formatCount(totals.processed()), nameOf(totals.inputBasis),
                             formatCost(totals.cost) + (totals.cost ? u',' + nameOf(totals.costBasis()) : QString())})
                    .join(u','));
            m_browser->press("ArrowRight");
        }
    }

    ScratchFolder m_folder;
    std::unique_ptr<Browser> m_browser;

private slots:
    void initTestCase()
    {
        if (const QString missing = Browser::whatIsMissing(); !missing.isEmpty()) {
            // CTest takes this status for a skip. After QSKIP it would count a pass.
            constexpr int skipped = 77;
            qInfo("skipped: %s", qPrintable(missing));
            std::exit(skipped);
        }
        m_browser = std::make_unique<Browser>();
    }
    void cleanupTestCase() { m_browser.reset(); }
    /// No page may make a request or have a fault, whatever is done with it.
    void cleanup()
    {
        m_browser->evaluate("0");
        m_browser->resize(1280, 720);
        QCOMPARE(m_browser->requests, QStringList());
        QCOMPARE(m_browser->complaints, QStringList());
    }

    void stepsByButtonsKeysAndAddress()
    {
        const Snapshot run = sampleRun("demo:shop");
        const auto position = [&](int call) { return QString("Call %1 of %2").arg(call).arg(run.trace.calls.size()); };
        open(TraceSubject{run});
        QCOMPARE(m_browser->textOf("#position"), position(1));
        m_browser->click("#next");
        QCOMPARE(m_browser->textOf("#position"), position(2));
        m_browser->press("ArrowRight");
        QCOMPARE(m_browser->textOf("#working-set h2"), "Working set · call 3");
        m_browser->click("#previous");
        m_browser->press("ArrowLeft");
        m_browser->press("ArrowLeft");
        QCOMPARE(m_browser->textOf("#position"), position(1));

        m_browser->click("#calls .subagent .name");
        VERIFY_CONTAINS(m_browser->textOf("#reply header"), "subagent explore-1");
        m_browser->press("End");
        QCOMPARE(m_browser->textOf("#position"), position(run.trace.calls.size()));
        VERIFY_CONTAINS(m_browser
                            ->evaluate("document.getElementById(document.activeElement.getAttribute("
                                       "'aria-activedescendant')).ariaLabel")
                            .string(),
                        ": answer\n");
        VERIFY_CONTAINS(m_browser->textOf("#answer"), "src/middleware/redirect.ts");

        m_browser->press("Tab");
        m_browser->press("Home");
        VERIFY_CONTAINS(m_browser->textOf("#blocks [aria-selected=true]"), "tool definitions");
        m_browser->press("Enter");
        m_browser->press("ArrowDown");
        QCOMPARE(m_browser->textOf("#block .code").toUtf8(),
                 run.trace.blocks[run.trace.windowOf(run.trace.calls.lastId()).front().block].content.bytes());

        open(TraceSubject{run}, Disclosure::Everything, "#call=4");
        QCOMPARE(m_browser->textOf("#position"), position(4));
    }

    void showsWhatTheWindowShows_data() { addSampleRuns(); }
    void showsWhatTheWindowShows()
    {
        QFETCH(QString, arguments);
        compareWithTheWindow(sampleRun(arguments));
    }

    void andSoAfterTheUsersEdits()
    {
        TraceBuilder made;
        std::vector<BlockId> blocks;
        EntryId head;
        for (int i = 0; i < 7; ++i) {
            blocks.push_back(made.block(i == 0 ? BlockKind::User : BlockKind::Preload, 100 + i));
            head = made.recorder.add(Entry{.block = blocks.back(), .parent = head});
        }
        made.call({blocks.begin(), blocks.end() - 1}, {.history = head});
        head = made.recorder.add(Entry{.kind = EntryKind::Pin, .block = blocks[1], .parent = head});
        made.call({blocks[0], blocks[5], blocks[1]},
                  {.history = head,
                   .decisions = {{{Rule::UserDropped}, blocks[6]}, {{Rule::FileGone, {QString("a.py")}}, blocks[5]}}});
        made.call({blocks[0], blocks[1], blocks[2]},
                  {.history = head, .decisions = {{{Rule::UserRestored}, blocks[2]}}, .reported = Usage{.fresh = 320}});
        compareWithTheWindow(made.snapshot());
    }

    void whatWasRestoredIsPinnedUntilItIsUnpinned()
    {
        TraceBuilder made;
        const std::vector blocks{made.block(BlockKind::User, 100), made.block(BlockKind::Preload, 101)};
        EntryId head = made.recorder.add(Entry{.block = blocks[0]});
        for (const EntryKind kind : {EntryKind::Append, EntryKind::Reinstate, EntryKind::Unpin}) {
            head = made.recorder.add(Entry{.kind = kind, .block = blocks[1], .parent = head});
            made.call(blocks, {.history = head});
            made.call(blocks, {.history = head});
        }
        compareWithTheWindow(made.snapshot());
    }

    void markupStaysText()
    {
        const Snapshot snapshot = traceWithTextEverywhere([](const QString& field) { return markup() + field; });
        open(compareRuns({{markup(), snapshot}, {"other", snapshot}}));
        QCOMPARE(m_browser->textOf("tbody th"), markup());
        m_browser->click("#next");
        VERIFY_CONTAINS(m_browser->textOf("#reply"), markup() + "error");
        m_browser->click("#last");
        QCOMPARE(m_browser->textOf("#block .code"), markup() + "result");
        QCOMPARE(m_browser->textOf("#answer .prose"), markup() + "answer");
        m_browser->pointAt("#calls [aria-selected=true] canvas", 0.99);
        VERIFY_CONTAINS(m_browser->textOf(".tip"), markup() + "label");
        VERIFY_CONTAINS(m_browser->evaluate("document.querySelector('#blocks [aria-selected=true]').title").string(),
                        markup() + "reason");
        VERIFY_CONTAINS(m_browser->evaluate("document.title").string(), markup());
        m_browser->click("#findings .chip");
        m_browser->click("#theme");
        QCOMPARE(countOf("img"), 0);
        QCOMPARE(countOf("script"), 3);
        QVERIFY(!wasRun());
    }

    /// The control: a page that is careless with the same text fails each of the checks above.
    void theChecksCanFail()
    {
        m_browser->open(
            m_folder.write("careless.html", "<script type=application/json>\"" + markup().toUtf8() + "\"</script>"));
        QCOMPARE(countOf("img"), 1);
        QVERIFY(wasRun());
        QCOMPARE(std::exchange(m_browser->requests, {}), QStringList("file://" + m_folder.path("x")));
        QVERIFY(!std::exchange(m_browser->complaints, {}).isEmpty());
    }

    void thePolicyWouldStopASlip()
    {
        QByteArray page =
            contentsOf(exported(m_folder, TraceSubject{traceWithTextEverywhere(std::identity())}, Disclosure::Masked));
        m_browser->open(
            m_folder.write("slip.html", page.replace("<body>", "<body><img src=x onerror=\"window.wasRun=true\">")));
        QCOMPARE(countOf("img"), 1);
        QVERIFY(!wasRun());
        QCOMPARE(m_browser->evaluate("(() => { try { document.body.innerHTML = 'x' } catch (e) { return e.name } })()")
                     .string(),
                 "TypeError");
        VERIFY_CONTAINS(std::exchange(m_browser->complaints, {}).join(u'\n'), "default-src 'none'");
        m_browser->requests.clear();
    }

    void aComparisonOpensEachRun()
    {
        const LabResult result =
            compareRuns({{"eager", sampleRun("demo:auth --strategy eager")}, {"jit", sampleRun("demo:auth")}});
        open(result, Disclosure::SizesOnly);
        QCOMPARE(m_browser->textOf(".verdict"), result.verdict);
        QCOMPARE(m_browser->textOf(".notice"), describeDisclosure(Disclosure::SizesOnly));
        QCOMPARE(m_browser->textOf("#position"), "Call 1 of 1");
        m_browser->click("tbody tr + tr button");
        m_browser->click("#last");
        QCOMPARE("★ " + m_browser->textOf(".admitted .value"), m_browser->textOf("tbody tr + tr td"));
        QCOMPARE(countOf(".text"), 0);
    }

    void fitsANarrowScreenInChinese()
    {
        const WordingIn chinese(Language::Chinese);
        const Snapshot run = sampleRun("demo:auth");
        m_browser->resize(360, 740);
        open(compareRuns({{"a", run}, {"b", run}}));
        QCOMPARE(m_browser->evaluate("document.documentElement.lang").string(), "zh-CN");
        VERIFY_CONTAINS(m_browser->textOf("#blocks"), nameOf(BlockKind::System));
        QVERIFY(nameOf(BlockKind::System) != "system");
        QVERIFY(m_browser->evaluate("document.documentElement.scrollWidth").integer() <= 360);
    }

    void opensATraceWithNoCalls()
    {
        open(TraceSubject{TraceBuilder().snapshot()});
        m_browser->press("ArrowRight");
        VERIFY_CONTAINS(m_browser->textOf("main"), "No call was made.");
    }

    /// Windows of 200k tokens, in which every call takes the oldest result out.
    void aLongTraceStaysSmall()
    {
        constexpr int calls = 5000;
        TraceBuilder made;
        std::vector<BlockId> window{made.block(BlockKind::System, 2000)};
        qsizetype textBytes = 0;
        for (int i = 0; i < calls; ++i) {
            const Content text = Content::text(QByteArray(QByteArray::number(i) + words(2000).bytes()));
            textBytes += text.bytes().size();
            window.push_back(made.block(BlockKind::Result, text, {.label = QString("read %1").arg(i)}));
            if (window.size() > 100)
                window.erase(window.begin() + 1);
            made.call(window);
        }
        const Snapshot snapshot = made.snapshot();
        open(TraceSubject{snapshot});
        const qint64 overhead = QFileInfo(m_folder.path("export.html")).size() - textBytes;
        qInfo("%lld bytes of text, and %lld more", qint64(textBytes), overhead);
        QVERIFY(overhead < 600 * calls);
        m_browser->click("#last");
        QCOMPARE(m_browser->textOf(".window .value"), formatCount(snapshot.figures[CallId{calls - 1}].window));
        QVERIFY(m_browser->textOf("#block .code").startsWith("4999 cat"));
        QVERIFY(countOf("#calls .row") > 5 && countOf(".row") < 60);
    }
};

WORKSET_TEST(PageTest)
#include "page_test.moc"
