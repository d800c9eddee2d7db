#include "core/compress/trade.h"

#include "core/compress/read_backs.h"
#include "core/trace/window_walk.h"

#include <QHash>
#include <QSet>

namespace workset {
namespace {

/// Whether it stands for part of the history rather than for one block.
bool isCompaction(const Trace& trace, const Block& block, ReductionKind kind)
{
    if (block.origin.material)
        return trace.blocks[trace.materials[block.origin.material].block].why.rule == Rule::SavedHistory;
    return kind == ReductionKind::Summary || kind == ReductionKind::Provider;
}

/// A call's usage with `more` tokens in its window, and `cached` of them all read from the cache.
Usage enlargedUsage(Usage usage, Tokens more, Tokens cached)
{
    const Tokens input = std::max<Tokens>(0, usage.input() + more);
    usage.cacheRead = std::clamp<Tokens>(cached, 0, input);
    const Tokens rest = input - *usage.cacheRead;
    usage.fresh = usage.cacheWrite.value_or(0) > 0 ? std::min(usage.fresh, rest) : rest;
    if (usage.cacheWriteLong.value_or(0) > 0)
        usage.cacheWriteLong = rest - usage.fresh;
    usage.cacheWrite = rest - usage.fresh;
    return usage;
}

class TradeCounter {
public:
    explicit TradeCounter(const Snapshot& snapshot)
        : m_snapshot(snapshot), m_trace(snapshot.trace), m_rowOf(size_t(m_trace.blocks.size()), unseen),
          m_readBacks(snapshot)
    {}

    void add(CallId id)
    {
        const Call& call = m_trace.calls[id];
        if (call.status != CallStatus::Ok && call.status != CallStatus::Preview)
            return;
        if (call.role == CallRole::Side) {
            if (call.status == CallStatus::Ok &&
                (call.purpose == CallPurpose::Compaction || call.purpose == CallPurpose::Extraction))
                addExtraCall(id, m_trade.compressionCalls);
            return;
        }
        m_call = id;
        m_walk = &m_walks[call.agent];
        const std::span<const Slot> changed = m_walk->moveTo(m_trace, id);
        m_compaction.reset();
        readDecisions(call);
        meetNewBlocks(call, changed);
        for (const Slot& slot : changed) {
            if (rowOf(slot.block) >= 0 || m_readBacks.find(slot.block))
                m_walk->pick(slot);
        }
        carry(call);
        if (call.status == CallStatus::Ok)
            earn(m_pending[call.agent]);
        m_previous[call.agent] = id;
    }

    Trade finish()
    {
        for (auto& [agent, pending] : m_pending)
            settle(pending);
        // A zero that no call contributed to is only as sure as the last call's figures.
        if (m_call && !m_hasCacheBasis)
            m_trade.cacheBasis = m_snapshot.figures[m_call].cacheBasis;
        if (m_call && m_trade.extraTokens == 0)
            m_trade.extraBasis = m_snapshot.figures[m_call].windowBasis;
        if (m_hasPrices)
            m_trade.moneySaved = m_money;
        for (const Reduction& row : m_trade.reductions) {
            m_trade.saved += row.saved;
            m_trade.savedBasis = std::max(m_trade.savedBasis, m_snapshot.figures[row.firstCall].sizeBasis);
            if (row.kind != ReductionKind::Offload || m_trace.calls[row.firstCall].status != CallStatus::Ok ||
                firstMaterialOf(m_trace, row.material) != row.material)
                continue;
            ++m_trade.pointers;
            m_trade.unreadPointers += !row.undoneAt && !m_trade.readBack.contains(row.material);
        }
        return std::move(m_trade);
    }

private:
    static constexpr int unseen = -2;
    static constexpr int ordinary = -1;

    /// What an agent's latest call saved. Only the next call shows whether it was an extra one, which saves nothing.
    struct Pending {
        CallId call;
        std::vector<std::pair<size_t, Tokens>> byRow;
        Tokens cacheLost = 0;
        /// The input of the call before, had everything been kept.
        Tokens keptInput = 0;
    };

