#pragma once

#include "core/capture/transcript/fingerprint.h"
#include "core/capture/transcript/session_log.h"
#include "core/capture/transcript/text_spans.h"
#include "core/trace/recorder.h"

#include <QHash>

#include <set>

namespace workset {

/// Where a new block is about to stand.
struct BlockPlace {
    AgentId agent = mainAgent;
    Role role = Role::User;
    /// The call before, whose reply an assistant's text is taken to be.
    CallId previous;
    bool followsCompaction = false;
    bool isSideCall = false;
    /// It is part of the parent's history, which a forked subagent starts with.
    bool isInherited = false;
};

/// Records other harnesses' content as blocks, and says what each is and where it came from.
class BlockMaker {
public:
    struct ToolCall {
        CallId call;
        BlockId block;
    };

    explicit BlockMaker(Recorder& recorder) : m_recorder(recorder) {}

    /// `part` holds the span's text. Only the first span of a result answers the tool call.
    BlockId make(const Part& part, const TextSpan& span, const BlockPlace& place, const SessionLog& log);
    /// For the call that is recorded next.
    std::vector<BlockId> makeReply(const std::vector<Part>& reply, AgentId agent, CallPurpose purpose);

    std::optional<ToolCall> toolCall(const QString& id) const;
    /// Whether it holds what the latest compaction replied.
    bool holdsSummary(const Content& content) const { return m_summary.appearsIn(content); }
    /// The first folder given stays.
    void suggestFolder(const QString& folder) { m_folder = m_folder.isEmpty() ? folder : m_folder; }
    const QString& folder() const { return m_folder; }
    /// The files that any block has shown, sorted.
    const std::set<QString>& paths() const { return m_paths; }

private:
    /// A subagent's latest reply, which may turn out to be its report.
    struct Ending {
        Fingerprint answer;
        Fingerprint handedOver;
        bool callsTools = false;
    };

    /// A harness may send a tool call back under an id of its own.
    ToolCall originalOf(const Block& sent, CallId previous) const;
    void describeResult(Block& block, const SessionLog& log);
    void describeSpan(Block& block, const TextSpan& span, const BlockPlace& place);
    /// A harness without tool calls sends a command's output as the user's message.
    void describeTextResult(Block& block, CallId previous) const;
    void linkSavedOutput(Block& block, const Block& toolCall, CallId call, const SessionLog& log);
    void linkReport(Block& block, AgentId agent);
    void nameToolCall(Block& block) const;
    void placeFiles(Block& block);

    Recorder& m_recorder;
    QHash<QString, ToolCall> m_toolCalls;
    QHash<QString, MaterialId> m_savedFiles;
    std::map<AgentId, Ending> m_endings;
    Fingerprint m_summary;
    QString m_folder;
    std::set<QString> m_paths;
};

} // namespace workset
