#include "core/analysis/answer.h"
#include "core/analysis/coverage.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lab/fleet/fleet_curves.h"
#include "core/lab/full_report.h"
#include "core/lab/named_run.h"
#include "core/lessons/lesson_measures.h"
#include "core/lessons/run_places.h"

#include <numeric>
#include <ranges>
#include <set>

namespace workset {
namespace {

using RunMeasure = LessonMeasure<RunPart>;
using RunMeasures = std::map<QString, RunMeasure>;
using Measured = Result<FormulaValue>;

FormulaValue inTokens(Tokens tokens, std::optional<Basis> basis)
{
    return {double(tokens), LabUnit::Tokens, basis};
}

FormulaValue asCount(auto count)
{
    return {double(count), LabUnit::Count, Basis::Counted};
}

Measured inDollars(std::optional<Dollars> cost, Basis basis)
{
    if (!cost)
        return Error{Tr::tr("The run's profile has no price.")};
    return FormulaValue{*cost, LabUnit::Dollars, basis};
}

Basis sizeBasisOf(const RunPart& part)
{
    return part.snapshot().figures[part.calls.back()].sizeBasis;
}

RunMeasure ofPart(std::function<Measured(const RunPart&)> figure)
{
    return {[figure = std::move(figure)](const RunPart& part, const QString&) { return figure(part); }};
}

RunMeasure ofTotals(std::function<Measured(const Totals&)> figure)
{
    return ofPart(
        [figure = std::move(figure)](const RunPart& it) { return figure(totalsOf(it.snapshot(), it.calls)); });
}

RunMeasures ledgerMeasures()
{
    using Sums = const Totals&;
    return {
        {"calls", ofTotals([](Sums it) { return asCount(it.calls); })},
        {"tool_calls", ofTotals([](Sums it) { return asCount(it.toolCalls); })},
        {"admitted", ofTotals([](Sums it) { return inTokens(it.admitted, it.admittedBasis); })},
        {"processed", ofTotals([](Sums it) { return inTokens(it.processed(), it.inputBasis); })},
        {"peak_window", ofTotals([](Sums it) { return inTokens(it.peakWindow, it.inputBasis); })},
        {"output", ofTotals([](Sums it) { return inTokens(it.output, it.outputBasis); })},
        {"cost", ofTotals([](Sums it) { return inDollars(it.cost, it.costBasis()); })},
        {"cache_read", ofTotals([](Sums it) { return inTokens(it.cacheRead, it.cacheBasis); })},
        {"cache_written", ofTotals([](Sums it) { return inTokens(it.cacheWrite, it.cacheBasis); })},
        {"cache_hits", ofTotals([](Sums it) {
             return FormulaValue{100 * it.cacheHitRate(), LabUnit::Percent, it.cacheBasis};
         })},
    };
}

/// The hit rate of a session's first call, when that many engineers each repeat the run once in a day.
Measured teamHits(const RunPart& part, const QString& engineers, bool isPersonal)
{
    FleetPlan plan{.sizes = {engineers.toInt()}, .personal = {}, .places = {PersonalPlace::System}};
    if (isPersonal)
        plan.personal = {{EnvironmentLine::Directory, EnvironmentLine::Git}};
    if (const Result<> checked = plan.check(); !checked)
        return checked.error();
    Laboratory lab({.observer = {.stop = part.stop}});
    const std::array runs{LabRun{part.snapshot()}};
    const Result<LabResult> day = withFleetCurves(lab, {.tables = {LabTable()}}, runs, {}, plan);
    if (!day || !day->isComplete)
        return day ? Error{Tr::tr("It was stopped.")} : day.error();
    const LabTable& teams = day->tables.front();
    const auto column = std::ranges::find(teams.columns, QString("first_call_hit_rate"), &Quantity::key);
    return FormulaValue{std::get<double>(teams.rows.back().cells[size_t(column - teams.columns.begin())]),
                        LabUnit::Percent, column->basis};
}

RunMeasures cacheMeasures()
{
    const auto breaks = [](const RunPart& part) {
        std::vector<Tokens> lost;
        for (const CallId call : part.calls) {
            if (const std::optional<CacheBreak>& miss = part.snapshot().figures[call].cacheBreak)
                lost.push_back(miss->lost);
        }
        return lost;
    };
    return {
        {"cost_uncached", ofPart([](const RunPart& it) {
             return inDollars(uncachedCostOf(it.snapshot(), it.calls), Basis::Simulated);
         })},
        {"cache_breaks", ofPart([=](const RunPart& it) {
             return FormulaValue{double(breaks(it).size()), LabUnit::Count, Basis::Simulated};
         })},
        {"cache_lost", ofPart([=](const RunPart& it) {
             const std::vector<Tokens> lost = breaks(it);
             return inTokens(std::reduce(lost.begin(), lost.end()), Basis::Simulated);
         })},
        {"cache_minimum", ofPart([](const RunPart& it) {
             return inTokens(it.snapshot().profileOf(it.calls.back()).cache.minimum, {});
         })},
        {"team_hits",
         {[](const RunPart& it, const QString& size) { return teamHits(it, size, false); }, RunMeasure::Needed}},
        {"team_hits_personal",
         {[](const RunPart& it, const QString& size) { return teamHits(it, size, true); }, RunMeasure::Needed}},
    };
}

Measured tokensOfBlocks(const RunPart& part, const QString& name)
{
    const std::vector<Tokens> sizes = part.snapshot().sizesOf(part.calls.back());
    Tokens sum = 0;
    for (const size_t slot : slotsNamed(part.snapshot(), part.calls.back(), name))
        sum += sizes[slot];
    return inTokens(sum, sizeBasisOf(part));
}

/// As the Offloaded panel sizes them.
Measured tokensWithoutFraming(const RunPart& part, const QString& name)
{
    const CallId call = part.calls.back();
    const std::vector<Slot> window = part.trace().windowOf(call);
    Tokens sum = 0;
    for (const size_t slot : slotsNamed(part.snapshot(), call, name))
        sum += part.snapshot().meterOf(call).of(part.trace().blocks[window[slot].block]);
    return inTokens(sum, sizeBasisOf(part));
}

Measured depthOfBlock(const RunPart& part, const QString& name)
{
    const CallId call = part.calls.back();
    if (const Result<BlockId> block = blockNamed(part.snapshot(), call, name); !block)
        return block.error();
    const std::vector<Tokens> sizes = part.snapshot().sizesOf(call);
    const auto start = sizes.begin() + qsizetype(slotsNamed(part.snapshot(), call, name).back());
    return FormulaValue{100 * double(std::reduce(sizes.begin(), start)) /
                            double(std::reduce(sizes.begin(), sizes.end())),
                        LabUnit::Percent, sizeBasisOf(part)};
}

Measured windowHolds(const RunPart& part, const QString& text)
{
    return FormulaValue{std::ranges::any_of(part.trace().windowOf(part.calls.back()), [&](const Slot& slot) {
        return slot.role != Role::Assistant && part.trace().blocks[slot.block].content.bytes().contains(text.toUtf8());
    })};
}

/// What these calls' tool calls gave back; with `tool`, that tool's only.
std::vector<BlockId> resultsOfTool(const RunPart& part, const QString& tool)
{
    const Trace& trace = part.trace();
    // Each agent numbers its own tool calls.
    std::set<std::pair<AgentId, QString>> asked;
    for (const CallId call : part.calls) {
        for (const BlockId id : trace.calls[call].reply) {
            if (const Origin& origin = trace.blocks[id].origin; tool.isEmpty() || origin.toolName == tool)
                asked.emplace(trace.calls[call].agent, origin.toolCallId);
        }
    }
    std::vector<BlockId> results;
    for (const Entry& entry : trace.history) {
        if (entry.kind != EntryKind::Append)
            continue;
        const Block& block = trace.blocks[entry.block];
        if (block.answersToolCall() && asked.erase({entry.agent, block.origin.toolCallId}) > 0)
            results.push_back(entry.block);
    }
    return results;
}

QSet<QString> filesOfResults(const RunPart& part, const QString& tool)
{
    QSet<QString> paths;
    for (const BlockId result : resultsOfTool(part, tool)) {
        for (const FileSpan& span : part.trace().blocks[result].origin.files)
            paths.insert(span.path);
    }
    return paths;
}

Measured tokensOfResults(const RunPart& part, const QString& tool)
{
    // With its framing, as the panels show it, unless it was never sent.
    QHash<BlockId, Tokens> sent;
    const std::vector<CallId> calls = successfulCalls(part.trace());
    for (const CallId call : calls | std::views::reverse) {
        const std::vector<Slot> window = part.trace().windowOf(call);
        const std::vector<Tokens> sizes = part.snapshot().sizesOf(call);
        for (size_t i = 0; i < window.size(); ++i)
            sent[window[i].block] = sizes[i];
    }
    const Meter meter = part.snapshot().meterOf(part.calls.back());
    Tokens sum = 0;
    for (const BlockId result : resultsOfTool(part, tool))
        sum += sent.value(result, meter.of(part.trace().blocks[result]));
    return inTokens(sum, sizeBasisOf(part));
}

RunMeasures windowMeasures()
{
    using Of = const RunPart&;
    using Name = const QString&;
    return {
        {"window", ofPart([](Of it) {
             const CallFigures& figures = it.snapshot().figures[it.calls.back()];
             return inTokens(figures.window, figures.windowBasis);
         })},
        {"window_limit",
         ofPart([](Of it) { return inTokens(it.snapshot().profileOf(it.calls.back()).window.value_or(0), {}); })},
        {"tokens", {tokensOfBlocks, RunMeasure::Needed}},
        {"own_tokens", {tokensWithoutFraming, RunMeasure::Needed}},
        {"depth", {depthOfBlock, RunMeasure::Needed}},
        {"sees", {windowHolds, RunMeasure::Needed}},
        {"files_seen", ofPart([](Of it) {
             return asCount(
                 std::ranges::count_if(coverageAt(it.trace(), it.calls.back()),
                                       [](const FileCoverage& file) { return file.visibility >= Visibility::Lines; }));
         })},
        {"number", ofPart([](Of it) { return asCount(numberOf(it.calls.back())); })},
        {"action", ofPart([](Of it) { return FormulaValue{describeCall(it.trace(), it.calls.back())}; })},
        {"results", {tokensOfResults, RunMeasure::Optional}},
        {"uses", {[](Of it, Name tool) { return asCount(resultsOfTool(it, tool).size()); }, RunMeasure::Needed}},
        {"files_found",
         {[](Of it, Name tool) { return asCount(filesOfResults(it, tool).size()); }, RunMeasure::Optional}},
        {"found",
         {[](Of it, Name path) { return FormulaValue{filesOfResults(it, {}).contains(path)}; }, RunMeasure::Needed}},
    };
}

RunMeasure ofFile(std::function<FormulaValue(const RunPart&, const QByteArray&)> figure)
{
    return {[figure = std::move(figure)](const RunPart& part, const QString& path) -> Measured {
                const Result<QByteArray> text = part.run.workspace.text(path);
                return text ? Measured(figure(part, *text)) : text.error();
            },
            RunMeasure::Needed};
}

FormulaValue tokensOfText(const RunPart& part, const QByteArray& text)
{
    const Meter meter = part.snapshot().meterOf(part.calls.back());
    const Content content = Content::text(text);
    return inTokens(meter.of(content), meter.basisOf(content));
}

RunMeasure ofAnswer(std::function<Measured(const RunPart&, const Answer&, const QString&)> figure,
                    RunMeasure::Argument argument = RunMeasure::None)
{
    return {[figure = std::move(figure)](const RunPart& part, const QString& text) -> Measured {
                const std::optional<Answer> answer = answerOf(part.trace(), part.calls);
                return answer ? figure(part, *answer, text) : Error{Tr::tr("The run gave no answer.")};
            },
            argument};
}

/// Each once, however often the answer cites it.
QByteArrayList citedLinesOf(const RunPart& part, const Answer& answer)
{
    std::set<std::pair<QString, int>> seen;
    QByteArrayList cited;
    for (const Citation& citation : answer.citations) {
        const FileSpan& place = citation.place;
        const Result<QByteArray> text = part.run.workspace.text(place.path);
        const QList<QByteArrayView> lines = text ? splitLines(*text) : QList<QByteArrayView>();
        for (int line = place.firstLine; line > 0 && line <= std::min<qsizetype>(place.lastLine, lines.size());
             ++line) {
            if (seen.emplace(place.path, line).second)
                cited.append(lines[line - 1].toByteArray() + '\n');
        }
    }
    return cited;
}

RunMeasures answerMeasures()
{
    using Of = const RunPart&;
    using Said = const Answer&;
    using Name = const QString&;
    return {
        {"files", ofPart([](Of it) { return asCount(it.run.workspace.files().size()); })},
        {"file_lines", ofFile([](Of, const QByteArray& text) { return asCount(countLines(text)); })},
        {"file_tokens", ofFile(tokensOfText)},
        {"answered", ofPart([](Of it) { return FormulaValue{answerOf(it.trace(), it.calls).has_value()}; })},
        {"answer", ofAnswer([](Of, Said said, Name) { return FormulaValue{said.text}; })},
        {"says",
         ofAnswer([](Of, Said said, Name text) { return FormulaValue{said.text.contains(text)}; }, RunMeasure::Needed)},
        {"answer_file", ofAnswer([](Of, Said said, Name) { return FormulaValue{said.files().value(0)}; })},
        {"cited_lines", ofAnswer([](Of it, Said said, Name) { return asCount(citedLinesOf(it, said).size()); })},
        {"cited_tokens",
         ofAnswer([](Of it, Said said, Name) { return tokensOfText(it, citedLinesOf(it, said).join()); })},
    };
}

RunMeasure ofSubagents(Tokens SubagentUse::*figure)
{
    return ofPart([=](const RunPart& part) {
        Tokens sum = 0;
        for (const SubagentUse& use : subagentUses(part.snapshot(), part.calls))
            sum += use.*figure;
        return inTokens(sum, sizeBasisOf(part));
    });
}

RunMeasure ofTrade(std::function<FormulaValue(const Trade&)> figure)
{
    return ofPart([figure = std::move(figure)](const RunPart& it) { return figure(tradeOf(it.snapshot(), it.calls)); });
}

RunMeasure ofShortening(bool isBefore)
{
    return ofTrade([=](const Trade& trade) {
        Tokens sum = 0;
        for (const Reduction& reduction : trade.reductions) {
            if (reduction.kind == ReductionKind::Summary || reduction.kind == ReductionKind::Cards)
                sum += isBefore ? reduction.before.value_or(0) : reduction.after;
        }
        return inTokens(sum, trade.savedBasis);
    });
}

RunMeasure ofFacts(std::array<int, keyCount<FactKind>> DroppedFacts::*counts)
{
    return {[=](const RunPart& part, const QString& name) -> Measured {
                const std::optional<FactKind> kind = fromKey<FactKind>(name.toStdString());
                if (!kind && !name.isEmpty())
                    return Error{
                        Tr::tr("“%1” is unknown. Expected one of: %2.").arg(name, formatList(allKeys<FactKind>()))};
                const auto byKind = droppedFactsOf(part.trace(), tradeOf(part.snapshot(), part.calls)).*counts;
                return asCount(kind ? byKind.at(size_t(*kind)) : std::reduce(byKind.begin(), byKind.end()));
            },
            RunMeasure::Optional};
}

RunMeasures pressureMeasures()
{
    using Of = const Trade&;
    return {
        {"subagent_read", ofSubagents(&SubagentUse::read)},
        {"handed_back", ofSubagents(&SubagentUse::handedBack)},
        {"pointers", ofTrade([](Of it) { return asCount(it.pointers); })},
        {"saved", ofTrade([](Of it) { return inTokens(it.saved, it.savedBasis); })},
        {"extra_calls", ofTrade([](Of it) { return asCount(it.compressionCalls + it.readBackCalls); })},
        {"shortened_from", ofShortening(true)},
        {"shortened_to", ofShortening(false)},
        {"facts", ofFacts(&DroppedFacts::found)},
        {"facts_lost", ofFacts(&DroppedFacts::dropped)},
    };
}

} // namespace

const std::map<QString, LessonMeasure<RunPart>>& runMeasures()
{
    static const RunMeasures measures = [] {
        RunMeasures all;
        for (const auto group : {ledgerMeasures, cacheMeasures, windowMeasures, answerMeasures, pressureMeasures})
            all.merge(group());
        return all;
    }();
    return measures;
}

} // namespace workset