    int& rowOf(BlockId block) { return m_rowOf[size_t(block.value)]; }
    Tokens sizeOf(BlockId block) const { return m_snapshot.meterOf(m_call).of(m_trace.blocks[block]); }
    CallId previous() const { return m_previous.value(m_trace.calls[m_call].agent); }

    void addExtraCall(CallId id, int& counter)
    {
        const CallFigures& figures = m_snapshot.figures[id];
        ++counter;
        m_trade.extraTokens += figures.usage.input();
        m_trade.extraBasis = std::max(m_trade.extraBasis, figures.windowBasis);
        m_money -= priceOf(id, figures.usage);
    }

    Dollars priceOf(CallId call, const Usage& usage)
    {
        const std::optional<Dollars> cost = m_snapshot.profileOf(call).costOf(usage);
        m_hasPrices = m_hasPrices && cost.has_value();
        return cost.value_or(0);
    }

    void earn(Pending& pending)
    {
        pending.call = m_call;
        for (const size_t place : m_walk->picked()) {
            const Slot& slot = m_walk->window()[place];
            const int row = rowOf(slot.block);
            if (const ReadBackBlocks::Charge* charge = m_readBacks.find(slot.block)) {
                if (!m_trade.reductions.empty())
                    pending.byRow.emplace_back(rowChargedFor(charge->material), -charge->size);
            } else if (row >= 0 && m_trade.reductions[size_t(row)].before) {
                pending.byRow.emplace_back(size_t(row), m_whole[size_t(row)] - m_trade.reductions[size_t(row)].after);
            }
        }
    }

    /// What left in a compaction has no row of its own.
    size_t rowChargedFor(MaterialId material) const
    {
        const auto own = m_rowByMaterial.lower_bound({material, ReductionKind::Offload});
        return own != m_rowByMaterial.end() && own->first.first == material ? size_t(own->second) : m_lastCompaction;
    }

    void settle(Pending& pending)
    {
        if (!pending.call)
            return;
        Tokens saved = 0;
        for (const auto& [row, tokens] : pending.byRow) {
            m_trade.reductions[row].saved += tokens;
            saved += tokens;
        }
        const CallFigures& figures = m_snapshot.figures[pending.call];
        const Tokens earlier = figures.predecessor ? m_snapshot.figures[figures.predecessor].usage.input() : 0;
        Tokens cached = figures.usage.cacheRead.value_or(0) + pending.cacheLost;
        // A compaction is charged only for what it wrote, but without it the whole history would have been read.
        if (figures.cacheBreak && figures.cacheBreak->cause == BreakCause::Compacted)
            cached = std::max(cached, earlier);
        // Where the cache held the history, it would have held the longer one too.
        if (earlier > 0 && 10 * cached >= 9 * earlier)
            cached += pending.keptInput - earlier;
        m_money +=
            priceOf(pending.call, enlargedUsage(figures.usage, saved, cached)) - priceOf(pending.call, figures.usage);
        pending = {.keptInput = figures.usage.input() + saved};
    }

    void readDecisions(const Call& call)
    {
        m_rewritten.clear();
        for (const Decision& decision : call.decisions) {
            if (decision.why.rule == Rule::ProviderAsked && !m_trade.providerAskedAt)
                m_trade.providerAskedAt = m_call;
            if (decision.why.rule == Rule::HarnessRewrote && decision.block && decision.replacement &&
                2 * sizeOf(decision.replacement) < sizeOf(decision.block))
                m_rewritten.insert(decision.replacement, decision.block);
        }
    }

