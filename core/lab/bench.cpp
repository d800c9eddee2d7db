#include "core/lab/bench.h"

#include "core/agent/seats.h"
#include "core/lab/bench_tree.h"

#include <QDeadlineTimer>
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

    Result<BenchOutcome> run()
    {
        if (const Result<> agreed = m_laboratory.needsAgreement() ? agree() : Result<>(); !agreed)
            return agreed.error();
        const int jobs = m_isOffline ? std::max(m_plan.jobs, 1) : 1;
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

    std::optional<BenchRecord> earlierRecord(const QString& path) const
    {
        std::optional<BenchRecord> record = m_plan.isFresh ? std::nullopt : loadBenchRecord(path);
        // A missing trace is worth another run only if that is free.
        if (record && record->trace.isEmpty() && !m_options.traceFolder.isEmpty() && m_isOffline)
            return std::nullopt;
        return record;
    }

    /// One task of each of the largest repositories stands for all the runs that are left.
    Result<> agree()
    {
        constexpr size_t mostSamples = 4;
        std::vector<std::unique_ptr<BenchTree>> trees;
        std::vector<std::pair<Workspace, QString>> samples;
        std::vector<size_t> left(m_plan.strategies.size());
        for (const BenchBatch& batch : batchesOf(tasks(), 1)) {
            auto tree = BenchTree::open(m_plan.repos, tasks()[batch.front()].folderName());
            bool isSampled = samples.size() == mostSamples;
            for (size_t i = 0; tree && i < batch.size(); ++i) {
                const BenchTask& task = tasks()[batch[i]];
                const Result<QString> commit = (*tree)->resolve(task.commit);
                for (size_t strategy = 0; commit && strategy < left.size(); ++strategy)
                    left[strategy] +=
                        !earlierRecord(benchRecordPath(task, *commit, m_plan.strategies[strategy], m_options.setup));
                if (const auto workspace = commit && !isSampled ? unpack(**tree, *commit) : Error{}) {
                    samples.emplace_back(*workspace, task.text);
                    isSampled = true;
                }
            }
            if (tree && trees.size() < samples.size())
                trees.push_back(*std::move(tree));
        }
        std::vector<PlannedRun> planned;
        for (size_t strategy = 0; strategy < left.size(); ++strategy) {
            for (size_t i = 0; i < std::min(samples.size(), left[strategy]); ++i) {
                const size_t times = (left[strategy] - i + samples.size() - 1) / samples.size();
                planned.push_back({samples[i].first, samples[i].second, m_plan.strategies[strategy], int(times)});
            }
        }
        return planned.empty() ? Result<>() : m_laboratory.agree(planned);
    }

    void runBatch(const BenchBatch& batch)
    {
        if (mustStop())
            return;
        const auto tree = BenchTree::open(m_plan.repos, tasks()[batch.front()].folderName());
        for (size_t i = 0; i < batch.size() && !mustStop(); ++i) {
            const BenchTask& task = tasks()[batch[i]];
            m_options.progress(oneLine(task.id, 80), m_done, std::ssize(tasks()));
            TaskState state;
            const Result<> ran = tree ? runTask(task, **tree, state) : tree.error();
            if (!ran && !m_laboratory.mustStop())
                state.problem = ran.error();
            publish(batch[i], std::move(state));
        }
    }

    void publish(size_t task, TaskState state)
    {
        const std::scoped_lock lock(m_publishing);
        m_states[task] = std::move(state);
        m_options.progress(oneLine(tasks()[task].id, 80), ++m_done, std::ssize(tasks()));
        if (!m_nextPartial.hasExpired())
            return;
        m_nextPartial.setRemainingTime(1000);
        BenchOutcome soFar = collect();
        soFar.unfinished = 0;
        m_options.partial(benchResult(soFar));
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
            const QString path = benchRecordPath(task, *commit, strategy, m_options.setup);
            std::optional<BenchRecord> record = earlierRecord(path);
            if (record) {
                adoptBenchTrace(*record, m_options.traceFolder);
                ++state.resumed;
            } else {
                if (!workspace)
                    workspace = unpack(tree, *commit);
                const Result<BenchRecord> made = *workspace ? runOnce(task, **workspace, strategy) : workspace->error();
                if (!made)
                    return made.error();
                record = *made;
            }
            if (!saveBenchRecord(path, *record))
                state.warnings +=
                    Tr::tr("Nothing can be saved in %1, so this bench cannot be resumed.").arg(QFileInfo(path).path());
            state.records.push_back(*record);
        }
        return {};
    }

    Result<Workspace> unpack(BenchTree& tree, const QString& commit) const
    {
        if (const Result<> moved = tree.moveTo(commit, m_options.observer.stop); !moved)
            return moved.error();
        return Workspace::open(tree.path(), {}, m_options.observer.stop);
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

    BenchOutcome collect() const
    {
        const Seat& seat = m_options.setup.seat;
        BenchOutcome outcome{.model = seat.name,
                             .profile = seat.profile.name,
                             .isOffline = m_isOffline,
                             .problems = m_plan.tasks.problems};
        for (const QString& name : m_laboratory.namesOf(m_plan.strategies))
            outcome.strategies.push_back({name, {}});
        for (size_t i = 0; i < tasks().size(); ++i) {
            const TaskState& state = m_states[i];
            outcome.warnings += state.warnings;
            if (state.problem) {
                outcome.problems.push_back({tasks()[i].line, tasks()[i].id, state.problem->message});
            } else if (state.records.size() < m_plan.strategies.size()) {
                ++outcome.unfinished;
            } else {
                outcome.resumed += state.resumed;
                for (size_t strategy = 0; strategy < state.records.size(); ++strategy)
                    outcome.strategies[strategy].runs.push_back({tasks()[i], state.records[strategy]});
            }
        }
        LabResult stopped;
        m_laboratory.noteStop(stopped);
        outcome.warnings += stopped.warnings;
        if (m_failuresInARow >= mostFailuresInARow)
            outcome.warnings += Tr::tr("The bench stopped after the model had failed on three tasks in a row.");
        outcome.warnings.removeDuplicates();
        std::ranges::stable_sort(outcome.problems, {}, &BenchProblem::line);
        return outcome;
    }

    static constexpr int mostFailuresInARow = 3;

    const BenchPlan& m_plan;
    Laboratory& m_laboratory;
    const Laboratory::Options& m_options = m_laboratory.options();
    const bool m_isOffline = m_options.setup.seat.name == QLatin1String(ModelChoice::explorer);
    std::atomic<int> m_failuresInARow = 0;
    std::atomic<qint64> m_done = 0;
    /// Guards the two below.
    std::mutex m_publishing;
    std::vector<TaskState> m_states{tasks().size()};
    QDeadlineTimer m_nextPartial{1000};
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

Result<BenchOutcome> runBench(const BenchPlan& plan, Laboratory& laboratory)
{
    return BenchRunner(plan, laboratory).run();
}

} // namespace workset
