#include "core/capture/transcript/session_log.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <numeric>

namespace workset {

std::vector<LoggedMessageId> SessionLog::pathTo(LoggedMessageId last) const
{
    std::vector<LoggedMessageId> path;
    for (LoggedMessageId id = last; id; id = messages[id].previous)
        path.push_back(id);
    std::ranges::reverse(path);
    return path;
}

void SessionLog::addSource(const QString& path)
{
    if (!sources.contains(path))
        sources.append(path);
}

void SessionLog::warn(const QString& problem)
{
    constexpr qsizetype mostWarnings = 100;
    const qsizetype given = std::ranges::count(events, EventKind::Warning, &LoggedEvent::kind);
    if (given < mostWarnings)
        events.push_back({.why = {Rule::LogProblem, {oneLine(problem, 400)}}});
    else if (given == mostWarnings)
        events.push_back({.why = {Rule::LogProblem, {Tr::tr("There are more problems; only the first are listed.")}}});
}

void SessionLog::orderByTime()
{
    // A call with no time, or with one that runs backwards, stays right after its agent's call before.
    std::map<LoggedAgentId, Millis> reached;
    std::vector<std::pair<Millis, size_t>> order;
    Millis previous = std::numeric_limits<Millis>::min();
    for (const LoggedCall& call : calls) {
        const std::optional<Millis> time = call.times.started ? call.times.started : call.times.ended;
        Millis& latest = reached.try_emplace(call.agent, time.value_or(previous)).first->second;
        const bool isTurn = call.purpose == CallPurpose::Turn;
        latest = isTurn ? std::max(latest, time.value_or(latest)) : latest;
        previous = isTurn ? latest : time.value_or(latest);
        order.emplace_back(previous, order.size());
    }
    std::ranges::sort(order);
    std::vector<LoggedCall> ordered;
    ordered.reserve(calls.size());
    for (const auto& [time, index] : order)
        ordered.push_back(std::move(calls[index]));
    calls = std::move(ordered);
}

} // namespace workset