    void meetNewBlocks(const Call& call, std::span<const Slot> changed)
    {
        const size_t known = m_trade.reductions.size();
        std::vector<Slot> arrivals;
        for (const Slot& slot : changed) {
            if (rowOf(slot.block) != unseen)
                continue;
            const Block& block = m_trace.blocks[slot.block];
            std::optional<ReductionKind> kind = reductionKindOf(block);
            if (!kind && m_rewritten.contains(slot.block))
                kind = ReductionKind::Rewrite;
            rowOf(slot.block) = kind ? rowFor(slot.block, *kind) : ordinary;
            arrivals.push_back(slot);
            if (!kind && block.origin.material && block.why.rule == Rule::ReadBack) {
                m_trade.readBack[block.origin.material].push_back(m_call);
                if (const MaterialId first = firstMaterialOf(m_trace, block.origin.material);
                    first != block.origin.material)
                    m_trade.readBack[first].push_back(m_call);
            }
        }
        Pending& pending = m_pending[call.agent];
        if (m_readBacks.meet(m_call, arrivals) && pending.call && !m_trade.reductions.empty()) {
            addExtraCall(pending.call, m_trade.readBackCalls);
            pending = {.keptInput = pending.keptInput};
        }
        settle(pending);

        const CallFigures& figures = m_snapshot.figures[m_call];
        if (m_trade.reductions.size() == known || call.status != CallStatus::Ok)
            return;
        m_hasCacheBasis = true;
        m_trade.cacheBasis = std::max(m_trade.cacheBasis, figures.cacheBasis);
        if (figures.cacheBreak && (figures.cacheBreak->cause == BreakCause::HistoryEdited ||
                                   figures.cacheBreak->cause == BreakCause::Compacted))
            pending.cacheLost = figures.cacheBreak->lost;
        m_trade.cacheRewritten += pending.cacheLost;
    }

    int rowFor(BlockId standIn, ReductionKind kind)
    {
        const Block& block = m_trace.blocks[standIn];
        const MaterialId material = block.origin.material;
        const int next = int(m_trade.reductions.size());
        // Marking a card makes a new block, and so does offloading again what was restored.
        if (const int known = material ? m_rowByMaterial.try_emplace({material, kind}, next).first->second : next;
            known != next)
            return known;

        Reduction row{kind, standIn, material, {}, m_call, {}, sizeOf(standIn)};
        Tokens whole = 0;
        if (!isCompaction(m_trace, block, kind)) {
            if (const BlockId original = material ? m_trace.materials[material].block : m_rewritten.value(standIn)) {
                row.originals = {original};
                const Content& content = m_trace.blocks[original].content;
                whole = content.type() == ContentType::Absent && content.statedTokens() == 0 ? 0 : sizeOf(original);
                row.before = whole > 0 ? std::optional(whole) : std::nullopt;
            }
        } else if (m_compaction) {
            // What left is counted once, and this block takes back some of the saving.
            row.originals = m_trade.reductions[*m_compaction].originals;
            m_whole[*m_compaction] -= row.after;
        } else if (previous()) {
            m_compaction = m_lastCompaction = size_t(next);
            whole = addDeparted(row);
        }
        m_trade.reductions.push_back(std::move(row));
        m_whole.push_back(whole);
        return next;
    }

