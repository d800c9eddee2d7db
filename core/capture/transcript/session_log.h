#pragma once

#include "core/capture/transcript/billed_usage.h"
#include "core/trace/trace.h"

#include <map>

// Calls that some other program made, as a log or a recording shows them. Importers and the proxy write this form;
// `Transcriber` turns it into a trace. Prompts and messages are stored once and shared between calls, so its size
// follows the distinct content.
namespace workset {

using LoggedAgentId = Id<struct LoggedAgent>;
using LoggedMessageId = Id<struct LoggedMessage>;
using LoggedPromptId = Id<struct LoggedPrompt>;

/// What precedes the messages.
struct LoggedPrompt {
    std::vector<ToolDefinition> tools;
    std::vector<Part> system;
    /// What was sent and the log leaves out, such as "System prompt and tools". It is sized from reported usage.
    QString missing;
    /// Tools that cost nothing until a message refers to them.
    std::vector<ToolDefinition> deferredTools;
};

/// What a log says a message is. The harnesses' usual tags within a text are recognised without this.
enum class MessageNature : quint8 { Unstated, Summary, Instructions, Skill, Reminder };

/// Messages form a tree, and a request's messages are the path to one of them. After a compaction or an edit, the
/// messages that were kept are added again under the new start; equal parts are still carried as the same blocks.
struct LoggedMessage {
    LoggedMessageId previous;
    /// Cache marks belong to the call, and are ignored here.
    Message message;
    MessageNature nature = MessageNature::Unstated;
    /// Such as the name of the instruction file. May be empty.
    QString label;
    /// The log has several records for what was sent as one message, and this is not the first.
    bool joinsPrevious = false;
};

/// A cache mark on a request's nth item, counting tools, then system parts, then the messages' parts.
struct LoggedMark {
    qint32 item = 0;
    CacheMark mark;
};

struct LoggedAgent {
    /// Such as "Explore". Equal names are numbered apart.
    QString name;
    /// The id of the tool call that started it. Whoever made that call is its parent; if nobody did, the main agent.
    QString spawnToolCallId;
};

struct LoggedCall {
    /// Empty for the main agent. For a side call, the agent that it served.
    LoggedAgentId agent;
    /// Anything but a turn is a side call.
    CallPurpose purpose = CallPurpose::Turn;
    /// Tells apart conversations of one agent, such as two sessions through one proxy.
    int conversation = 0;
    /// A log that has only its usage leaves both empty.
    LoggedPromptId prompt;
    LoggedMessageId lastMessage;
    /// The history was compacted since this conversation's last turn.
    bool followsCompaction = false;

    /// The provider's name for it.
    QString model;
    /// The URL without its query, where known.
    QString endpoint;
    /// Empty where the log does not have them, and then the usual ones are simulated.
    std::optional<std::vector<LoggedMark>> marks;
    std::vector<Parameter> parameters;
    Tokens maxOutputTokens = 0;
    /// The request's body, decompressed. Empty for a log.
    QByteArray wire;

    std::vector<Part> reply;
    Finish finish = Finish::Complete;
    /// Set for a call that failed and was not retried.
    QString error;
    BilledUsage usage;
    CallTimes times;
};

/// A retry, a resume, a token count or a warning.
struct LoggedEvent {
    EventKind kind = EventKind::Warning;
    Reason why;
    /// It is placed after the calls that had started by then; without a time, before all.
    std::optional<Millis> time;
};

struct SessionLog {
    Recording recording;
    Table<LoggedAgent, LoggedAgentId> agents;
    Table<LoggedPrompt, LoggedPromptId> prompts;
    Table<LoggedMessage, LoggedMessageId> messages;
    /// Each call once, and each agent's in the order made.
    std::vector<LoggedCall> calls;
    std::vector<LoggedEvent> events;
    /// Oversized tool outputs that the harness saved beside its log, by file name without the folder.
    std::map<QString, Content> savedOutputs;
    /// Every file and folder that was read, for following the session as it grows.
    QStringList sources;

    /// The messages of a request that ends with this one.
    std::vector<LoggedMessageId> pathTo(LoggedMessageId last) const;
    /// Notes a file or folder whose change or appearance changes the session.
    void addSource(const QString& path);
    /// `problem` starts with its place, as in "line 412: not JSON, skipped". A flood of them is cut short.
    void warn(const QString& problem);
    /// Merges the agents' calls by their starting times, keeping each agent's own order.
    void orderByTime();
};

} // namespace workset
