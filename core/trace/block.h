#pragma once

#include "core/trace/file_span.h"
#include "core/trace/ids.h"
#include "core/trace/reason.h"
#include "core/trace/request.h"
#include "core/trace/retrieval.h"

namespace workset {

enum class BlockKind : quint8 {
    Tools,
    System,
    Instructions,
    Preload,
    User,
    Assistant,
    Reasoning,
    ToolCall,
    Result,
    Pointer,
    Summary,
    Unlogged
};
constexpr auto keysOf(BlockKind)
{
    return keyList("tools", "system", "instructions", "preload", "user", "assistant", "reasoning", "tool_call",
                   "result", "pointer", "summary", "unlogged");
}

/// The kinds that count as admitted.
constexpr bool isMaterial(BlockKind kind)
{
    using enum BlockKind;
    return kind == Instructions || kind == Preload || kind == Result || kind == Pointer || kind == Summary;
}

struct Origin {
    /// Where the content came from, such as "CLAUDE.md" or "grep returnTo · 6 hits". May be empty.
    QString label;
    std::vector<FileSpan> files;
    /// Set on a tool call and on whatever stands as its result.
    QString toolCallId;
    QString toolName;
    /// The material that a pointer, a summary, cards or a truncated text stand for, or that a result read back.
    MaterialId material;
    /// The subagent whose report this is.
    AgentId subagent;

    bool operator==(const Origin&) const = default;
};

/// One occurrence of content. It keeps its id while it is carried from call to call; reading the same text again
/// makes a new block.
struct Block {
    BlockKind kind = BlockKind::User;
    Content content;
    Origin origin;
    Reason why;
    bool isError = false;
    /// See Part::echo.
    Content echo;
    std::optional<Retrieval> retrieval;

    bool answersToolCall() const { return kind != BlockKind::ToolCall && !origin.toolCallId.isEmpty(); }
    bool operator==(const Block&) const = default;
};

/// How a block joins the one before it. A span continues the same part, so cache rules do not see it.
enum class Opens : quint8 { Message, Part, Span };

/// A block's place in one request. Tool definitions and the leading `System` slots lie outside the messages.
struct Slot {
    BlockId block;
    Role role = Role::User;
    Opens opens = Opens::Message;

    bool operator==(const Slot&) const = default;
};

/// The block's label, or a name for its kind.
QString titleOf(const Block& block);
/// The path of the one file that the block was read from, or else its title.
QString sourceNameOf(const Block& block);
/// Whether it is a provider's own compaction of the history before it.
bool isProviderCompaction(const Block& block);
/// "tool call", "result"…, for people.
QString nameOf(BlockKind kind);
/// A tool call in a few words, such as "grep returnTo".
QString describeToolCall(const QString& tool, const QByteArray& arguments);

} // namespace workset