    /// Fills in what a compaction took out, and gives the size that this had before any of it was shortened.
    Tokens addDeparted(Reduction& row)
    {
        QSet<Digest> stayed;
        QSet<QString> answered;
        for (const Slot& slot : m_walk->window()) {
            stayed.insert(m_trace.blocks[slot.block].content.digest());
            answered.insert(m_trace.blocks[slot.block].origin.toolCallId);
        }
        answered.remove(QString());
        Tokens whole = 0;
        const auto add = [&](BlockId id, Tokens size) {
            const Block& block = m_trace.blocks[id];
            const QString& toolCall = block.origin.toolCallId;
            if (toolCall.isEmpty() ? stayed.contains(block.content.digest()) : answered.contains(toolCall))
                return;
            row.originals.push_back(id);
            row.before = row.before.value_or(0) + size;
            if (!m_readBacks.find(id) && !m_readBacks.isCopy(block, m_trace.calls[m_call].agent))
                whole += rowOf(id) >= 0 ? std::max(size, m_whole[size_t(rowOf(id))]) : size;
        };
        const std::vector<Slot> earlier = m_trace.windowOf(previous());
        const std::vector<Tokens> sizes = m_snapshot.sizesOf(previous());
        for (size_t i = 0; i < earlier.size(); ++i) {
            if (earlier[i].role != Role::System)
                add(earlier[i].block, sizes[i]);
        }
        // The latest reply and its results may leave before any window has held them.
        for (const BlockId part : m_trace.calls[previous()].reply) {
            add(part, sizeOf(part));
            const QString& toolCall = m_trace.blocks[part].origin.toolCallId;
            for (const Material& material : m_trace.materials) {
                if (!toolCall.isEmpty() && material.block > part &&
                    m_trace.blocks[material.block].origin.toolCallId == toolCall)
                    add(material.block, sizeOf(material.block));
            }
        }
        return whole;
    }

    void carry(const Call& call)
    {
        const std::vector<Slot>& window = m_walk->window();
        std::vector<size_t>& carried = m_carried[call.agent];
        const std::vector<size_t> before = std::exchange(carried, {});
        for (const size_t index : before)
            m_trade.reductions[index].isInWindow = false;
        for (const size_t place : m_walk->picked()) {
            const Slot& slot = window[place];
            if (rowOf(slot.block) < 0)
                continue;
            const auto index = size_t(rowOf(slot.block));
            Reduction& row = m_trade.reductions[index];
            carried.push_back(index);
            row.standIn = slot.block;
            row.isInWindow = true;
        }
        QSet<BlockId> present;
        for (const size_t index : before) {
            Reduction& row = m_trade.reductions[index];
            if (row.isInWindow || row.originals.empty())
                continue;
            for (size_t i = present.isEmpty() ? 0 : window.size(); i < window.size(); ++i)
                present.insert(window[i].block);
            if (present.contains(row.originals.back()))
                row.undoneAt = m_call;
        }
    }

    const Snapshot& m_snapshot;
    const Trace& m_trace;
    Trade m_trade;
    /// By block: its position among the reductions.
    std::vector<int> m_rowOf;
    ReadBackBlocks m_readBacks;
    std::map<std::pair<MaterialId, ReductionKind>, int> m_rowByMaterial;
    /// By reduction: the size of all that it stands for.
    std::vector<Tokens> m_whole;
    QHash<AgentId, CallId> m_previous;
    QHash<AgentId, std::vector<size_t>> m_carried;
    std::map<AgentId, Pending> m_pending;
    std::map<AgentId, WindowWalk> m_walks;
    size_t m_lastCompaction = 0;
    Dollars m_money = 0;
    bool m_hasCacheBasis = false;
    bool m_hasPrices = true;

    CallId m_call;
    /// Its agent's. The slots that stand for other text, or were read back, are picked.
    WindowWalk* m_walk = nullptr;
    QHash<BlockId, BlockId> m_rewritten;
    std::optional<size_t> m_compaction;
};

} // namespace

std::optional<ReductionKind> reductionKindOf(const Block& block)
{
    using enum ReductionKind;
    if (block.kind == BlockKind::Pointer)
        return Offload;
    if (block.why.rule == Rule::Truncated)
        return Truncation;
    if (block.content.type() == ContentType::Opaque &&
        (block.kind == BlockKind::Summary || isProviderCompaction(block)))
        return Provider;
    if (block.kind != BlockKind::Summary || block.origin.subagent)
        return std::nullopt;
    return block.answersToolCall() ? Cards : Summary;
}

Trade tradeOf(const Snapshot& snapshot, std::span<const CallId> calls)
{
    TradeCounter counter(snapshot);
    for (const CallId call : calls)
        counter.add(call);
    return counter.finish();
}

} // namespace workset
