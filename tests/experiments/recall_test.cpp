#include "core/lab/haystack.h"
#include "core/lab/recall.h"
#include "tests/agent/rig.h"
#include "tests/experiments/lab_tables.h"

using namespace workset;
using namespace workset::testing;

namespace {

/// Repeats the last 3,000 bytes that it is given, and so forgets all before them.
struct ShortSightedModel : Model {
    Exchange complete(const Request& request, const CallObserver&) override
    {
        if (failsAt == ++calls)
            return {.fault = ModelFault::Other, .error = "Overloaded."};
        QByteArray text;
        for (const Part& part : request.messages.back().parts)
            text += part.content.bytes();
        return saying(QString::fromUtf8(text.right(3000)));
    }

    int failsAt = 0;
    int calls = 0;
};

Result<LabResult> recallOf(const RecallPlan& plan, int failsAt = 0)
{
    Setup setup = offlineSetup("jit");
    const auto model = std::make_shared<ShortSightedModel>();
    model->failsAt = failsAt;
    setup.seat.name = "short-sighted";
    setup.seat.model = model;
    Laboratory lab({.setup = setup});
    return runRecall(lab, must(Workspace::open("demo:auth")), plan);
}

} // namespace

class RecallTest : public QObject {
    Q_OBJECT
private slots:
    void findsWhereAModelForgets()
    {
        const LabResult result = must(recallOf({.sizes = {300, 2000}, .depths = {0, 50, 100}, .trials = 2}));
        QCOMPARE(columnOf(result, "recall", "recall"), "100 100 100 0 0 100");
        QCOMPARE(result.verdict,
                 "The fact was recalled 6 of 6 times among 300 tokens, and 2 of 6 times among 2,000 tokens.");
        QVERIFY(result.isComplete);
    }

    void aFailedCallIsNoMiss()
    {
        const LabResult result = must(recallOf({.sizes = {300}, .depths = {0}, .trials = 3}, 2));
        QCOMPARE(columnOf(result, "runs", "recalled"), "1 - 1");
        QCOMPARE(columnOf(result, "recall", "recall"), "100");
        VERIFY_CONTAINS(errorOf(recallOf({.sizes = {300}}, 1)), "Overloaded.");
    }

    void saysWhichSizesCannotBeTried()
    {
        const LabResult result = must(recallOf({.sizes = {300, 50000, 900000}, .depths = {0}, .trials = 1}));
        QCOMPARE(columnOf(result, "recall", "text_tokens"), "300");
        VERIFY_CONTAINS(result.warnings.value(0), "Larger sizes were left out");
        VERIFY_CONTAINS(result.warnings.value(1), "cannot give 50,000 tokens");
    }

    void isNotOfferedForTheExplorer()
    {
        Laboratory lab({.setup = offlineSetup("jit")});
        VERIFY_CONTAINS(errorOf(runRecall(lab, must(Workspace::open("demo:auth")), {})), "needs a real model");
    }

    void theFactLiesAtItsDepth()
    {
        const Haystack haystack(must(Workspace::open("demo:shop")), 5000, Meter({}), 1);
        QVERIFY2(haystack.tokens() > 4950 && haystack.tokens() <= 5000, qPrintable(QString::number(haystack.tokens())));
        for (const int depth : {0, 25, 50, 100}) {
            QByteArray all;
            for (const auto& [path, text] : haystack.with("NEEDLE", depth))
                all += text;
            QCOMPARE(all.count("NEEDLE\n"), 1);
            QCOMPARE(qRound(100.0 * double(all.indexOf("NEEDLE")) / double(all.size())), depth);
        }
    }
};

WORKSET_TEST(RecallTest)
#include "recall_test.moc"
