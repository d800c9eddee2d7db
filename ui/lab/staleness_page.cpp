#include "core/base/tr.h"
#include "core/lab/stale_runs.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"

namespace workset {
namespace {

class StalenessPage : public ExperimentPage {
public:
    explicit StalenessPage(Controller& controller)
        : ExperimentPage(controller,
                         {"stale", Tr::tr("Staleness"),
                          Tr::tr("How soon is what was preloaded wrong, and what does refreshing it cost?")}),
          m_strategies(add(Tr::tr("Strategies"), new StrategyChooser(controller, StalenessPlan::usualStrategies()),
                           StrategyChooser::help())),
          m_rate(add(Tr::tr("Files changed a call"), new QDoubleSpinBox,
                     Tr::tr("In a scratch copy. Your own files are only read."))),
          m_calls(add(Tr::tr("Calls"), numberField(StalenessPlan().calls, 1, StalenessPlan::mostCalls),
                      Tr::tr("The task is asked again until the main agent has made this many calls."))),
          m_refresh(add(
              Tr::tr("Refresh every"),
              numberField(StalenessPlan().refreshEvery, 1, StalenessPlan::mostCalls, Tr::tr(" calls")),
              Tr::tr(
                  "Each strategy runs twice: never refreshed, and with its preloads and index made anew this often."))),
          m_seed(add(Tr::tr("Seed"), numberField(1, 1, 1'000'000), entryOf(Term::Seed).explanation))
    {
        m_rate->setRange(0, 100);
        m_rate->setSuffix("%");
        m_rate->setValue(100 * StalenessPlan().rate);
    }

    Result<Work> prepare() override
    {
        const Result<std::vector<Strategy>> strategies = m_strategies->strategies();
        if (!strategies)
            return strategies.error();
        const StalenessPlan plan{*strategies, m_rate->value() / 100, m_calls->value(), m_refresh->value(),
                                 quint64(m_seed->value())};
        return Work([plan, workspace = workspace(), task = task()](Laboratory& lab) {
            return runStaleness(lab, workspace, task, plan);
        });
    }

private:
    StrategyChooser* m_strategies;
    QDoubleSpinBox* m_rate;
    QSpinBox* m_calls;
    QSpinBox* m_refresh;
    QSpinBox* m_seed;
};

} // namespace

ExperimentPage* makeStalenessPage(Controller& controller)
{
    return new StalenessPage(controller);
}

} // namespace workset
