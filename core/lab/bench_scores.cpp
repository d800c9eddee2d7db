#include "core/lab/bench.h"
#include "core/lab/interval.h"

#include "core/trace/shown_label.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace workset {
namespace {

using BenchRuns = std::vector<BenchOutcome::Run>;

constexpr std::array benchDepths{1, 3, 5};

bool isHitWithin(const BenchOutcome::Run& run, int depth)
{
    return run.rank().value_or(depth + 1) <= depth;
}

/// The figures of some runs of one strategy. Each is empty where there are no runs.
class BenchScore {
public:
    explicit BenchScore(const BenchRuns& runs) : m_runs(runs) {}

    std::optional<double> accuracy(int depth) const
    {
        return m_runs.empty() ? std::nullopt : std::optional(100.0 * double(hits(depth)) / double(m_runs.size()));
    }
    std::pair<double, double> interval(int depth) const { return wilsonInterval(hits(depth), std::ssize(m_runs)); }

    template <class T>
    std::optional<double> median(T BenchRecord::*figure) const
    {
        std::vector<double> values = valuesOf(figure);
        std::ranges::sort(values);
        if (values.empty())
            return std::nullopt;
        return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
    }

    std::optional<Dollars> totalCost() const
    {
        const std::vector<double> costs = valuesOf(&BenchRecord::cost);
        return costs.empty() ? std::nullopt : std::optional(std::accumulate(costs.begin(), costs.end(), 0.0));
    }

    qint64 unanswered() const
    {
        return std::ranges::count_if(m_runs, [](const auto& run) { return run.record.outcome != Rule::Answered; });
    }

private:
    qint64 hits(int depth) const
    {
        return std::ranges::count_if(m_runs, [&](const auto& run) { return isHitWithin(run, depth); });
    }

    /// None, if any run lacks the figure.
    template <class T>
    std::vector<double> valuesOf(T BenchRecord::*figure) const
    {
        std::vector<double> values;
        for (const BenchOutcome::Run& run : m_runs) {
            const std::optional<double> value(run.record.*figure);
            if (!value)
                return {};
            values.push_back(*value);
        }
        return values;
    }

    const BenchRuns& m_runs;
};

Basis weakestBenchBasis(const BenchOutcome& outcome, Basis BenchRecord::*basis)
{
    Basis weakest = Basis::Reported;
    for (const BenchOutcome::Entrant& strategy : outcome.strategies) {
        for (const BenchOutcome::Run& run : strategy.runs)
            weakest = std::max(weakest, run.record.*basis);
    }
    return weakest;
}

Json benchMedianJson(std::optional<double> value)
{
    return value && *value == std::floor(*value) ? Json(qint64(*value)) : Json(value);
}

Json entrantJson(const BenchOutcome::Entrant& strategy)
{
    const BenchScore score(strategy.runs);
    Json json = Json::object({{"name", strategy.name}, {"tasks", strategy.runs.size()}});
    for (const int depth : benchDepths) {
        const auto [least, most] = score.interval(depth);
        json.set("acc" + std::to_string(depth), score.accuracy(depth));
        json.set("acc" + std::to_string(depth) + "_interval", Json::array({least, most}));
    }
    Json results = Json::array();
    for (const BenchOutcome::Run& run : strategy.runs) {
        const BenchRecord& record = run.record;
        results.append(Json::object({{"id", run.task.id},
                                     {"files", record.files},
                                     {"rank", run.rank()},
                                     {"outcome", keyOf(record.outcome)},
                                     {"admitted", record.admitted},
                                     {"processed", record.processed},
                                     {"peak_window", record.peakWindow},
                                     {"calls", record.calls},
                                     {"cost_usd", record.cost},
                                     {"trace", record.trace.isEmpty() ? Json() : Json(record.trace)}}));
    }
    return json.set("median_admitted", benchMedianJson(score.median(&BenchRecord::admitted)))
        .set("median_processed", benchMedianJson(score.median(&BenchRecord::processed)))
        .set("median_calls", benchMedianJson(score.median(&BenchRecord::calls)))
        .set("median_cost_usd", score.median(&BenchRecord::cost))
        .set("total_cost_usd", score.totalCost())
        .set("unanswered", score.unanswered())
        .set("results", results);
}

class BenchPresenter {
public:
    explicit BenchPresenter(const BenchOutcome& outcome) : m_outcome(outcome) {}

    LabResult result() const
    {
        LabResult result{.model = m_outcome.model,
                         .profile = m_outcome.profile,
                         .verdict = verdict(),
                         .caveats = caveats(),
                         .warnings = m_outcome.warnings,
                         .isComplete = m_outcome.unfinished == 0};
        for (const BenchProblem& problem : m_outcome.problems)
            result.warnings += problem.describe();
        if (m_outcome.scored() > 0) {
            result.charts = {chart(1), chart(3)};
            result.tables = {strategyTable(), repositoryTable(), taskTable()};
        }
        return result;
    }

private:
    static Quantity accuracyAt(int depth)
    {
        return {QString("acc%1").arg(depth), Tr::tr("At %1").arg(depth), LabUnit::Percent, Basis::Counted};
    }

