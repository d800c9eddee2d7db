#include "ui/panels/cache_view.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/line_label.h"
#include "ui/kit/request_diff_view.h"
#include "ui/panels/cache_lanes.h"
#include "ui/panels/cache_verdict.h"

#include <QBoxLayout>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <array>

namespace workset {
namespace {

/// What is looked up off the GUI thread.
struct CacheComparison {
    RequestDiff diff;
    BlockId blamed;
    CallId previousBreak;
    CallId nextBreak;
};

CacheComparison compareWithPredecessor(const Snapshot& snapshot, const std::vector<CallId>& calls, CallId call,
                                       const std::stop_token& stop)
{
    CacheComparison found;
    if (const CallId earlier = snapshot.figures[call].predecessor)
        found.diff = diffRequests(snapshot, earlier, snapshot, call);
    if (const std::optional<CacheBreak> miss = explainMiss(snapshot, call); miss && miss->at)
        found.blamed = miss->at->before;
    const auto breaks = [&](CallId other) {
        const std::optional<CacheBreak> miss = explainMiss(snapshot, other);
        return stop.stop_requested() || (miss && (miss->lost > 0 || isLatent(*miss)));
    };
    const auto previous =
        std::find_if(calls.rbegin(), calls.rend(), [&](CallId id) { return id < call && breaks(id); });
    const auto next = std::ranges::find_if(calls, [&](CallId id) { return id > call && breaks(id); });
    found.previousBreak = previous == calls.rend() ? CallId() : *previous;
    found.nextBreak = next == calls.end() ? CallId() : *next;
    return found;
}

class CacheView : public QDialog {
public:
    CacheView(QWidget* parent, Selection& selection)
        : QDialog(parent), m_selection(selection), m_job([this](const CacheComparison& found) { present(found); })
    {
        setAttribute(Qt::WA_DeleteOnClose);
        m_verdict->setObjectName("cacheCause");
        m_advice->setObjectName("cacheAdvice");
        m_advice->setTextFormat(Qt::PlainText);
        m_advice->setWordWrap(true);
        m_advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(20, 16, 20, 16);
        layout->setSpacing(12);
        layout->addWidget(m_verdict);
        layout->addWidget(m_advice);
        layout->addLayout(figureRow());
        auto* lanes = new QVBoxLayout;
        lanes->setSpacing(0);
        lanes->addWidget(new CacheLanes(selection, CacheLanes::Roomy));
        lanes->addWidget(m_legend);
        layout->addLayout(lanes);
        layout->addWidget(m_diff, 1);
        layout->addLayout(buttonRow());
        const int line = fontMetrics().height();
        resize(QSize(62 * line, 42 * line).boundedTo(parent->window()->size() - QSize(48, 48)));
        m_diff->setFocus();
        connect(&selection, &Selection::callChanged, this, &CacheView::refresh);
        refresh();
    }

private:
    struct Figure {
        LineLabel* value = new LineLabel(figureFont(), &Theme::text);
        LineLabel* caption = new LineLabel(smallFont(), &Theme::muted);

        void set(const QString& text, const QString& meaning, const QString& tip) const
        {
            value->setToolTip(tip);
            caption->setToolTip(tip);
            value->setText(text);
            caption->setText(meaning);
        }
    };

    QLayout* figureRow() const
    {
        auto* row = new QGridLayout;
        row->setVerticalSpacing(0);
        for (int column = 0; column < int(m_figures.size()); ++column) {
            row->addWidget(m_figures[size_t(column)].caption, 0, column);
            row->addWidget(m_figures[size_t(column)].value, 1, column);
            row->setColumnStretch(column, 1);
        }
        return row;
    }

    QLayout* buttonRow()
    {
        auto* close = new QPushButton(Tr::tr("Close"));
        m_next->setObjectName("nextBreak");
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        for (QPushButton* button : {m_previous, m_next, close}) {
            button->setAutoDefault(false);
            row->addWidget(button);
        }
        row->insertStretch(2);
        connect(m_previous, &QPushButton::clicked, this, [this] { m_selection.selectCall(m_previousBreak); });
        connect(m_next, &QPushButton::clicked, this, [this] { m_selection.selectCall(m_nextBreak); });
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        return row;
    }

