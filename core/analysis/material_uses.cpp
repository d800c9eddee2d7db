#include "core/analysis/ledger.h"
#include "core/trace/window_walk.h"

#include <QSet>

#include <map>

namespace workset {
namespace {

class MaterialFollower {
public:
    explicit MaterialFollower(const Snapshot& snapshot)
        : m_snapshot(snapshot), m_trace(snapshot.trace), m_uses(size_t(m_trace.materials.size())),
          m_lastPointedIn(m_uses.size())
    {}

    void add(CallId id)
    {
        const Call& call = m_trace.calls[id];
        if (call.status != CallStatus::Ok && call.status != CallStatus::Preview)
            return;
        m_sizes.clear();
        WindowWalk& walk = m_walks[call.agent];
        for (const Slot& slot : walk.moveTo(m_trace, id)) {
            const Block& block = m_trace.blocks[slot.block];
            if (!block.origin.material)
                continue;
            if (block.kind == BlockKind::Pointer) {
                walk.pick(slot);
            } else if (block.why.rule == Rule::ReadBack && !m_readBack.contains(slot.block)) {
                m_readBack.insert(slot.block);
                useOf(block.origin.material).readBackAt.push_back(id);
            }
        }
        for (const size_t place : walk.picked())
            carry(id, walk.window()[place].block, place);
        noteReturns(id, walk.window());
    }

    std::vector<MaterialUse> finish() &&
    {
        std::erase_if(m_uses, [](const MaterialUse& use) { return !use.leftAt; });
        return std::move(m_uses);
    }

private:
    MaterialUse& useOf(MaterialId material) { return m_uses[size_t(material.value)]; }

    void carry(CallId call, BlockId pointer, size_t place)
    {
        const MaterialId material = m_trace.blocks[pointer].origin.material;
        MaterialUse& use = useOf(material);
        if (!use.leftAt)
            noteLeaving(use, call, pointer, place);
        m_lastPointedIn[size_t(material.value)] = call;
        if (!std::exchange(use.isOut, true))
            m_out[m_trace.calls[use.leftAt].agent].push_back(material);
        // A recording may not tell how large the material is.
        if (m_trace.calls[call].status == CallStatus::Ok && use.tokens > 0)
            use.saved += use.tokens - use.pointerTokens;
    }

    void noteLeaving(MaterialUse& use, CallId call, BlockId pointer, size_t place)
    {
        const Meter meter = m_snapshot.meterOf(call);
        const Block& block = m_trace.blocks[pointer];
        const Block& whole = m_trace.blocks[m_trace.materials[block.origin.material].block];
        if (m_sizes.empty() && m_snapshot.figures[call].hasFittedSizes())
            m_sizes = m_snapshot.sizesOf(call);
        use.material = block.origin.material;
        use.pointer = pointer;
        use.leftAt = call;
        use.tokens = meter.of(whole);
        use.pointerTokens = m_sizes.empty() ? meter.of(block) : m_sizes[place];
        // A harness's preview is a sample of the material, so both estimates are off alike.
        if (block.why.rule == Rule::HarnessSaved) {
            use.tokens = meter.of(whole.content);
            if (whole.content.type() == ContentType::Text)
                use.tokens = use.tokens * use.pointerTokens / std::max<Tokens>(1, meter.of(block));
        }
    }

    /// Of the agent's materials whose pointer is gone, some are back in its place.
    void noteReturns(CallId call, const std::vector<Slot>& window)
    {
        QSet<BlockId> present;
        std::erase_if(m_out[m_trace.calls[call].agent], [&](MaterialId material) {
            if (m_lastPointedIn[size_t(material.value)] == call)
                return false;
            for (size_t i = present.isEmpty() ? 0 : window.size(); i < window.size(); ++i)
                present.insert(window[i].block);
            useOf(material).isOut = false;
            if (present.contains(m_trace.materials[material].block))
                useOf(material).readBackAt.push_back(call);
            return true;
        });
    }

    const Snapshot& m_snapshot;
    const Trace& m_trace;
    /// Both by material.
    std::vector<MaterialUse> m_uses;
    std::vector<CallId> m_lastPointedIn;
    std::map<AgentId, WindowWalk> m_walks;
    /// By the agent whose window they left.
    std::map<AgentId, std::vector<MaterialId>> m_out;
    QSet<BlockId> m_readBack;
    /// The present call's, once they are needed.
    std::vector<Tokens> m_sizes;
};

} // namespace

std::vector<MaterialUse> materialUses(const Snapshot& snapshot, std::span<const CallId> calls)
{
    MaterialFollower follower(snapshot);
    for (const CallId call : snapshot.trace.materials.empty() ? std::span<const CallId>() : calls)
        follower.add(call);
    return std::move(follower).finish();
}

} // namespace workset
