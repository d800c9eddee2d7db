#include "core/capture/traffic/call_outline.h"

#include "core/base/text.h"

#include <set>

namespace workset {
namespace {

QString agentNameIn(const Part& toolCall)
{
    const Result<Json> arguments = Json::parse(toolCall.content.bytes());
    for (const char* key : {"subagent_type", "agent_name", "task_name", "agent_type"}) {
        if (arguments && (*arguments)[key].isString())
            return oneLine((*arguments)[key].string(), 40);
    }
    return {};
}

std::vector<size_t> sketchOf(const std::vector<Part>& system)
{
    constexpr size_t size = 128;
    std::set<size_t> smallest;
    for (const Part& part : system) {
        size_t previous = 0;
        QByteArray word;
        // Without digits, a short prompt still resembles itself when its clock has moved.
        for (const char c : QByteArray(part.content.bytes() + ' ')) {
            if (uchar(c) > ' ' && (c < '0' || c > '9'))
                word += c;
            if (uchar(c) > ' ' || word.isEmpty())
                continue;
            const size_t hash = digestOf(std::exchange(word, {})).low;
            smallest.insert(hash + 31 * std::exchange(previous, hash));
            if (smallest.size() > size)
                smallest.erase(std::prev(smallest.end()));
        }
    }
    return {smallest.begin(), smallest.end()};
}

} // namespace

std::vector<size_t> replyKeysOf(const Part& part)
{
    if (part.type == PartType::ToolCall)
        return {qHashMulti(1, part.content.digest(), part.toolName), qHashMulti(2, part.toolCallId, part.toolName)};
    if (part.type == PartType::Reasoning || part.content.isEmpty())
        return {};
    return {qHash(part.content.bytes().trimmed())};
}

CallOutline::CallOutline(const WireCall& wire, std::span<const LoggedMessageId> path, const SessionLog& log)
    : hints(wire.hints), prompt(wire.call.prompt), systemSketch(sketchOf(log.prompts[prompt].system)),
      lastMessage(wire.call.lastMessage), depth(path.size())
{
    for (const ToolDefinition& tool : log.prompts[prompt].tools)
        toolsKey += qHash(tool.name) | 1;
    if (lastMessage && !log.messages[lastMessage].message.parts.empty())
        ending = log.messages[lastMessage].message.parts.front().content;
    setReply(wire.call.reply);
}

void CallOutline::setReply(const std::vector<Part>& reply)
{
    constexpr qsizetype longestTitle = 100;
    answer = Fingerprint::ofAnswer(reply);
    for (const Part& part : reply) {
        std::ranges::copy(replyKeysOf(part), std::back_inserter(replyKeys));
        if (part.type == PartType::ToolCall)
            toolCalls.push_back({part.toolCallId, agentNameIn(part), Fingerprint::ofArguments(part)});
        const QByteArray text = part.content.bytes().trimmed();
        if (part.type != PartType::Reasoning)
            answersInOneLine = part.type == PartType::Content && text.size() <= longestTitle && !text.contains('\n');
    }
}

bool CallOutline::resembles(const CallOutline& other) const
{
    if (prompt == other.prompt || (toolsKey != 0 && toolsKey == other.toolsKey))
        return true;
    std::vector<size_t> shared;
    std::ranges::set_intersection(systemSketch, other.systemSketch, std::back_inserter(shared));
    return (toolsKey == 0) == (other.toolsKey == 0) &&
           shared.size() * 2 >= std::max(systemSketch.size(), other.systemSketch.size());
}

} // namespace workset
