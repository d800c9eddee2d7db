#include "ui/panels/cache_panel.h"

#include "core/analysis/cache_break.h"
#include "core/base/tr.h"
#include "ui/kit/window_bar.h"

#include <cmath>

namespace workset {
namespace {

/// The two requests on one scale, with a wedge above each breakpoint.
class CacheLanes : public QWidget {
public:
    explicit CacheLanes(const Selection& selection) : m_selection(selection)
    {
        setFont(smallFont());
        setFixedHeight(2 * laneHeight());
        setAccessibleName(Tr::tr("This request and the one before, on one scale"));
        setToolTip(plainTip(Tr::tr("A wedge is a cache breakpoint. The upright line is where the reused prefix ends; "
                                   "it is red after a break.")));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const Snapshot& snapshot = m_selection.snapshot();
        const CallId call = m_selection.call();
        if (!call)
            return paintPlaceholder(painter, rect(), Tr::tr("Select a call to see what it reused."));
        const CallId earlier = snapshot.figures[call].predecessor;
        const Tokens widest =
            std::max({Tokens(1), snapshot.figures[call].window, earlier ? snapshot.figures[earlier].window : 0});
        const int left = fontMetrics().horizontalAdvance(m_selection.isPreview() ? Tr::tr("next")
                                                                                 : QString::number(numberOf(call))) +
                         8;
        const double scale = (width() - left - 4) / double(widest);
        double top = 0;
        for (const CallId lane : {earlier, call}) {
            if (!lane)
                continue;
            const QRectF bar(left, top + 6, width() - left, laneHeight() - 7);
            const bool isPreview = snapshot.trace.calls[lane].status == CallStatus::Preview;
            paintText(painter, QRectF(0, bar.top(), left, bar.height() - 4),
                      isPreview ? Tr::tr("next") : QString::number(numberOf(lane)), font(), theme().muted);
            WindowBar(snapshot, lane).paint(painter, bar, {.pixelsPerToken = scale});
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().muted);
            for (const Tokens breakpoint : snapshot.figures[lane].simulated.breakpoints) {
                const double x = std::round(left + double(breakpoint) * scale);
                painter.drawPolygon(QPolygonF{{x - 3, top + 1}, {x + 3, top + 1}, {x, top + 5}});
            }
            top += laneHeight();
        }
    }

private:
    int laneHeight() const { return fontMetrics().height() + 9; }

