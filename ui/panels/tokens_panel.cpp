#include "ui/panels/tokens_panel.h"

#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/lab/laboratory.h"
#include "core/tools/tool.h"
#include "ui/kit/painting.h"
#include "ui/panels/growth_chart.h"

namespace workset {

TokensPanel::TokensPanel(Controller& controller)
    : Panel("tokens", Tr::tr("Tokens"),
            Tr::tr("Four figures that are easily mixed up, summed up to the selected call.")),
      m_controller(controller), m_selection(controller.selection()),
      m_rivalJob([this](const std::optional<Rival>& rival) {
          m_rival = rival;
          refresh();
      })
{
    body().setContentsMargins(12, 0, 12, 8);
    m_window = addFigure("window", Tr::tr("In the window"), Term::Window);
    m_admitted = addFigure("admitted", Tr::tr("Material admitted"), Term::Admitted);
    m_processed = addFigure("processed", Tr::tr("Processed, all calls"), Term::Processed);
    m_cost = addFigure("cost", Tr::tr("Cost"), Term::Cost);
    m_window.aside->setToolTip(tipOn(Term::WindowLimit));
    body().addWidget(new GrowthChart(m_selection), 1);
    connect(&m_selection, &Selection::runChanged, this, &TokensPanel::runRival);
    connect(&m_selection, &Selection::callChanged, this, &TokensPanel::refresh);
    refresh();
}

TokensPanel::Figure TokensPanel::addFigure(const QString& name, const QString& title, Term term)
{
    const Figure figure{new LineLabel(figureFont(), &Theme::text),
                        new LineLabel(smallFont(), &Theme::muted, Qt::AlignRight),
                        new LineLabel(smallFont(), &Theme::muted, Qt::AlignRight)};
    figure.value->setObjectName(name + "Figure");
    figure.aside->setObjectName(name + "Aside");
    auto* caption = new LineLabel(smallFont(), &Theme::muted);
    caption->setText(title);
    auto* box = new QWidget;
    box->setToolTip(tipOn(term));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* lines = new QVBoxLayout(box);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    for (const auto& [left, right] : {std::pair(caption, figure.basis), std::pair(figure.value, figure.aside)}) {
        auto* line = new QHBoxLayout;
        right->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line->addWidget(left);
        line->addWidget(right, 1);
        lines->addLayout(line);
    }
    body().addWidget(box);
    return figure;
}

void TokensPanel::refresh()
{
    const auto set = [](const Figure& figure, const QString& value, std::optional<Basis> basis, const QString& aside) {
        figure.value->setText(value);
        figure.basis->setText(basis ? nameOf(*basis) : QString());
        figure.basis->setToolTip(basis ? tipOn(*basis) : QString());
        figure.aside->setText(aside);
    };
    const CallId call = m_selection.call();
    const Snapshot& snapshot = m_selection.snapshot();
    const Totals totals = totalsOf(snapshot, m_selection.callsUpToSelected());
    setNote(totals.calls > 0 ? Tr::tr("after %Ln call(s)", nullptr, totals.calls) : Tr::tr("nothing sent yet"));
    for (const Figure& figure : {m_window, m_admitted, m_processed, m_cost})
        set(figure, "–", {}, {});
    if (call) {
        const CallFigures& figures = snapshot.figures[call];
        const std::optional<Tokens> size = snapshot.profileOf(call).window;
        set(m_window, formatCount(figures.window), figures.windowBasis,
            size ? Tr::tr("%1 of %2").arg(formatShare(double(figures.window) / double(*size)), formatShort(*size))
                 : QString());
    }
    if (totals.calls == 0)
        return;
    const bool hasRival = m_rival && call >= m_rivalFor.second;
    const auto rival = [&](const QString& figure) { return hasRival ? m_rival->strategy + ": " + figure : QString(); };
    const Totals other = hasRival ? m_rival->totals : Totals();
    set(m_admitted, formatCount(totals.admitted), totals.admittedBasis, rival(formatCount(other.admitted)));
    set(m_processed, formatCount(totals.processed()), totals.inputBasis, rival(formatCount(other.processed())));
    set(m_cost, formatCost(totals.cost), totals.cost ? std::optional(totals.costBasis()) : std::nullopt,
        rival(formatCost(other.cost)));
    if (!totals.cost)
        m_cost.basis->setText(Tr::tr("no price in the profile"));
    for (const Figure& figure : {m_admitted, m_processed, m_cost})
        figure.aside->setToolTip(
            hasRival
                ? plainTip(
                      Tr::tr("The same figure for the same task under %1, from an offline run made for comparison.")
                          .arg(m_rival->strategy))
                : QString());
}

/// Once the offline explorer has answered under one preset, untouched, the other preset's run is free and comparable.
void TokensPanel::runRival()
{
    const RunState& run = m_selection.run();
    const Trace& trace = m_selection.trace();
    std::vector<CallId> calls = m_selection.calls();
    std::erase_if(calls, [&](CallId id) { return trace.calls[id].status == CallStatus::Preview; });
    const std::pair wanted(run.generation, calls.empty() ? CallId() : calls.back());
    if (run.isMoving ? !m_rival && !m_rivalJob.isBusy() : wanted == m_rivalFor)
        return;
    m_rival.reset();
    m_rivalJob.cancel();
    m_rivalFor = {};
    if (run.isMoving || calls.empty() || !run.workspace || trace.outcomeOf(run.branch).rule != Rule::Answered)
        return;
    m_rivalFor = wanted;

    const Call& first = trace.calls[calls.front()];
    const QString own = trace.strategyNameOf(calls.front());
    const bool isPlain = std::ranges::all_of(calls, [&](CallId id) {
        const Call& call = trace.calls[id];
        return call.model == QLatin1String(ModelChoice::explorer) && call.strategy == first.strategy &&
               call.profile == first.profile;
    });
    const bool hasFollowUp =
        std::ranges::any_of(trace.blocks, [](const Block& block) { return block.why.rule == Rule::FollowUp; });
    const Result<Strategy> other = loadStrategy(own == "eager" ? QString("jit") : QString("eager"), toolNames());
    Result<Seat> seat = makeSeat({}, ProfileLibrary());
    if (!isPlain || hasFollowUp || !run.history.undoable.empty() || !other || !seat)
        return;
    seat->profile = m_selection.snapshot().profileOf(calls.front());
    m_rivalJob.start(
        [workspace = *run.workspace, task = trace.task(),
         setup = Setup{m_controller.adjusted(*other), *seat}](const std::stop_token& stop) -> std::optional<Rival> {
            const Result<LabRun> rival =
                Laboratory({.setup = setup, .observer = {stop}}).run(workspace, task, setup.strategy, {});
            if (!rival || rival->snapshot.trace.outcomeOf(firstBranch).rule != Rule::Answered)
                return std::nullopt;
            return Rival{translatedData(setup.strategy.title),
                         totalsOf(rival->snapshot, rival->snapshot.trace.callsOf(firstBranch))};
        });
}

} // namespace workset
