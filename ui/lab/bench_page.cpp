#include "core/lab/bench.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/lab_fields.h"
#include "ui/lab/pages.h"

#include <QThread>

namespace workset {
namespace {

class BenchPage : public ExperimentPage {
public:
    explicit BenchPage(Controller& controller)
        : ExperimentPage(controller,
                         {"bench", Tr::tr("Task bench"),
                          Tr::tr("On bug reports whose fixes are known, which strategy finds the right file, and at "
                                 "what cost?"),
                          Uses::Model,
                          Tr::tr("Choose a file of tasks and the folder of their repositories, and press Run.")})
    {
        m_limit->setSpecialValueText(Tr::tr("All"));
    }

    Result<Work> prepare() override
    {
        if (m_tasks->path().isEmpty())
            return Error{Tr::tr("Choose a task file: JSON Lines with id, repo, commit, task and gold.")};
        if (m_repos->path().isEmpty())
            return Error{Tr::tr("Choose the folder that holds a git repository for each owner+name.")};
        const Result<std::vector<Strategy>> strategies = m_strategies->strategies();
        if (!strategies)
            return strategies.error();
        return Work([tasks = m_tasks->path(), repos = m_repos->path(), strategies = *strategies,
                     limit = m_limit->value(),
                     isFresh = m_earlier->currentIndex() == 1](Laboratory& laboratory) -> Result<LabResult> {
            Result<BenchPlan> plan = planBench(tasks, repos, limit > 0 ? std::optional<qint64>(limit) : std::nullopt);
            if (!plan)
                return plan.error();
            plan->strategies = strategies;
            // One core is left for the window.
            plan->jobs = std::clamp(QThread::idealThreadCount() - 1, 1, 4);
            plan->isFresh = isFresh;
            const Result<BenchOutcome> outcome = runBench(*plan, laboratory);
            if (!outcome)
                return outcome.error();
            return benchResult(*outcome);
        });
    }

private:
    PathField* m_tasks =
        add(Tr::tr("Tasks"), new PathField(PathField::File, "tasks.jsonl", Tr::tr("Tasks (*.jsonl *.ndjson *.json)")),
            Tr::tr("JSON Lines with id, repo, commit, task and gold"));
    PathField* m_repos = add(Tr::tr("Repositories"), new PathField(PathField::Folder, Tr::tr("folder of owner+name")),
                             Tr::tr("Holds a git repository, bare or not, for each owner+name"));
    StrategyChooser* m_strategies =
        add(Tr::tr("Strategies"), new StrategyChooser(controller(), {"jit", "search-only"}), StrategyChooser::help());
    QSpinBox* m_limit =
        add(Tr::tr("How many"), numberField(0, 0, 1'000'000), Tr::tr("Takes the first tasks of the file"));
    QComboBox* m_earlier = add(Tr::tr("Earlier runs"), choiceField({Tr::tr("Reuse"), Tr::tr("Run again")}),
                               Tr::tr("Runs with the same task, strategy, model and profile are saved as they end"));
};

} // namespace

ExperimentPage* makeBenchPage(Controller& controller)
{
    return new BenchPage(controller);
}

} // namespace workset
