#include "core/capture/import/agent_chain.h"

#include "core/base/tr.h"
#include "core/wire/codec.h"

#include <QSet>

namespace workset {
namespace {

struct TaskGiver {
    QString toolCallId;
    const LoggedCall* call = nullptr;
};

/// Every tool call, under each text among its arguments.
QHash<QByteArray, QList<TaskGiver>> toolCallsByArgument(const SessionLog& log)
{
    QHash<QByteArray, QList<TaskGiver>> givers;
    for (const LoggedCall& call : log.calls) {
        for (const Part& part : call.reply) {
            const Result<Json> arguments = part.type == PartType::ToolCall ? Json::parse(part.content.bytes()) : Json();
            if (!arguments)
                continue;
            for (const auto& [key, value] : arguments->members()) {
                if (!value.view().empty())
                    givers[value.utf8().trimmed()].append({part.toolCallId, &call});
            }
        }
    }
    return givers;
}

bool couldHaveStarted(const LoggedCall& giver, const LoggedCall& first)
{
    return giver.agent != first.agent &&
           (!giver.times.started || !first.times.ended || *giver.times.started <= *first.times.ended);
}

} // namespace

AgentChain::AgentChain(SessionLog& log, LoggedAgentId agent, LoggedPrompt prompt)
    : m_log(log), m_agent(agent), m_prompt(log.prompts.append(std::move(prompt)))
{}

void AgentChain::add(Message message, MessageNature nature)
{
    if (message.parts.empty())
        return;
    for (Part& part : message.parts) {
        if (part.type == PartType::ToolCall)
            m_toolNames.insert(part.toolCallId, part.toolName);
        else if (part.type == PartType::ToolResult && part.toolName.isEmpty())
            part.toolName = m_toolNames.value(part.toolCallId);
    }
    const bool isStored = m_length < m_path.size() && m_log.messages[m_path[m_length]].message == message &&
                          m_log.messages[m_path[m_length]].nature == nature;
    if (!isStored) {
        m_path.resize(m_length);
        const LoggedMessageId previous = m_path.empty() ? LoggedMessageId() : m_path.back();
        const bool joins = previous && m_log.messages[previous].message.role == message.role;
        m_path.push_back(m_log.messages.append(
            {.previous = previous, .message = std::move(message), .nature = nature, .joinsPrevious = joins}));
    }
    ++m_length;
}

LoggedCall& AgentChain::addTurn()
{
    m_log.calls.push_back({.agent = m_agent,
                           .prompt = m_prompt,
                           .lastMessage = m_length > 0 ? m_path[m_length - 1] : LoggedMessageId(),
                           .followsCompaction = std::exchange(m_isCompacted, false)});
    return m_log.calls.back();
}

LoggedPrompt unloggedPrompt()
{
    return {.missing = Tr::tr("System prompt and tools")};
}

Message messageFrom(Api api, const Json& item)
{
    const char* key = api == Api::Gemini ? "contents" : api == Api::Responses ? "input" : "messages";
    Result<DecodedRequest> decoded = codecFor(api).decodeRequest(Json::object({{key, Json::array({item})}}));
    if (!decoded)
        return {};
    Request& request = decoded->request;
    Message message = request.messages.empty() ? Message{Role::System, std::move(request.system)}
                                               : std::move(request.messages.front());
    for (Part& part : message.parts)
        part.mark.reset();
    return message;
}

void linkSubagentsByTask(SessionLog& log)
{
    QSet<QString> taken;
    for (const LoggedAgent& agent : log.agents)
        taken.insert(agent.spawnToolCallId);
    if (!taken.contains(QString()))
        return;
    const QHash<QByteArray, QList<TaskGiver>> givers = toolCallsByArgument(log);
    std::vector<const LoggedCall*> firsts;
    QSet<LoggedAgentId> seen;
    for (const LoggedCall& call : log.calls) {
        if (call.agent && call.lastMessage && !seen.contains(call.agent)) {
            seen.insert(call.agent);
            firsts.push_back(&call);
        }
    }
    // Equal tasks are paired with their calls in the order in which they began.
    std::ranges::stable_sort(firsts, {}, [](const LoggedCall* call) { return call->times.started; });
    for (const LoggedCall* first : firsts) {
        QString& spawn = log.agents.edit(first->agent).spawnToolCallId;
        for (const Part& part : log.messages[first->lastMessage].message.parts) {
            for (const TaskGiver& giver : givers.value(part.content.bytes().trimmed())) {
                if (spawn.isEmpty() && !taken.contains(giver.toolCallId) && couldHaveStarted(*giver.call, *first)) {
                    spawn = giver.toolCallId;
                    taken.insert(spawn);
                }
            }
        }
    }
}

} // namespace workset
