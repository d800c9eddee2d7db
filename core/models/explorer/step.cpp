#include "core/models/explorer/step.h"

#include "core/models/explorer/terminal.h"

namespace workset::explorer {

std::vector<const PastCall*> callsOf(Stage stage, const Conversation& conversation)
{
    std::vector<const PastCall*> calls;
    for (const PastCall& call : conversation.calls) {
        if (call.isCurrent && call.id.startsWith(keyOf(stage) + u'_'))
            calls.push_back(&call);
    }
    return calls;
}

std::optional<Stage> lastStage(const Conversation& conversation)
{
    for (int stage = int(Stage::Remember); stage >= 0; --stage) {
        if (!callsOf(Stage(stage), conversation).empty())
            return Stage(stage);
    }
    return std::nullopt;
}

std::optional<Reply> restoreOnce(const std::vector<const PastCall*>& needed, const Conversation& conversation,
                                 const QString& remark)
{
    const std::vector<const PastCall*> restores = callsOf(Stage::Restore, conversation);
    if (needed.empty() || (!restores.empty() && restores.back() > needed.back()))
        return std::nullopt;
    Step step(Stage::Restore, conversation);
    for (const PastCall* call : needed) {
        if (call->isOffloaded())
            step.restore(call->material);
    }
    return step.reply(remark);
}

Reply answering(const QString& text)
{
    return {{Part{.content = Content::text(text)}}};
}

void Step::grep(const QString& path, const std::vector<const Clue*>& clues, int limit)
{
    QStringList patterns;
    for (const Clue* clue : clues)
        patterns += clue->ignoreCase ? "(?i:" + clue->pattern + u')' : clue->pattern;
    if (!patterns.isEmpty())
        call("grep", Json::object({{"pattern", patterns.join(u'|')}, {"path", path}, {"limit", limit}}));
}

void Step::readAround(const QString& path, int line)
{
    constexpr int linesAround = 8;
    call("read",
         Json::object({{"path", path}, {"offset", std::max(line - linesAround, 1)}, {"limit", 2 * linesAround + 1}}));
}

void Step::call(const QString& tool, const Json& arguments)
{
    if (!m_conversation.tools.contains(tool) && m_conversation.can(tool))
        return call("shell", Json::object({{"command", commandFor(tool, arguments)}}));
    const Content content = Content::text(arguments.dump());
    if (!m_conversation.tools.contains(tool) || std::ranges::count(m_calls, content, &Part::content) > 0)
        return;
    int made = 0;
    QString material;
    for (const PastCall& past : m_conversation.calls) {
        if (past.tool != tool || past.arguments != arguments || m_stage == Stage::Remember)
            continue;
        if (!past.result.isEmpty() || (past.isCurrent && !past.nearNames.isEmpty()))
            return;
        made += past.isCurrent;
        material = past.material;
    }
    if (!material.isEmpty() && material != arguments["id"].string() && m_conversation.tools.contains("restore"))
        return restore(material);
    if (made >= 2)
        return;
    QString id = QString("%1_%2_%3").arg(keyOf(m_stage)).arg(m_conversation.replies + 1).arg(size() + 1);
    while (std::ranges::count(m_conversation.calls, id, &PastCall::id) > 0)
        id += u'x';
    m_calls.push_back({.type = PartType::ToolCall, .content = content, .toolCallId = id, .toolName = tool});
}

std::optional<Reply> Step::reply(const QString& remark) const
{
    if (m_calls.empty())
        return std::nullopt;
    Reply reply = answering(remark);
    reply.parts.insert(reply.parts.end(), m_calls.begin(), m_calls.end());
    return reply;
}

} // namespace workset::explorer