    void refresh()
    {
        const CallId call = m_selection.call();
        if (!call)
            return reject();
        const Snapshot& snapshot = m_selection.snapshot();
        const CallFigures& figures = snapshot.figures[call];
        const CacheVerdict verdict = cacheVerdictOn(snapshot, call);
        setWindowTitle(Tr::tr("Cache: %1").arg(m_selection.callName()));
        m_verdict->setText(verdict.text);
        m_verdict->setColour(verdict.ink);
        m_verdict->setToolTip(tipOnVerdict(verdict));
        m_legend->setItems(CacheLanes::legendOf(m_selection));
        QStringList advice;
        if (verdict.miss)
            advice << detailsOfBreak(snapshot, call, *verdict.miss);
        if (verdict.miss && (verdict.miss->lost > 0 || isLatent(*verdict.miss)))
            advice << Tr::tr("Remedy: %1").arg(remedyForBreak(*verdict.miss));
        m_advice->setText(advice.join(u'\n').trimmed());
        m_advice->setVisible(!m_advice->text().isEmpty());

        const CacheBreak miss = verdict.miss.value_or(
            CacheBreak{.extraCost = snapshot.profileOf(call).costOf({}), .basis = figures.cacheBasis});
        const bool isReported = figures.cacheBasis == Basis::Reported && figures.usage.cacheRead;
        m_figures[0].set(formatCount(miss.lost), Tr::tr("Tokens lost, %1").arg(nameOf(miss.basis)),
                         tipOn(Term::CacheLoss, miss.basis));
        m_figures[1].set(formatCost(miss.extraCost),
                         Tr::tr("Extra cost, %1").arg(nameOf(std::max(miss.basis, Basis::Estimated))),
                         tipOn(Term::CacheLoss, std::max(miss.basis, Basis::Estimated)));
        m_figures[2].set(isReported ? formatCount(figures.usage.cacheRead.value_or(0)) : QString("–"),
                         Tr::tr("Read, reported"), tipOn(Term::CacheRead, Basis::Reported));
        m_figures[3].set(formatCount(figures.simulated.read), Tr::tr("Read, simulated"),
                         tipOn(Term::CacheRead, Basis::Simulated));

        m_previous->setEnabled(false);
        m_next->setEnabled(false);
        m_diff->setPlaceholder(figures.predecessor
                                   ? Tr::tr("Comparing…")
                                   : Tr::tr("This is its agent's first call, so there is nothing to compare."));
        m_job.start([snapshot, calls = m_selection.calls(), call](const std::stop_token& stop) {
            return compareWithPredecessor(snapshot, calls, call, stop);
        });
    }

    void present(const CacheComparison& found)
    {
        m_diff->setDiff(found.diff, found.blamed);
        m_previousBreak = found.previousBreak;
        m_nextBreak = found.nextBreak;
        m_previous->setEnabled(bool(m_previousBreak));
        m_next->setEnabled(bool(m_nextBreak));
    }

    Selection& m_selection;
    LineLabel* m_verdict = new LineLabel(figureFont(), &Theme::text);
    QLabel* m_advice = new QLabel;
    std::array<Figure, 4> m_figures;
    Legend* m_legend = new Legend;
    RequestDiffView* m_diff = new RequestDiffView;
    QPushButton* m_previous = new QPushButton(Tr::tr("&Previous Break"));
    QPushButton* m_next = new QPushButton(Tr::tr("&Next Break"));
    CallId m_previousBreak;
    CallId m_nextBreak;
    LatestJob<CacheComparison> m_job;
};

} // namespace

void showCacheView(QWidget* parent, Selection& selection)
{
    if (selection.call())
        (new CacheView(parent, selection))->open();
}

} // namespace workset
