#pragma once

#include "core/trace/content.h"

#include <vector>

// What a model is sent and what it answers, in a form that no one API owns. It holds only what goes on the wire.
namespace workset {

/// Tool results travel in `User` messages, ahead of any text. `System` and `Developer` may also occur mid-history.
enum class Role : quint8 { System, Developer, User, Assistant };
constexpr auto keysOf(Role)
{
    return keyList("system", "developer", "user", "assistant");
}

/// Asks the provider to cache everything up to and including the marked tool or part.
struct CacheMark {
    /// Zero for the provider's default.
    int ttlSeconds = 0;

    bool operator==(const CacheMark&) const = default;
};

enum class PartType : quint8 { Content, Reasoning, ToolCall, ToolResult };

struct Part {
    PartType type = PartType::Content;
    /// Text, an image or something opaque. For a tool call, its arguments exactly as the model wrote them.
    Content content;
    QString toolCallId;
    /// Set on calls and on results.
    QString toolName;
    bool isError = false;
    /// Opaque where the API that produced this part wants more back than the fields above (a signature, an item id).
    Content echo;
    std::optional<CacheMark> mark;

    bool operator==(const Part&) const = default;
};

struct Message {
    Role role = Role::User;
    std::vector<Part> parts;

    bool operator==(const Message&) const = default;
};

struct ToolDefinition {
    QString name;
    QString description;
    /// The JSON Schema of the arguments, compact.
    QByteArray schema;
    std::optional<CacheMark> mark;

    bool operator==(const ToolDefinition&) const = default;
};

/// A request setting other than the model and the prompt, such as "tool_choice".
struct Parameter {
    QString name;
    /// Compact JSON.
    QString value;

    bool operator==(const Parameter&) const = default;
};

struct Request {
    std::vector<ToolDefinition> tools;
    std::vector<Part> system;
    std::vector<Message> messages;
    Tokens maxOutputTokens = 0;
    std::vector<Parameter> parameters;

    bool operator==(const Request&) const = default;
};

/// Usage in one form for every API: input = fresh + cache write + cache read, and output includes reasoning.
/// An empty field was not reported; it counts as zero in sums.
struct Usage {
    Tokens fresh = 0;
    std::optional<Tokens> cacheWrite;
    /// The part of `cacheWrite` stored for the longer lifetime.
    std::optional<Tokens> cacheWriteLong;
    std::optional<Tokens> cacheRead;
    Tokens output = 0;
    std::optional<Tokens> reasoning;

    Tokens input() const { return fresh + cacheWrite.value_or(0) + cacheRead.value_or(0); }
    bool operator==(const Usage&) const = default;
};

enum class Finish : quint8 { Complete, OutputLimit, Refused, Other };
constexpr auto keysOf(Finish)
{
    return keyList("complete", "output_limit", "refused", "other");
}

struct Reply {
    std::vector<Part> parts;
    /// A reply that ends in tool calls is complete too.
    Finish finish = Finish::Complete;
    std::optional<Usage> usage;

    bool operator==(const Reply&) const = default;
};

} // namespace workset
