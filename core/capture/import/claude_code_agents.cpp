#include "core/capture/import/claude_code_agents.h"

#include "core/base/tr.h"

namespace workset {

void ClaudeAgents::noteToolCall(const QString& thread, const Json& block)
{
    const Json input = block["input"];
    if (block["name"].view() == "Agent" || block["name"].view() == "Task")
        m_spawns.push_back({block["id"].string(), thread, input["subagent_type"].string(), input["prompt"].utf8()});
}

void ClaudeAgents::noteResult(const QString& toolCallId, const QString& thread)
{
    // Later results come from messages to an agent that is running already.
    if (QString& id = m_threads[thread].resultCallId; id.isEmpty())
        id = toolCallId;
}

void ClaudeAgents::noteFirstPrompt(const QString& thread, const QByteArray& text)
{
    if (std::optional<QByteArray>& prompt = m_threads[thread].prompt; !prompt)
        prompt = text;
}

void ClaudeAgents::noteMeta(const QString& thread, const Json& meta)
{
    m_threads[thread].metaCallId = meta["toolUseId"].string();
    m_threads[thread].type = meta["agentType"].string();
}

void ClaudeAgents::assign(LoggedCall& call, const QString& thread, SessionLog& log)
{
    if (thread.startsWith("acompact-")) {
        call.purpose = CallPurpose::Compaction;
    } else if (thread.startsWith("aprompt_suggestion-") || thread.startsWith("aside_question-")) {
        call.purpose = CallPurpose::Other;
    } else if (!thread.isEmpty()) {
        Thread& known = m_threads[thread];
        if (!known.agent)
            known.agent = log.agents.append(describe(thread, known));
        call.agent = known.agent;
    }
}

LoggedAgent ClaudeAgents::describe(const QString& name, const Thread& thread)
{
    const auto isOwn = [&](const QString& id) {
        return std::ranges::any_of(m_spawns,
                                   [&](const Spawn& spawn) { return spawn.id == id && spawn.thread == name; });
    };
    LoggedAgent agent{.name = thread.type};
    for (const QString& id : {thread.metaCallId, thread.resultCallId}) {
        if (agent.spawnToolCallId.isEmpty() && !isOwn(id))
            agent.spawnToolCallId = id;
    }
    const auto spawn = std::ranges::find_if(m_spawns, [&](const Spawn& one) {
        return agent.spawnToolCallId.isEmpty() ? !one.isTaken && one.thread != name && one.prompt == thread.prompt
                                               : one.id == agent.spawnToolCallId;
    });
    if (spawn != m_spawns.end()) {
        spawn->isTaken = true;
        agent = {agent.name.isEmpty() ? spawn->type : agent.name, spawn->id};
    }
    if (agent.name.isEmpty())
        agent.name = Tr::tr("Subagent");
    return agent;
}

QStringList ClaudeAgents::unlogged() const
{
    QStringList names;
    for (const auto& [name, thread] : m_threads) {
        const auto startsIt = [id = thread.resultCallId](const Spawn& spawn) {
            return spawn.id == id && !spawn.isTaken;
        };
        if (!thread.prompt && !thread.agent && std::ranges::any_of(m_spawns, startsIt))
            names.append(name);
    }
    return names;
}

} // namespace workset
