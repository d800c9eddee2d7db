#include "core/compress/summary.h"
#include "core/compress/truncation.h"
#include "tests/compress/samples.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

using namespace workset;
using namespace workset::testing;

namespace {

/// The id in the marker, which may be empty, or nothing if the text has no marker.
std::optional<QString> truncatedFrom(const QString& text)
{
    static const QRegularExpression marker(
        R"(^\[truncated: \d+ characters cut here\.(?: Call restore with id (\S+) [^\]\n]*)?\]$)",
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = marker.match(text);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

QString extractiveSummary(const CompressionJob& job)
{
    return summaryText(job, extractSummary(job, exactMeter()), WrittenBy::Extraction, exactMeter());
}

CompressionJob jobWithSteps()
{
    CompressionJob job = libraryJob();
    job.constraints = QStringList{"Answer in French."};
    job.steps = {{"grep shutdown", "no hits", true}, {"read notice.md"}};
    return job;
}

} // namespace

class SummaryTest : public QObject {
    Q_OBJECT
private slots:
    void theRequestHoldsTheWholeJob()
    {
        const Request request = summaryRequest(jobWithSteps());
        VERIFY_CONTAINS(request.system.at(0).content.bytes(), "Failed attempts");
        const QString text = QString::fromUtf8(request.messages.at(0).parts.at(0).content.bytes());
        for (const QString& part : QStringList{"When does the", "in French", "FAILED grep shutdown: no hits",
                                               "id=\"S-02\"", "File: notice.md", "13\trepairs on 3 May 2025."})
            VERIFY_CONTAINS(text, part);
        QVERIFY(request.tools.empty());
    }

    void reasoningIsNoPartOfAReply()
    {
        QCOMPARE(replyTextOf({{{PartType::Reasoning, Content::text("hm")},
                               {PartType::Content, Content::text("<think>\nhm</think>\nDone")}}}),
                 "Done");
    }

    void anExtractiveSummaryKeepsWhatTheAgentNeeds()
    {
        const QString text = extractiveSummary(jobWithSteps());
        for (const QString& part :
             QStringList{"extractive, unchecked", "Goal: When does", "Constraint: Answer in French.",
                         "on 3 May 2025. [S-01 notice.md:12-13]", "against June 9, 2025 (S-02 minutes.txt:3)",
                         "Failed attempts:\n- grep shutdown: no hits", "Call restore"})
            VERIFY_CONTAINS(text, part);
    }

    void listingsAndCountsAreNoFindings()
    {
        CompressionJob job = libraryJob();
        job.sources.push_back({"S-03", "grep room", "7 hits in 1 file\nreading-room.md\t7\n", {{"reading-room.md"}}});
        job.sources.push_back({"S-04", "list .", "reading-room/\t12 files\n"});
        job.sources.push_back({"S-05", "explore", "The room has no lift, see plan.md:3.", {{"plan.md"}}});
        const QString text = extractiveSummary(job);
        VERIFY_CONTAINS(text, "The room has no lift");
        QVERIFY(!text.contains("reading-room"));
        VERIFY_CONTAINS(text, "S-01..S-05");
    }

    void aSecondSummaryCarriesTheFirst()
    {
        const CompressionJob job{.goal = libraryJob().goal,
                                 .earlier = extractiveSummary(jobWithSteps()),
                                 .sources = {{"S-03", {}, "One."}, {"S-04", {}, "Two."}, {"S-09", {}, "Three."}}};
        const QString text = extractiveSummary(job);
        VERIFY_CONTAINS(text, "on 3 May 2025. [S-01 notice.md:12-13]");
        VERIFY_CONTAINS(text, "- grep shutdown: no hits");
        QCOMPARE(text.count("against June 9"), 1);
        VERIFY_CONTAINS(text, "sources=\"S-01..S-04 S-09\"");
        QCOMPARE(unwrapCompressed(text).value().sources, (QStringList{"S-01", "S-02", "S-03", "S-04", "S-09"}));
    }

    void summariesStayWithinTheBudget()
    {
        CompressionJob job = jobWithSteps();
        for (job.budget = 80; job.budget < 400; job.budget += 7) {
            const QString extracted = extractiveSummary(job);
            QVERIFY(tokensOf(extracted, exactMeter()) <= job.budget && !truncatedFrom(extracted));
            const QString written = summaryText(job, QString("word ").repeated(900), WrittenBy::Model, exactMeter());
            QVERIFY(tokensOf(written, exactMeter()) <= job.budget && truncatedFrom(written));
            QCOMPARE(unwrapCompressed(written).value().by, WrittenBy::Model);
        }
    }

    void truncationShowsWhereItCut()
    {
        QString text;
        for (int line = 1; line <= 500; ++line)
            text += QString("line %1\n").arg(line);
        QCOMPARE(truncateText(text, 5000, exactMeter(), "S-07"), text);
        QVERIFY(!truncatedFrom(text));

        const QString cut = truncateText(text, 200, exactMeter(), "S-07");
        QVERIFY(cut.startsWith("line 1\n") && cut.endsWith("line 500\n"));
        QVERIFY(tokensOf(cut, exactMeter()) <= 200 && tokensOf(cut, exactMeter()) > 150);
        QCOMPARE(truncatedFrom(cut).value(), "S-07");
        VERIFY_CONTAINS(cut, QString("offset %1 ").arg(cut.left(cut.indexOf(u'[')).count(u'\n') + 1));
        for (Tokens budget = -1; budget < 60; ++budget)
            QVERIFY(truncateText(QString("😀").repeated(300), budget, exactMeter()).isValidUtf16());
    }
};

WORKSET_TEST(SummaryTest)
#include "summary_test.moc"
