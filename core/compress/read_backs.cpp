#include "core/compress/read_backs.h"

namespace workset {

MaterialId firstMaterialOf(const Trace& trace, MaterialId material)
{
    while (material) {
        const Block& block = trace.blocks[trace.materials[material].block];
        if (block.why.rule != Rule::ReadBack || !block.origin.material || block.origin.material >= material)
            break;
        material = block.origin.material;
    }
    return material;
}

bool ReadBackBlocks::meet(CallId call, std::span<const Slot> arrivals)
{
    const Trace& trace = m_snapshot.trace;
    QHash<QString, MaterialId> asked;
    for (const Slot& slot : arrivals) {
        const Block& block = trace.blocks[slot.block];
        if (!block.answersToolCall())
            continue;
        const bool standsIn = block.origin.material && block.why.rule != Rule::ReadBack;
        const BlockId whole = standsIn ? trace.materials[block.origin.material].block : slot.block;
        if (const Charge* known = find(whole))
            add(call, slot, known->material, known->isOfExtraCall);
        else if (isCopy(trace.blocks[whole], trace.calls[call].agent))
            asked.insert(block.origin.toolCallId, firstMaterialOf(trace, trace.blocks[whole].origin.material));
    }
    if (asked.isEmpty())
        return false;
    const bool isExtra = std::ranges::all_of(arrivals, [&](const Slot& slot) {
        const Block& block = trace.blocks[slot.block];
        return block.kind != BlockKind::ToolCall || asked.contains(block.origin.toolCallId);
    });
    const MaterialId first = *std::min_element(asked.cbegin(), asked.cend());
    for (const Slot& slot : arrivals) {
        const QString& toolCall = trace.blocks[slot.block].origin.toolCallId;
        if (asked.contains(toolCall) || (isExtra && slot.role == Role::Assistant))
            add(call, slot, asked.value(toolCall, first), isExtra);
    }
    return isExtra;
}

const ReadBackBlocks::Charge* ReadBackBlocks::find(BlockId block) const
{
    const auto found = m_charges.constFind(block);
    return found != m_charges.cend() ? &*found : nullptr;
}

bool ReadBackBlocks::isCopy(const Block& block, AgentId agent) const
{
    const Trace& trace = m_snapshot.trace;
    if (block.why.rule != Rule::ReadBack || !block.origin.material)
        return block.kind == BlockKind::Result && block.origin.toolName == "restore" && !trace.materials.empty();
    const AgentId saver = trace.materials[firstMaterialOf(trace, block.origin.material)].agent;
    return !saver || saver == agent;
}

void ReadBackBlocks::add(CallId call, const Slot& slot, MaterialId material, bool isOfExtraCall)
{
    const Meter meter = m_snapshot.meterOf(call);
    const Block& block = m_snapshot.trace.blocks[slot.block];
    const Tokens framing = isOfExtraCall ? meter.framing(block, slot.opens, false) : 0;
    m_charges.insert(slot.block, {material, meter.of(block) + framing, isOfExtraCall});
}

} // namespace workset