    const Selection& m_selection;
};

/// The first characters in which the two requests differ.
class FirstDifference : public QWidget {
public:
    explicit FirstDifference(const Selection& selection) : m_selection(selection)
    {
        setFont(codeFont());
        setFixedHeight(2 * (fontMetrics().height() + 4));
        setAccessibleName(Tr::tr("The first differing characters"));
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const CallId call = m_selection.call();
        if (!call || !m_selection.snapshot().figures[call].predecessor)
            return;
        QPainter painter(this);
        if (!m_selection.snapshot().figures[call].divergence) {
            if (m_selection.snapshot().figures[call].cacheBreak)
                return;
            fillRounded(painter, rect().adjusted(0, 2, 0, -2), 4, theme().window);
            return paintPlaceholder(painter, rect(), Tr::tr("The request only grew at its end."));
        }
        const Difference difference =
            differenceAt(m_selection.trace(), *m_selection.snapshot().figures[call].divergence);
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

QString verdictOn(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    const CacheRules& rules = snapshot.profileOf(call).cache;
    const CallStatus status = snapshot.trace.calls[call].status;
    if (status == CallStatus::Failed || status == CallStatus::Cancelled)
        return Tr::tr("The call did not finish, so it is not counted");
    if (figures.cacheBreak)
        return describeBreak(snapshot, call);
    if (!figures.usage.cacheRead)
        return Tr::tr("The server does not report its cache");
    if (*figures.usage.cacheRead > 0) {
        const QString share =
            formatShare(double(*figures.usage.cacheRead) / double(std::max<Tokens>(1, figures.window)));
        const Tokens ownPrefix = figures.predecessor ? snapshot.figures[figures.predecessor].window +
                                                           snapshot.figures[figures.predecessor].usage.output
                                                     : 0;
        if (figures.simulated.read > ownPrefix)
            return Tr::tr("%1 reused, cached by another branch or agent").arg(share);
        return figures.predecessor ? Tr::tr("Prefix intact: %1 of the input reused").arg(share)
                                   : Tr::tr("%1 of the input was already cached").arg(share);
    }
    if (rules.rule == CacheRule::None)
        return Tr::tr("This profile has no cache");
    if (rules.hasBreakpoints() && figures.simulated.breakpoints.empty())
        return Tr::tr("No breakpoint, so nothing is cached");
    if (figures.simulated.stored == 0)
        return Tr::tr("Below the minimum of %1 tokens, so nothing is cached")
            .arg(formatCount(std::max(rules.minimum, rules.interval)));
    return Tr::tr("Cold: there was nothing to reuse yet");
}

} // namespace

CachePanel::CachePanel(Selection& selection)
    : Panel("cache", Tr::tr("Cache"),
            Tr::tr("A provider reuses a request only up to the first byte that differs from an earlier one. This shows "
                   "where that was.")),
      m_selection(selection), m_lanes(new CacheLanes(selection)),
      m_verdict(new LineLabel(smallFont(QFont::DemiBold), &Theme::text)),
      m_split(new LineLabel(smallFont(), &Theme::muted)), m_more(new LineLabel(smallFont(), &Theme::muted)),
      m_difference(new FirstDifference(selection))
{
    m_verdict->setObjectName("cacheVerdict");
    m_split->setObjectName("cacheSplit");
    m_more->setObjectName("cacheMore");
    body().setContentsMargins(12, 0, 12, 6);
    body().setSpacing(1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_lanes, m_verdict, m_split, m_more, m_difference}) {
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        body().addWidget(widget);
    }
    body().addStretch();
    connect(&selection, &Selection::callChanged, this, &CachePanel::refresh);
}

void CachePanel::refresh()
{
    m_lanes->update();
    m_difference->update();
    const CallId id = m_selection.call();
    if (!id) {
        for (LineLabel* label : {m_verdict, m_split, m_more})
            label->setText({});
        return setNote({});
    }
    const Snapshot& snapshot = m_selection.snapshot();
    const CallFigures& figures = snapshot.figures[id];
    const QString against =
        figures.predecessor
            ? Tr::tr("%1 against call %2").arg(m_selection.callName(), QString::number(numberOf(figures.predecessor)))
            : m_selection.callName();
    setNote(against + " · " + nameOf(figures.cacheBasis));
    m_verdict->setText(verdictOn(snapshot, id));
    m_verdict->setColour(figures.cacheBreak                        ? &Theme::bad
                         : figures.usage.cacheRead.value_or(0) > 0 ? &Theme::good
                                                                   : &Theme::text);

    const auto count = [](std::optional<Tokens> tokens) { return tokens ? formatCount(*tokens) : QString("–"); };
    QStringList split{
        Tr::tr("%1 read · %2 written · %3 fresh")
            .arg(count(figures.usage.cacheRead), count(figures.usage.cacheWrite), count(figures.usage.fresh))};
    const CallTimes& times = snapshot.trace.calls[id].times;
    if (!times.simulated && times.started && times.firstByte)
        split.append(Tr::tr("first byte %1").arg(formatDuration(*times.firstByte - *times.started)));
    m_split->setText(split.join(" · "));

    QStringList more;
    if (figures.cacheBasis == Basis::Reported)
        more.append(Tr::tr("simulated: %1 read, %2 written")
                        .arg(formatCount(figures.simulated.read), formatCount(figures.simulated.write)));
    if (const std::optional<CacheBreak>& broken = figures.cacheBreak)
        more.append(broken->extraCost
                        ? Tr::tr("%1 lost, %2 extra").arg(formatCount(broken->lost), formatCost(broken->extraCost))
                        : Tr::tr("%1 lost").arg(formatCount(broken->lost)));
    if (figures.divergence)
        more.append(Tr::tr("differs at block %1, character %2")
                        .arg(formatCount(figures.divergence->slot + 1), formatCount(figures.divergence->offset + 1)));
    if (more.isEmpty()) {
        const Totals totals = totalsOf(snapshot, m_selection.callsUpToSelected());
        if (totals.calls > 1 && totals.knowsCacheUse)
            more.append(Tr::tr("%1 of all input so far came from the cache").arg(formatShare(totals.cacheHitRate())));
    }
    m_more->setText(more.join(" · "));
}

} // namespace workset
