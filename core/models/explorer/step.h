#pragma once

#include "core/base/keys.h"
#include "core/models/explorer/conversation.h"

namespace workset::explorer {

/// The stages of a search, in order. A call's id starts with its stage, which is how the explorer finds its place.
enum class Stage { Names, Count, Widen, Delegate, Inspect, Read, Restore };
constexpr auto keysOf(Stage)
{
    return keyList("names", "count", "widen", "delegate", "inspect", "lines", "restore");
}

/// The calls of a stage since the newest question.
std::vector<const PastCall*> callsOf(Stage stage, const Conversation& conversation);

/// The tool calls of one reply.
class Step {
public:
    Step(Stage stage, const Conversation& conversation) : m_stage(stage), m_conversation(conversation) {}

    /// Does nothing for a tool that is not offered, or a call whose result is in the window. Restores an offloaded
    /// result rather than ask again, and makes no call a third time for one question.
    void call(const QString& tool, const Json& arguments);
    void restore(const QString& material) { call("restore", Json::object({{"id", material}})); }

    qsizetype size() const { return std::ssize(m_calls); }
    /// Nothing, if there are no calls.
    std::optional<Reply> reply(const QString& remark) const;

private:
    Stage m_stage;
    const Conversation& m_conversation;
    std::vector<Part> m_calls;
};

} // namespace workset::explorer