    std::vector<Quantity> spending(const QString& prefix) const
    {
        const auto basis = [&](Basis BenchRecord::*of) { return weakestBenchBasis(m_outcome, of); };
        return {{prefix + "admitted", Tr::tr("Admitted"), LabUnit::Tokens, basis(&BenchRecord::admittedBasis)},
                {prefix + "processed", Tr::tr("Processed"), LabUnit::Tokens, basis(&BenchRecord::inputBasis)},
                {prefix + "calls", Tr::tr("Calls"), LabUnit::Count, Basis::Counted},
                {prefix + "cost_usd", Tr::tr("Cost"), LabUnit::Dollars, basis(&BenchRecord::costBasis)}};
    }

    LabTable strategyTable() const
    {
        LabTable table{"strategies", Tr::tr("Accuracy, and the median task"), {m_strategy, m_tasks}, {}};
        for (const int depth : benchDepths) {
            table.columns.push_back(accuracyAt(depth));
            table.columns.push_back({QString("acc%1_interval").arg(depth), Tr::tr("95%"), LabUnit::Text});
        }
        std::ranges::copy(spending("median_"), std::back_inserter(table.columns));
        for (const BenchOutcome::Entrant& strategy : m_outcome.strategies) {
            const BenchScore score(strategy.runs);
            std::vector<LabTable::Cell> cells{strategy.name, double(strategy.runs.size())};
            for (const int depth : benchDepths) {
                const auto [least, most] = score.interval(depth);
                cells.push_back(cellOf(score.accuracy(depth)));
                cells.emplace_back(Tr::tr("%1–%2").arg(qRound(least)).arg(qRound(most)));
            }
            for (const auto& median : {score.median(&BenchRecord::admitted), score.median(&BenchRecord::processed),
                                       score.median(&BenchRecord::calls), score.median(&BenchRecord::cost)})
                cells.push_back(cellOf(median));
            table.rows.push_back({cells, typicalTrace(strategy.runs)});
        }
        return table;
    }

    LabTable repositoryTable() const
    {
        LabTable table{"repositories",
                       Tr::tr("By repository"),
                       {{"repo", Tr::tr("Repository"), LabUnit::Text}, m_strategy, m_tasks},
                       {}};
        std::ranges::transform(benchDepths, std::back_inserter(table.columns), accuracyAt);
        std::map<std::pair<QString, size_t>, BenchRuns> groups;
        for (size_t i = 0; i < m_outcome.strategies.size(); ++i) {
            for (const BenchOutcome::Run& run : m_outcome.strategies[i].runs)
                groups[{run.task.repo, i}].push_back(run);
        }
        for (const auto& [group, runs] : groups) {
            std::vector<LabTable::Cell> cells{group.first, m_outcome.strategies[group.second].name,
                                              double(runs.size())};
            for (const int depth : benchDepths)
                cells.push_back(cellOf(BenchScore(runs).accuracy(depth)));
            table.rows.push_back({cells, typicalTrace(runs)});
        }
        return table;
    }

    LabTable taskTable() const
    {
        LabTable table{"tasks",
                       Tr::tr("Each task"),
                       {{"id", Tr::tr("Task"), LabUnit::Text},
                        m_strategy,
                        {"rank", Tr::tr("Rank"), LabUnit::Count, Basis::Counted},
                        {"first_file", Tr::tr("First file"), LabUnit::Text}},
                       {}};
        std::ranges::copy(spending({}), std::back_inserter(table.columns));
        for (size_t task = 0; task < size_t(m_outcome.scored()); ++task) {
            for (const BenchOutcome::Entrant& strategy : m_outcome.strategies) {
                const BenchOutcome::Run& run = strategy.runs[task];
                const BenchRecord& record = run.record;
                const QString first = record.outcome == Rule::Answered ? record.files.value(0, Tr::tr("none named"))
                                                                       : shownKey(keyOf(record.outcome));
                table.rows.push_back({{run.task.id, strategy.name, cellOf(run.rank()), first, double(record.admitted),
                                       double(record.processed), double(record.calls), cellOf(record.cost)},
                                      record.trace});
            }
        }
        return table;
    }

    /// The run in the middle by processed tokens stands for the others.
    static QString typicalTrace(BenchRuns runs)
    {
        std::ranges::stable_sort(runs, {}, [](const BenchOutcome::Run& run) { return run.record.processed; });
        return runs[runs.size() / 2].record.trace;
    }

    bool hasPrices() const
    {
        return std::ranges::all_of(m_outcome.strategies, [](const BenchOutcome::Entrant& strategy) {
            return BenchScore(strategy.runs).median(&BenchRecord::cost).value_or(0) > 0;
        });
    }

    /// In dollars, or for a model without a price in tokens.
    double expenseOf(const BenchOutcome::Entrant& strategy) const
    {
        const BenchScore score(strategy.runs);
        return (hasPrices() ? score.median(&BenchRecord::cost) : score.median(&BenchRecord::processed)).value_or(0);
    }

