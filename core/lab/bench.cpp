#include "core/lab/bench.h"

#include "core/lab/bench_tree.h"

#include <QFileInfo>
#include <QThreadPool>

#include <mutex>

namespace workset {
namespace {

/// Tasks of one repository, by their places in the plan, which share one scratch tree.
using BenchBatch = std::vector<size_t>;

/// The longest first, and none so long that a job would be left idle.
std::vector<BenchBatch> batchesOf(const std::vector<BenchTask>& tasks, size_t jobs)
{
    const size_t longest = (tasks.size() + jobs - 1) / jobs;
    std::vector<BenchBatch> batches;
    QHash<QString, size_t> open;
    for (size_t i = 0; i < tasks.size(); ++i) {
        const QString name = tasks[i].folderName();
        if (!open.contains(name) || batches[open.value(name)].size() == longest) {
            open.insert(name, batches.size());
            batches.emplace_back();
        }
        batches[open.value(name)].push_back(i);
    }
    std::ranges::stable_sort(batches, std::greater(), [](const BenchBatch& batch) { return batch.size(); });
    return batches;
}

class BenchRunner {
public:
    BenchRunner(const BenchPlan& plan, Laboratory& laboratory) : m_plan(plan), m_laboratory(laboratory) {}

    BenchOutcome run()
    {
        const Seat& seat = m_options.setup.seat;
        m_outcome = {.model = seat.name, .profile = seat.profile.name, .isOffline = seat.name == "explorer"};
        const int jobs = m_outcome.isOffline ? std::max(m_plan.jobs, 1) : 1;
        // Not the global pool, which the runs themselves use.
        QThreadPool pool;
        pool.setMaxThreadCount(jobs);
        for (const BenchBatch& batch : batchesOf(tasks(), size_t(jobs))) {
            if (jobs == 1)
                runBatch(batch);
            else
                pool.start([this, batch] { runBatch(batch); });
        }
        pool.waitForDone();
        return collect();
    }

private:
    struct TaskState {
        /// By strategy, as far as they have run.
        std::vector<BenchRecord> records;
        int resumed = 0;
        std::optional<Error> problem;
        QStringList warnings;
    };

    const std::vector<BenchTask>& tasks() const { return m_plan.tasks.tasks; }
    bool mustStop() const { return m_laboratory.mustStop() || m_failuresInARow >= mostFailuresInARow; }

    void runBatch(const BenchBatch& batch)
    {
        const auto tree = BenchTree::open(m_plan.repos, tasks()[batch.front()].folderName());
        for (const size_t index : batch) {
            if (mustStop())
                return;
            tell(tasks()[index], 0);
            const Result<> ran = tree ? runTask(tasks()[index], **tree, m_states[index]) : tree.error();
            if (!ran && !m_laboratory.mustStop())
                m_states[index].problem = ran.error();
            if (!mustStop())
                tell(tasks()[index], 1);
        }
    }

    void tell(const BenchTask& task, int finished)
    {
        const std::scoped_lock lock(m_telling);
        m_options.progress(oneLine(task.id, 80), m_done += finished, std::ssize(tasks()));
    }

    Result<> runTask(const BenchTask& task, BenchTree& tree, TaskState& state)
    {
        const Result<QString> commit = tree.resolve(task.commit);
        if (!commit)
            return commit.error();
        if (std::ranges::none_of(task.gold, [&](const QString& path) { return tree.holds(*commit, path); })) {
            const QString cause = Tr::tr("None of its gold files is in that commit, so it counts as a miss.");
            state.warnings += BenchProblem{task.line, task.id, cause}.describe();
        }
        std::optional<Result<Workspace>> workspace;
        for (const Strategy& strategy : m_plan.strategies) {
            const QString path = benchRecordPath(task, *commit, strategy, m_options.setup, m_plan.filter);
            std::optional<BenchRecord> record = m_plan.isFresh ? std::nullopt : loadBenchRecord(path);
            // A missing trace is worth another run only if that is free.
            if (record && (m_options.traceFolder.isEmpty() || !record->trace.isEmpty() || !m_outcome.isOffline)) {
                state.records.push_back(*record);
                ++state.resumed;
                continue;
            }
            if (!workspace)
                workspace = unpack(tree, *commit);
            const Result<BenchRecord> made = *workspace ? runOnce(task, **workspace, strategy) : workspace->error();
            if (!made)
                return made.error();
            if (!saveBenchRecord(path, *made))
                state.warnings += Tr::tr("Results cannot be saved in %1, so this bench cannot be resumed.")
                                      .arg(QFileInfo(path).path());
            state.records.push_back(*made);
        }
        return {};
    }

