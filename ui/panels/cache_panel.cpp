#include "ui/panels/cache_panel.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"
#include "ui/panels/cache_lanes.h"
#include "ui/panels/cache_verdict.h"
#include "ui/panels/cache_view.h"

namespace workset {
namespace {

/// The first characters in which the two requests differ.
class FirstDifference : public QWidget {
public:
    explicit FirstDifference(const Selection& selection) : m_selection(selection)
    {
        setFont(codeFont());
        setFixedHeight(2 * (fontMetrics().height() + 4));
        setAccessibleName(Tr::tr("The first differing characters"));
        setToolTip(plainTip(
            Tr::tr("Where this request (+) first differs from the one before (−). Nothing after that can be reused.")));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const CallId call = m_selection.call();
        QPainter painter(this);
        if (!call || !m_selection.snapshot().figures[call].predecessor) {
            fillRounded(painter, rect().adjusted(0, 2, 0, -2), 4, theme().window);
            return paintPlaceholder(painter, rect(),
                                    Tr::tr("From an agent's second call on, the first difference shows here."));
        }
        const CacheVerdict verdict = cacheVerdictOn(m_selection.snapshot(), call);
        if (!verdict.change) {
            fillRounded(painter, rect().adjusted(0, 2, 0, -2), 4, theme().window);
            return paintPlaceholder(painter, rect(),
                                    hasUnloggedBlocks(m_selection.trace(), call)
                                        ? Tr::tr("What is logged only grew at its end.")
                                        : Tr::tr("The request only grew at its end."));
        }
        const Difference difference = differenceAt(m_selection.trace(), *verdict.change);
        QRectF line(0, 0, width(), height() / 2.0 - 2);
        for (const auto& [sign, text, colour] :
             {std::tuple(u'−', difference.before, theme().bad), std::tuple(u'+', difference.after, theme().good)}) {
            fillRounded(painter, line, 4, theme().tint(colour));
            const double lead = paintText(painter, line.adjusted(6, 0, 0, 0),
                                          QString(QChar(sign)) + u' ' + difference.common, font(), theme().muted);
            paintText(painter, line.adjusted(6 + lead, 0, -4, 0), text, font(), theme().text);
            line.translate(0, height() / 2.0);
        }
    }

private:
    const Selection& m_selection;
};

} // namespace

CachePanel::CachePanel(Selection& selection)
    : Panel("cache", Tr::tr("Cache"),
            Tr::tr("A provider reuses a request only up to the first byte that differs from an earlier one. This shows "
                   "where that was.")),
      m_selection(selection), m_lanes(new CacheLanes(selection, CacheLanes::Compact)),
      m_verdict(new LineLabel(smallFont(QFont::DemiBold), &Theme::text)),
      m_split(new LineLabel(smallFont(), &Theme::muted)), m_more(new LineLabel(smallFont(), &Theme::muted)),
      m_difference(new FirstDifference(selection)), m_explain(new QPushButton(Tr::tr("Explain…")))
{
    m_verdict->setObjectName("cacheVerdict");
    m_split->setObjectName("cacheSplit");
    m_more->setObjectName("cacheMore");
    m_split->setToolTip(tipOn(Term::CacheRead, Term::CacheWrite, Term::Fresh));
    body().setContentsMargins(12, 0, 12, 6);
    body().setSpacing(1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_lanes, m_verdict, m_split, m_more, m_difference}) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        body().addWidget(widget);
    }
    body().addStretch();

    m_explain->setObjectName("explainCache");
    m_explain->setFont(smallFont());
    m_explain->setFixedHeight(m_explain->fontMetrics().height() + 6);
    m_explain->setToolTip(plainTip(Tr::tr("The two requests side by side, with the cause, its price and a remedy")));
    addToTitle(m_explain);
    setFocusProxy(m_lanes);
    connect(m_explain, &QPushButton::clicked, this, [this] { showCacheView(this, m_selection); });
    connect(&selection, &Selection::callChanged, this, &CachePanel::refresh);
    refresh();
}

void CachePanel::refresh()
{
    m_difference->update();
    const CallId id = m_selection.call();
    m_explain->setEnabled(bool(id));
    if (!id) {
        for (LineLabel* label : {m_verdict, m_split, m_more})
            label->setText({});
        return setNote({});
    }
    const Snapshot& snapshot = m_selection.snapshot();
    const CallFigures& figures = snapshot.figures[id];
    setNote(figures.predecessor ? Tr::tr("against call %1 · %2")
                                      .arg(QString::number(numberOf(figures.predecessor)), nameOf(figures.cacheBasis))
                                : QString(m_selection.callName() + " · " + nameOf(figures.cacheBasis)),
            tipOn(Term::CachePrefix, figures.cacheBasis));
    const CacheVerdict verdict = cacheVerdictOn(snapshot, id);
    m_verdict->setText(verdict.text);
    m_verdict->setColour(verdict.ink);
    m_verdict->setToolTip(tipOnVerdict(verdict));

    const auto count = [](std::optional<Tokens> tokens) { return tokens ? formatCount(*tokens) : QString("–"); };
    QStringList split{
        Tr::tr("%1 read · %2 written · %3 fresh")
            .arg(count(figures.usage.cacheRead), count(figures.usage.cacheWrite), count(figures.usage.fresh))};
    const CallTimes& times = snapshot.trace.calls[id].times;
    if (!times.simulated && times.started && times.firstByte)
        split.append(Tr::tr("first byte %1").arg(formatDuration(*times.firstByte - *times.started)));
    m_split->setText(split.join(" · "));

    QStringList more;
    if (const std::optional<CacheBreak>& broken = verdict.miss; broken && broken->lost > 0)
        more.append(broken->extraCost
                        ? Tr::tr("%1 lost, %2 extra").arg(formatCount(broken->lost), formatCost(broken->extraCost))
                        : Tr::tr("%1 lost").arg(formatCount(broken->lost)));
    if (figures.cacheBasis == Basis::Reported)
        more.append(Tr::tr("simulated: %1 read, %2 written")
                        .arg(formatCount(figures.simulated.read), formatCount(figures.simulated.write)));
    if (verdict.change)
        more.append(Tr::tr("differs in block %1, at offset %2")
                        .arg(formatCount(verdict.change->slot), formatCount(verdict.change->offset)));
    m_more->setToolTip(more.isEmpty() ? tipOn(Term::HitRate)
                       : verdict.miss ? tipOn(Term::CacheLoss, verdict.miss->basis)
                                      : tipOn(Term::CachePrefix, Basis::Simulated));
    if (more.isEmpty()) {
        const Totals totals = totalsOf(snapshot, m_selection.callsUpToSelected());
        if (totals.calls > 1 && totals.knowsCacheUse)
            more.append(Tr::tr("%1 of all input so far came from the cache").arg(formatShare(totals.cacheHitRate())));
    }
    m_more->setText(more.join(" · "));
}

} // namespace workset
