#include "core/trace/trace.h"

namespace workset {
namespace {

/// For each branch, the first call that `branch` does not take from it; 0 for branches that are not its ancestors.
std::vector<qint32> inheritanceLimits(const Trace& trace, BranchId branch)
{
    std::vector<qint32> limits(size_t(trace.branches.size()), 0);
    qint32 limit = std::numeric_limits<qint32>::max();
    for (BranchId id = branch; trace.branches.contains(id); id = trace.branches[id].parent) {
        limits[size_t(id.value)] = limit;
        limit = std::min(limit, trace.branches[id].forkedAt.value);
    }
    return limits;
}

} // namespace

std::vector<Slot> Trace::windowOf(CallId call) const
{
    return calls[call].window.expand([this](CallId base) -> auto& { return calls[base].window; });
}

std::vector<ChunkRun> Trace::wireRunsOf(CallId call) const
{
    return calls[call].wire.expand([this](CallId base) -> auto& { return calls[base].wire; });
}

QByteArray Trace::wireBytesOf(CallId call) const
{
    QByteArray bytes;
    for (const ChunkRun& run : wireRunsOf(call)) {
        for (qint32 i = 0; i < run.count; ++i)
            bytes += wireChunks[ChunkId{run.first.value + i}].bytes.bytes();
    }
    return bytes;
}

MaterialId Trace::materialOf(BlockId block) const
{
    MaterialId id = materials.lastId();
    while (id && materials[id].block != block)
        --id.value;
    return id;
}

MaterialId Trace::materialWithKey(const QString& key) const
{
    MaterialId id = materials.lastId();
    while (id && materials[id].key != key)
        --id.value;
    return id;
}

std::vector<CallId> Trace::callsOf(BranchId branch) const
{
    const std::vector<qint32> limits = inheritanceLimits(*this, branch);
    std::vector<CallId> result;
    result.reserve(size_t(calls.size()));
    for (CallId id{0}; calls.contains(id); ++id.value) {
        if (id.value < limits[size_t(calls[id].branch.value)])
            result.push_back(id);
    }
    return result;
}

std::vector<EventId> Trace::eventsOf(BranchId branch) const
{
    const std::vector<qint32> limits = inheritanceLimits(*this, branch);
    std::vector<EventId> result;
    for (EventId id{0}; events.contains(id); ++id.value) {
        const qint32 limit = limits[size_t(events[id].branch.value)];
        if (limit > 0 && events[id].afterCall.value < limit)
            result.push_back(id);
    }
    return result;
}

BranchId Trace::latestBranch() const
{
    if (!events.empty()) {
        const Event& last = events[events.lastId()];
        if (last.afterCall == calls.lastId() && last.afterEntry == history.lastId())
            return last.branch;
    }
    if (!history.empty())
        return history[history.lastId()].branch;
    return calls.empty() ? firstBranch : calls[calls.lastId()].branch;
}

Reason Trace::outcomeOf(BranchId branch) const
{
    for (EventId id = events.lastId(); id; --id.value) {
        const Event& stop = events[id];
        if (stop.kind != EventKind::Stop || stop.branch != branch)
            continue;
        for (CallId later{stop.afterCall.value + 1}; calls.contains(later); ++later.value) {
            if (calls[later].branch == branch && calls[later].status != CallStatus::Preview)
                return {Rule::Unfinished};
        }
        for (EntryId later{stop.afterEntry.value + 1}; history.contains(later); ++later.value) {
            const Entry& entry = history[later];
            if (entry.branch == branch && entry.kind == EntryKind::Append &&
                blocks[entry.block].kind == BlockKind::User)
                return {Rule::Unfinished};
        }
        return stop.why;
    }
    return {Rule::Unfinished};
}

QString Trace::task() const
{
    for (const Block& block : blocks) {
        // A recording may start with a side call, whose message is the harness's own.
        if (block.kind == BlockKind::User && block.why.rule != Rule::HarnessPrompt)
            return QString::fromUtf8(block.content.bytes());
    }
    return {};
}

QString Trace::strategyNameOf(CallId call) const
{
    const DocumentId strategy = calls[call].strategy;
    return strategy ? documents[strategy].name : QString();
}

} // namespace workset
