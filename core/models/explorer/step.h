#pragma once

#include "core/base/keys.h"
#include "core/models/explorer/conversation.h"

namespace workset::explorer {

/// The stages of a search, in order. A call's id starts with its stage, which is how the explorer finds its place.
enum class Stage { Recheck, Names, Count, Widen, Delegate, Inspect, Study, Read, Suggest, Remember, Restore };
constexpr auto keysOf(Stage)
{
    return keyList("recheck", "names", "count", "widen", "delegate", "inspect", "study", "lines", "suggest", "note",
                   "restore");
}

/// A longer document is searched, and read only around its best hits.
constexpr int wholeDocumentLines = 300;
constexpr int hitsPerDocument = 40;

/// The calls of a stage since the newest question.
std::vector<const PastCall*> callsOf(Stage stage, const Conversation& conversation);
/// The furthest stage that the window shows, restoring aside.
std::optional<Stage> lastStage(const Conversation& conversation);
/// Reads back those of `needed` that are offloaded, but only once: reading some back may push others out.
std::optional<Reply> restoreOnce(const std::vector<const PastCall*>& needed, const Conversation& conversation,
                                 const QString& remark);
Reply answering(const QString& text);

/// The tool calls of one reply.
class Step {
public:
    Step(Stage stage, const Conversation& conversation) : m_stage(stage), m_conversation(conversation) {}

    /// Uses the terminal for a file tool that is not offered. Does nothing for any other such tool, or for a call whose
    /// result is in the window. Restores an offloaded result rather than ask again, and makes no call a third time for
    /// one question. Writing notes is no look-up, and is always done.
    void call(const QString& tool, const Json& arguments);
    void restore(const QString& material) { call("restore", Json::object({{"id", material}})); }
    /// The lines of one file that hold any of the clues.
    void grep(const QString& path, const std::vector<const Clue*>& clues, int limit);
    void readAround(const QString& path, int line);

    qsizetype size() const { return std::ssize(m_calls); }
    /// Nothing, if there are no calls.
    std::optional<Reply> reply(const QString& remark) const;

private:
    Stage m_stage;
    const Conversation& m_conversation;
    std::vector<Part> m_calls;
};

} // namespace workset::explorer
