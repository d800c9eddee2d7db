#include "core/capture/traffic/call_outline.h"

#include "core/base/text.h"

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

std::vector<size_t> lineHashesOf(const std::vector<Part>& system)
{
    // Without digits, a prompt of one line still resembles itself when its clock has moved.
    std::vector<size_t> hashes;
    for (const Part& part : system) {
        for (const QByteArrayView line : splitLines(part.content.bytes())) {
            QByteArray letters = line.trimmed().toByteArray();
            letters.removeIf([](char c) { return c >= '0' && c <= '9'; });
            if (!letters.isEmpty())
                hashes.push_back(qHash(letters));
        }
    }
    std::ranges::sort(hashes);
    return hashes;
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
    : hints(wire.hints), prompt(wire.call.prompt), systemLines(lineHashesOf(log.prompts[prompt].system)),
      lastMessage(wire.call.lastMessage), depth(path.size()), answer(Fingerprint::ofAnswer(wire.call.reply))
{
    for (const ToolDefinition& tool : log.prompts[prompt].tools)
        toolsKey += qHash(tool.name) | 1;
    if (lastMessage && !log.messages[lastMessage].message.parts.empty())
        ending = log.messages[lastMessage].message.parts.front().content;
    constexpr qsizetype longestTitle = 100;
    for (const Part& part : wire.call.reply) {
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
    std::ranges::set_intersection(systemLines, other.systemLines, std::back_inserter(shared));
    return (toolsKey == 0) == (other.toolsKey == 0) &&
           shared.size() * 2 >= std::max(systemLines.size(), other.systemLines.size());
}

} // namespace workset