    LabChart chart(int depth) const
    {
        LabChart chart{.title = Tr::tr("Accuracy at %1 against cost").arg(depth),
                       .form = LabChart::Scatter,
                       .x = spending("median_")[hasPrices() ? 3 : 1],
                       .y = accuracyAt(depth)};
        chart.x.title = hasPrices() ? Tr::tr("Median cost of a task") : Tr::tr("Median tokens processed for a task");
        chart.x.isLogarithmic = true;
        chart.y.title = Tr::tr("Accuracy at %1").arg(depth);
        for (const BenchOutcome::Entrant& strategy : m_outcome.strategies) {
            const BenchScore score(strategy.runs);
            const LabChart::Point point{expenseOf(strategy), score.accuracy(depth).value_or(0),
                                        typicalTrace(strategy.runs), score.interval(depth)};
            chart.x.isLogarithmic = chart.x.isLogarithmic && point.x > 0;
            chart.series.push_back({strategy.name, {point}});
        }
        return chart;
    }

    QString verdict() const
    {
        QStringList sentences{Tr::tr("%Ln task(s) scored.", nullptr, int(m_outcome.scored()))};
        if (const int skipped = int(m_outcome.problems.size()); skipped > 0)
            sentences += Tr::tr("%Ln line(s) skipped.", nullptr, skipped);
        if (m_outcome.unfinished > 0)
            sentences += Tr::tr("%Ln task(s) not finished; run it again to go on.", nullptr, m_outcome.unfinished);
        if (m_outcome.scored() == 0)
            return sentences.join(u' ');
        const auto& all = m_outcome.strategies;
        const auto accuracy = [](const BenchOutcome::Entrant& one) { return *BenchScore(one.runs).accuracy(1); };
        const auto best = std::ranges::max_element(
            all, {}, [&](const auto& one) { return std::pair(accuracy(one), -expenseOf(one)); });
        const auto cheapest = std::ranges::min_element(all, {}, [this](const auto& one) { return expenseOf(one); });
        const auto percent = [&](auto one) { return QLocale().toString(accuracy(*one), 'f', 1); };
        sentences += Tr::tr("%1 put a right file first in %2% of the scored tasks.").arg(best->name, percent(best));
        if (all.size() > 1 && cheapest == best) {
            sentences += Tr::tr("No other did so more often, or was cheaper.");
        } else if (all.size() > 1) {
            sentences += Tr::tr("No other did so more often; the cheapest, %1, did in %2%.")
                             .arg(cheapest->name, percent(cheapest));
            if (BenchScore(cheapest->runs).interval(1).second >= BenchScore(best->runs).interval(1).first)
                sentences += Tr::tr("Their intervals overlap.");
        }
        return sentences.join(u' ');
    }

    QStringList caveats() const
    {
        QStringList caveats{
            Tr::tr("A task is right at N if one of its gold files is among the answer's first N. Shares "
                   "are of the tasks that ran under every strategy, with 95% Wilson intervals. A run "
                   "that ends with no answer is a miss.")};
        if (m_outcome.isOffline) {
            caveats +=
                Tr::tr("The offline explorer matches words. Its accuracy shows what a strategy puts within reach, "
                       "not what an LLM would make of it.");
        }
        if (m_outcome.resumed > 0)
            caveats +=
                Tr::tr("%Ln run(s) came from an earlier bench with the same settings.", nullptr, m_outcome.resumed);
        return caveats;
    }

    const BenchOutcome& m_outcome;
    const Quantity m_strategy{"strategy", Tr::tr("Strategy"), LabUnit::Text};
    const Quantity m_tasks{"tasks", Tr::tr("Tasks"), LabUnit::Count};
};

} // namespace

Json benchJson(const BenchOutcome& outcome)
{
    Json strategies = Json::array();
    for (const BenchOutcome::Entrant& strategy : outcome.strategies)
        strategies.append(entrantJson(strategy));
    Json problems = Json::array();
    for (const BenchProblem& problem : outcome.problems) {
        problems.append(Json::object({{"line", problem.line},
                                      {"id", problem.id.isEmpty() ? Json() : Json(problem.id)},
                                      {"cause", problem.cause}}));
    }
    const auto basis = [&](Basis BenchRecord::*of) { return keyOf(weakestBenchBasis(outcome, of)); };
    return Json::object({{"strategies", strategies},
                         {"model", outcome.model},
                         {"profile", outcome.profile},
                         {"basis", Json::object({{"admitted", basis(&BenchRecord::admittedBasis)},
                                                 {"processed", basis(&BenchRecord::inputBasis)},
                                                 {"cost", basis(&BenchRecord::costBasis)}})},
                         {"complete", outcome.unfinished == 0},
                         {"unfinished", outcome.unfinished},
                         {"resumed", outcome.resumed},
                         {"skipped", outcome.problems.size()},
                         {"problems", problems},
                         {"warnings", benchResult(outcome).warnings}});
}

LabResult benchResult(const BenchOutcome& outcome)
{
    return BenchPresenter(outcome).result();
}

} // namespace workset