    Result<Workspace> unpack(BenchTree& tree, const QString& commit) const
    {
        if (const Result<> moved = tree.moveTo(commit, m_options.observer.stop); !moved)
            return moved.error();
        return Workspace::open(tree.path(), m_plan.filter, m_options.observer.stop);
    }

    /// Fails for a run whose end says nothing of the strategy, so that it is neither scored nor saved.
    Result<BenchRecord> runOnce(const BenchTask& task, const Workspace& workspace, const Strategy& strategy)
    {
        const Result<LabRun> run = m_laboratory.run(workspace, task.text, strategy, task.id + u'-' + strategy.name);
        if (!run)
            return run.error();
        const Reason end = run->snapshot.trace.outcomeOf(firstBranch);
        m_failuresInARow = end.rule == Rule::ModelError ? m_failuresInARow + 1 : 0;
        constexpr std::array cutShort{Rule::Stopped, Rule::CostCap, Rule::TokenCap, Rule::ModelError, Rule::Unfinished};
        if (std::ranges::count(cutShort, end.rule) > 0)
            return Error{strategy.name + ": " + describe(end)};
        return benchRecordOf(*run);
    }

    BenchOutcome collect()
    {
        m_outcome.problems = m_plan.tasks.problems;
        for (const Strategy& strategy : m_plan.strategies)
            m_outcome.strategies.push_back({strategy.name, {}});
        for (size_t i = 0; i < tasks().size(); ++i) {
            const TaskState& state = m_states[i];
            m_outcome.warnings += state.warnings;
            if (state.problem) {
                m_outcome.problems.push_back({tasks()[i].line, tasks()[i].id, state.problem->message});
            } else if (state.records.size() < m_plan.strategies.size()) {
                ++m_outcome.unfinished;
            } else {
                m_outcome.resumed += state.resumed;
                for (size_t strategy = 0; strategy < state.records.size(); ++strategy)
                    m_outcome.strategies[strategy].runs.push_back({tasks()[i], state.records[strategy]});
            }
        }
        if (m_failuresInARow >= mostFailuresInARow)
            m_outcome.warnings += Tr::tr("The bench stopped after the model had failed on three tasks in a row.");
        m_outcome.warnings.removeDuplicates();
        std::ranges::stable_sort(m_outcome.problems, {}, &BenchProblem::line);
        return std::move(m_outcome);
    }

    static constexpr int mostFailuresInARow = 3;

    const BenchPlan& m_plan;
    Laboratory& m_laboratory;
    const Laboratory::Options& m_options = m_laboratory.options();
    /// Each is written by one job only.
    std::vector<TaskState> m_states{tasks().size()};
    BenchOutcome m_outcome;
    std::atomic<int> m_failuresInARow = 0;
    std::mutex m_telling;
    qint64 m_done = 0;
};

} // namespace

Result<BenchPlan> planBench(const QString& taskFile, const QString& repos, std::optional<qint64> limit)
{
    Result<BenchTasks> read = readBenchTasks(taskFile);
    if (!read)
        return read.error();
    if (!QFileInfo(repos).isDir())
        return Error{Tr::tr("%1: there is no such folder of repositories.").arg(repos)};
    if (limit && *limit < std::ssize(read->tasks)) {
        const int firstUnused = read->tasks[size_t(*limit)].line;
        read->tasks.resize(size_t(*limit));
        std::erase_if(read->problems, [&](const BenchProblem& problem) { return problem.line > firstUnused; });
    }
    return BenchPlan{.tasks = *std::move(read), .repos = repos};
}

std::optional<int> BenchOutcome::Run::rank() const
{
    const auto found = std::ranges::find_first_of(record.files, task.gold);
    return found == record.files.end() ? std::nullopt : std::optional(int(found - record.files.begin()) + 1);
}

BenchOutcome runBench(const BenchPlan& plan, Laboratory& laboratory)
{
    return BenchRunner(plan, laboratory).run();
}

} // namespace workset
