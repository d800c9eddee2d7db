#include "core/compress/trade.h"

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

class TradeCounter {
public:
    explicit TradeCounter(const Snapshot& snapshot)
        : m_snapshot(snapshot), m_trace(snapshot.trace), m_rowOf(size_t(m_trace.blocks.size()), unseen)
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
        m_window = m_trace.windowOf(id);
        m_compaction.reset();
        readDecisions(call);
        meetNewBlocks(call);
        carry(call);
        m_previous[call.agent] = id;
    }

    Trade finish()
    {
        for (const Reduction& row : m_trade.reductions) {
            m_trade.saved += row.saved;
            m_trade.savedBasis = std::max(m_trade.savedBasis, m_snapshot.figures[row.firstCall].sizeBasis);
            if (row.kind != ReductionKind::Offload || m_trace.calls[row.firstCall].status != CallStatus::Ok)
                continue;
            ++m_trade.pointers;
            m_trade.unreadPointers += !row.undoneAt && !m_trade.readBack.contains(row.material);
        }
        return std::move(m_trade);
    }

private:
    static constexpr int unseen = -2;
    static constexpr int ordinary = -1;

    int& rowOf(BlockId block) { return m_rowOf[size_t(block.value)]; }
    Tokens sizeOf(BlockId block) const { return m_snapshot.meterOf(m_call).of(m_trace.blocks[block]); }
    CallId previous() const { return m_previous.value(m_trace.calls[m_call].agent); }

    void addExtraCall(CallId id, int& counter)
    {
        const CallFigures& figures = m_snapshot.figures[id];
        ++counter;
        m_trade.extraTokens += figures.usage.input() + figures.usage.output;
        m_trade.extraBasis = std::max({m_trade.extraBasis, figures.windowBasis, figures.outputBasis});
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

    void meetNewBlocks(const Call& call)
    {
        const size_t known = m_trade.reductions.size();
        int results = 0;
        int readBacks = 0;
        for (const Slot& slot : m_window) {
            if (rowOf(slot.block) != unseen)
                continue;
            const Block& block = m_trace.blocks[slot.block];
            std::optional<ReductionKind> kind = reductionKindOf(block);
            if (!kind && m_rewritten.contains(slot.block))
                kind = ReductionKind::Rewrite;
            rowOf(slot.block) = kind ? rowFor(slot.block, *kind) : ordinary;
            results += !kind && block.answersToolCall();
            if (!kind && block.origin.material && block.why.rule == Rule::ReadBack) {
                m_trade.readBack[block.origin.material].push_back(m_call);
                ++readBacks;
            }
        }
        if (readBacks > 0 && readBacks == results && previous())
            addExtraCall(previous(), m_trade.readBackCalls);

        const CallFigures& figures = m_snapshot.figures[m_call];
        if (m_trade.reductions.size() == known || call.status != CallStatus::Ok)
            return;
        m_trade.cacheBasis = std::max(m_trade.cacheBasis, figures.cacheBasis);
        if (figures.cacheBreak && (figures.cacheBreak->cause == BreakCause::HistoryEdited ||
                                   figures.cacheBreak->cause == BreakCause::Compacted))
            m_trade.cacheRewritten += figures.cacheBreak->lost;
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
            m_compaction = size_t(next);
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
        for (const Slot& slot : m_window) {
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
        const std::vector<size_t> before = std::exchange(m_carried[call.agent], {});
        for (const size_t index : before)
            m_trade.reductions[index].isInWindow = false;
        for (const Slot& slot : m_window) {
            if (rowOf(slot.block) < 0)
                continue;
            const auto index = size_t(rowOf(slot.block));
            Reduction& row = m_trade.reductions[index];
            m_carried[call.agent].push_back(index);
            row.standIn = slot.block;
            row.isInWindow = true;
            row.saved += call.status == CallStatus::Ok && row.before ? m_whole[index] - row.after : 0;
        }
        QSet<BlockId> present;
        for (const size_t index : before) {
            Reduction& row = m_trade.reductions[index];
            if (row.isInWindow || row.originals.empty())
                continue;
            for (size_t i = present.isEmpty() ? 0 : m_window.size(); i < m_window.size(); ++i)
                present.insert(m_window[i].block);
            if (present.contains(row.originals.back()))
                row.undoneAt = m_call;
        }
    }

    const Snapshot& m_snapshot;
    const Trace& m_trace;
    Trade m_trade;
    /// By block: its position among the reductions.
    std::vector<int> m_rowOf;
    std::map<std::pair<MaterialId, ReductionKind>, int> m_rowByMaterial;
    /// By reduction: the size of all that it stands for.
    std::vector<Tokens> m_whole;
    QHash<AgentId, CallId> m_previous;
    QHash<AgentId, std::vector<size_t>> m_carried;

    CallId m_call;
    std::vector<Slot> m_window;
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
