#pragma once

#include "core/analysis/isolation.h"
#include "core/analysis/report_sources.h"
#include "ui/kit/link_browser.h"

namespace workset {

/// A subagent's report, ready to be shown.
struct TracedReport {
    struct Line {
        QString text;
        bool isAside = false;
        std::vector<SentenceSource> sources;
        /// One for each source.
        QStringList sourceTitles;
    };

    QString heading;
    /// What the reader should know first.
    QString remark;
    std::vector<Line> lines;
};
/// Searches all that the subagent read, so it is not for the GUI thread.
TracedReport tracedReportOf(const Trace& trace, const IsolatedWork& work);

/// A report sentence by sentence, each with links to the blocks that it came from.
class TracedReportView : public LinkBrowser {
    Q_OBJECT
public:
    TracedReportView();

    void setReport(TracedReport report);

signals:
    void sourceChosen(const workset::SentenceSource& source);

private:
    void write(QTextCursor& cursor) override;
    void addLine(QTextCursor& cursor, const TracedReport::Line& line);

    TracedReport m_report;
};

} // namespace workset
