#include "core/lab/replay/appended_blocks.h"

namespace workset {

BlockId AppendedBlocks::carryInto(const Trace& trace, CallId call, DraftWindow& window)
{
    BlockId last;
    size_t next = 0;
    for (const Appended& earlier : m_byCall.value(trace.calls[call].parent)) {
        const auto isFollowed = [&](const DraftWindow::Place& place) {
            const Block& block = trace.blocks[place.slot.block];
            return place.slot.block == earlier.after ||
                   (block.answersToolCall() && block.origin.toolCallId == earlier.afterToolCall);
        };
        const auto found = std::find_if(window.places.begin() + qsizetype(next), window.places.end(), isFollowed);
        if (found == window.places.end())
            continue;
        next = window.endOfPart(size_t(found - window.places.begin()));
        window.insertAfter(next++, earlier.place);
        m_byCall[call].push_back(earlier);
        last = earlier.place.slot.block;
    }
    return last;
}

void AppendedBlocks::append(const Trace& trace, CallId call, BlockId block, Tokens tokens, DraftWindow& window)
{
    const Slot last = window.places.back().slot;
    const DraftWindow::Place place{{block, Role::User, last.role == Role::User ? Opens::Part : Opens::Message}, tokens};
    m_byCall[call].push_back({last.block, trace.blocks[last.block].origin.toolCallId, place});
    window.insertAfter(window.places.size() - 1, place);
}

} // namespace workset
