#include "core/lessons/run_places.h"

#include "core/analysis/answer.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/lab/named_run.h"
#include "core/tools/tool.h"

namespace workset {
namespace {

constexpr QLatin1StringView afterWord("after ");

QString withoutAfter(const QString& name)
{
    return name.startsWith(afterWord) ? name.sliced(afterWord.size()) : name;
}

std::optional<FileSpan> firstCitedPlace(const Trace& trace)
{
    const std::optional<Answer> answer = answerOf(trace, successfulCalls(trace));
    if (!answer || answer->citations.empty())
        return std::nullopt;
    return answer->citations.front().place;
}

} // namespace

std::optional<Error> faultOfCallName(const QString& name)
{
    const QString bare = withoutAfter(name);
    if (bare.toInt() > 0 || QStringList{"first", "last", "break"}.contains(bare) || toolNames().contains(bare))
        return std::nullopt;
    return Error{
        Tr::tr("“%1” names no call. Use a number, first, last, break or a tool, with or without “after”.").arg(name)};
}

Result<CallId> callNamed(const Snapshot& snapshot, const QString& name)
{
    const Trace& trace = snapshot.trace;
    const QString bare = withoutAfter(name);
    const std::vector<CallId> calls = successfulCalls(trace);
    const auto isMain = [&](CallId id) { return trace.calls[id].role == CallRole::Main; };
    const auto isNamed = [&](CallId id) {
        const auto isTheTool = [&](BlockId block) { return trace.blocks[block].origin.toolName == bare; };
        if (bare == "break")
            return snapshot.figures[id].cacheBreak.has_value();
        return bare.toInt() == numberOf(id) || bare == "first" || (bare == "last" && id == calls.back()) ||
               (isMain(id) && std::ranges::any_of(trace.calls[id].reply, isTheTool));
    };
    auto found = std::ranges::find_if(calls, isNamed);
    if (found != calls.end() && bare != name)
        found = std::find_if(found + 1, calls.end(), isMain);
    if (found == calls.end())
        return Error{Tr::tr("The run has no call “%1”. It made %Ln call(s).", nullptr, int(calls.size())).arg(name)};
    return *found;
}

std::vector<size_t> slotsNamed(const Snapshot& snapshot, CallId call, const QString& name)
{
    const std::optional<BlockKind> kind = fromKey<BlockKind>(name.toStdString());
    const std::optional<FileSpan> cited = name == "cited" ? firstCitedPlace(snapshot.trace) : std::nullopt;
    const auto showsCited = [&](const FileSpan& span) {
        return span.path == cited->path && span.lineCount() > 1 &&
               (cited->firstLine == 0 || (span.firstLine <= cited->firstLine && cited->firstLine <= span.lastLine));
    };
    // A lesson names the same block in every language.
    const WordingIn english(Language::English);
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    std::vector<size_t> positions;
    for (size_t i = 0; i < window.size(); ++i) {
        const Block& block = snapshot.trace.blocks[window[i].block];
        const bool isNamed = kind    ? block.kind == *kind
                             : cited ? std::ranges::any_of(block.origin.files, showsCited)
                                     : block.kind != BlockKind::ToolCall && titleOf(block).contains(name);
        if (isNamed)
            positions.push_back(i);
    }
    return positions;
}

Result<BlockId> blockNamed(const Snapshot& snapshot, CallId call, const QString& name)
{
    const std::vector<size_t> positions = slotsNamed(snapshot, call, name);
    if (positions.empty())
        return Error{Tr::tr("Call %1 has no block “%2”.").arg(QString::number(numberOf(call)), name)};
    return snapshot.trace.windowOf(call)[positions.back()].block;
}

} // namespace workset
