#include "ui/panels/traced_report.h"

#include "core/analysis/answer.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QScrollBar>
#include <QTextBlock>

namespace workset {
namespace {

QString nameOfTie(SourceTie tie)
{
    switch (tie) {
    case SourceTie::Quote: return Tr::tr("quoted from");
    case SourceTie::Place: return Tr::tr("line shown in");
    case SourceTie::SourceId: return Tr::tr("id of");
    case SourceTie::FileName: return Tr::tr("names the file of");
    }
    return {};
}

/// What the parent got or, where a log does not show that, the answer that the subagent ended with.
QString reportTextOf(const Trace& trace, const IsolatedWork& work)
{
    if (work.use.report) {
        const Content& content = trace.blocks[work.use.report].content;
        return content.type() == ContentType::Text ? QString::fromUtf8(content.bytes()) : QString();
    }
    if (work.state != SubagentState::ReportMissing || work.use.calls.empty())
        return {};
    const CallId last = work.use.calls.back();
    const auto isToolCall = [&](BlockId block) { return trace.blocks[block].kind == BlockKind::ToolCall; };
    return std::ranges::any_of(trace.calls[last].reply, isToolCall) ? QString() : replyText(trace, last);
}

QString remarkOn(const IsolatedWork& work, const TracedReport& report)
{
    switch (work.state) {
    case SubagentState::Working: return Tr::tr("No report yet.");
    case SubagentState::Failed: return Tr::tr("Failed. Its parent was told:");
    case SubagentState::Cancelled: return Tr::tr("Cancelled. Its parent was told:");
    case SubagentState::ReportMissing:
        return report.lines.empty()
                   ? Tr::tr("The trace holds no report.")
                   : Tr::tr("Unchecked. This is its last reply; the trace does not show it handed back.");
    case SubagentState::Reported: break;
    }
    if (report.lines.empty())
        return Tr::tr("The trace does not hold the report's text.");
    if (work.use.calls.empty())
        return Tr::tr("Unchecked. The trace does not hold its calls.");
    int claims = 0;
    int tied = 0;
    for (const TracedReport::Line& line : report.lines) {
        claims += !line.isAside;
        tied += !line.isAside && !line.sources.empty();
    }
    return Tr::tr("Unchecked. Sources found for %1 of %Ln sentence(s).", nullptr, claims).arg(formatCount(tied));
}

} // namespace

TracedReport tracedReportOf(const Trace& trace, const IsolatedWork& work)
{
    // Qt lays out long text slowly, and the Block panel has all of it.
    constexpr qsizetype mostCharacters = 20'000;
    const QString text = reportTextOf(trace, work);
    const bool hasFailed = work.state == SubagentState::Failed || work.state == SubagentState::Cancelled;
    TracedReport report{trace.agents[work.use.agent].name};
    for (ReportSentence& sentence : traceReport(trace, text.left(mostCharacters), work.use.calls)) {
        TracedReport::Line line{sentence.text, sentence.isAside || hasFailed, std::move(sentence.sources)};
        for (const SentenceSource& source : line.sources)
            line.sourceTitles += oneLine(titleOf(trace.blocks[source.block]), 60);
        report.lines.push_back(std::move(line));
    }
    // The remark says what Workset's own first line tells the model.
    if (trace.source == TraceSource::Run && !report.lines.empty() && report.lines.front().text.startsWith("[Unchecked"))
        report.lines.erase(report.lines.begin());
    if (text.size() > mostCharacters)
        report.lines.push_back({Tr::tr("… The Block panel has the rest."), true});
    report.remark = remarkOn(work, report);
    return report;
}

TracedReportView::TracedReportView()
{
    setAccessibleName(Tr::tr("The subagent's report, with its sources"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TracedReportView::setReport(TracedReport report)
{
    const int position = report.heading == m_report.heading ? verticalScrollBar()->value() : 0;
    m_report = std::move(report);
    rewrite();
    verticalScrollBar()->setValue(position);
}

void TracedReportView::write(QTextCursor& cursor)
{
    cursor.insertText(m_report.heading + "  ", formatOf(strongFont(), theme().text));
    cursor.insertText(m_report.remark, formatOf(smallFont(), theme().muted));
    for (const TracedReport::Line& line : m_report.lines)
        addLine(cursor, line);
}

void TracedReportView::addLine(QTextCursor& cursor, const TracedReport::Line& line)
{
    const QTextCharFormat quiet = formatOf(smallFont(), theme().muted);
    const auto linkTo = [&](const SentenceSource& source) {
        QTextCharFormat link = linked(quiet, [this, source] { emit sourceChosen(source); });
        link.setToolTip(plainTip(Tr::tr("Show the block in call %1. It shows where the words came from, not that they "
                                        "are true.")
                                     .arg(numberOf(source.call))));
        return link;
    };
    QTextBlockFormat paragraph;
    paragraph.setTopMargin(line.isAside ? 2 : 4);
    cursor.insertBlock(paragraph);
    if (line.isAside)
        return cursor.insertText(line.text, line.sources.empty() ? quiet : linkTo(line.sources.front()));

    cursor.insertText(line.text, formatOf(font(), theme().text));
    paragraph.setTopMargin(0);
    paragraph.setLeftMargin(12);
    if (line.sources.empty()) {
        cursor.insertBlock(paragraph);
        cursor.insertText(Tr::tr("no source found"), quiet);
    }
    for (size_t i = 0; i < line.sources.size(); ++i) {
        cursor.insertBlock(paragraph);
        cursor.insertText(nameOfTie(line.sources[i].tie) + u' ', quiet);
        cursor.insertText(line.sourceTitles[qsizetype(i)], linkTo(line.sources[i]));
    }
}

} // namespace workset
