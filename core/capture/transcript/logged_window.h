#pragma once

#include "core/capture/transcript/block_maker.h"

namespace workset {

/// One conversation's window, moved from call to call. Whatever is sent again stays the same block.
class LoggedWindow {
public:
    /// Makes this the call's window, and says what left it.
    std::vector<Decision> moveTo(const LoggedCall& call, const SessionLog& log, const BlockPlace& place,
                                 Recorder& recorder, BlockMaker& maker);
    /// The next request is expected to carry these.
    void setReply(std::vector<BlockId> reply) { m_reply = std::move(reply); }

    std::vector<Slot> blocks() const;
    std::vector<PlacedMark> placed(const std::vector<LoggedMark>& marks) const;
    /// The slots before the first message.
    qint32 headSize() const { return qint32(m_head.size()); }
    /// With the prompt and none of the messages.
    LoggedWindow headOnly() const;
    /// Whether the call has the same tools and the same first message.
    bool isContinuedBy(const LoggedCall& call, const SessionLog& log) const;

private:
    struct Placed {
        Slot slot;
        /// Stands for everything that was sent of it.
        size_t key = 0;
    };
    class Builder;

    LoggedPromptId m_prompt;
    bool m_startsUnlogged = false;
    std::vector<Placed> m_head;
    std::vector<Placed> m_body;
    /// The messages, each with the size of `m_body` after it. Their ids rise.
    std::vector<std::pair<LoggedMessageId, size_t>> m_path;
    std::vector<BlockId> m_reply;
};

} // namespace workset
