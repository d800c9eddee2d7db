#include "core/models/explorer/step.h"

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

void Step::call(const QString& tool, const Json& arguments)
{
    const Content content = Content::text(arguments.dump());
    if (!m_conversation.tools.contains(tool) || std::ranges::count(m_calls, content, &Part::content) > 0)
        return;
    int made = 0;
    QString material;
    for (const PastCall& past : m_conversation.calls) {
        if (past.tool != tool || past.arguments != arguments)
            continue;
        if (!past.result.isEmpty())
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
    Reply reply{{Part{.content = Content::text(remark)}}};
    reply.parts.insert(reply.parts.end(), m_calls.begin(), m_calls.end());
    return reply;
}

} // namespace workset::explorer
