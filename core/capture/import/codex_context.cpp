#include "core/capture/import/codex_context.h"

#include "core/base/tr.h"
#include "core/wire/codec.h"

namespace workset {
namespace {

constexpr std::string_view codexLabelsKey = "internal_chat_message_metadata_passthrough";

Request decodeCodexItem(Json item, bool followsMessages)
{
    // Older versions logged a result together with whether it succeeded.
    if (item["output"]["content"].isString())
        item.set("output", item["output"]["content"]);
    // The codec reads an item by whether any message precedes it.
    Json input = Json::array();
    if (followsMessages)
        input.append(Json::object({{"role", "user"}, {"content", ""}}));
    input.append(std::move(item));
    Json body;
    body.set("input", std::move(input));
    Result<DecodedRequest> decoded = codecFor(Api::Responses).decodeRequest(body);
    Request request = std::move(decoded->request);
    if (followsMessages)
        request.messages.erase(request.messages.begin());
    return request;
}

Json codexUserItem(const Json& text)
{
    return Json::object({{"role", "user"}, {"content", text}});
}

} // namespace

Message CodexContext::add(const Json& item, MessageNature nature)
{
    Request request = decodeCodexItem(item, bool(m_last));
    if (request.messages.empty()) {
        if (!request.tools.empty() || !request.system.empty())
            m_prompt = {};
        m_leadHasBase = m_leadHasBase ||
                        item[codexLabelsKey]["content_item_kinds"].at(0).view() == "model.base_instructions" ||
                        std::ranges::count(request.system, m_base, &Part::content) > 0;
        std::ranges::move(request.tools, std::back_inserter(m_lead.tools));
        std::ranges::move(request.system, std::back_inserter(m_lead.system));
        return {};
    }
    Message& message = request.messages.front();
    for (Part& part : message.parts) {
        if (part.type == PartType::ToolCall) {
            m_toolNames.insert(part.toolCallId, part.toolName);
            m_openCalls.append(part.toolCallId);
        } else if (part.type == PartType::ToolResult) {
            part.toolName = m_toolNames.value(part.toolCallId);
            m_openCalls.removeAll(part.toolCallId);
        }
    }
    append(message, nature);
    return std::move(message);
}

void CodexContext::append(Message message, MessageNature nature)
{
    bool joins = false;
    if (m_last) {
        const Message& before = m_log.messages[m_last].message;
        joins = before.role == message.role &&
                (message.role == Role::Assistant || !before.parts.back().toolCallId.isEmpty());
    }
    m_last = m_log.messages.append(
        {.previous = m_last, .message = std::move(message), .nature = nature, .joinsPrevious = joins});
}

void CodexContext::compact(const Json& compacted)
{
    m_openCalls.clear();
    const Json summary = compacted["message"];
    if (!compacted["replacement_history"].isArray()) {
        // Older versions kept the user's messages, and logged only the summary.
        const std::vector<LoggedMessageId> kept = userMessages();
        m_last = {};
        for (const LoggedMessageId id : kept) {
            if (m_log.messages[id].nature != MessageNature::Summary)
                append(m_log.messages[id].message, MessageNature::Unstated);
        }
        add(codexUserItem(summary), MessageNature::Summary);
        return;
    }
    m_lead = {};
    m_leadHasBase = false;
    m_prompt = {};
    m_last = {};
    for (const Json& item : compacted["replacement_history"].items()) {
        const bool holdsSummary =
            !summary.view().empty() && item["content"].at(0)["text"].view().ends_with(summary.view());
        const bool isSummary = holdsSummary || item["type"].view().starts_with("compaction");
        if (item["type"].view() != "ghost_snapshot")
            add(item, isSummary ? MessageNature::Summary : MessageNature::Unstated);
    }
}

void CodexContext::abortOpenCalls()
{
    const QStringList open = std::exchange(m_openCalls, {});
    for (const QString& id : open)
        add(Json::object({{"type", "function_call_output"}, {"call_id", id}, {"output", "aborted"}}));
}

void CodexContext::rollBack(qint64 userTurns)
{
    m_openCalls.clear();
    std::vector<LoggedMessageId> prompts = userMessages();
    std::erase_if(prompts, [this](LoggedMessageId id) {
        const QByteArray& text = m_log.messages[id].message.parts.front().content.bytes();
        return text.startsWith('<') || text.startsWith("# AGENTS.md") ||
               m_log.messages[id].nature == MessageNature::Summary;
    });
    if (userTurns > 0 && !prompts.empty())
        m_last = m_log.messages[prompts[size_t(std::max<qint64>(0, std::ssize(prompts) - userTurns))]].previous;
}

std::vector<LoggedMessageId> CodexContext::userMessages() const
{
    std::vector<LoggedMessageId> found;
    for (LoggedMessageId id = m_last; id; id = m_log.messages[id].previous) {
        const Message& message = m_log.messages[id].message;
        if (message.role == Role::User && message.parts.front().type != PartType::ToolResult)
            found.push_back(id);
    }
    std::ranges::reverse(found);
    return found;
}

LoggedPromptId CodexContext::prompt()
{
    if (m_prompt)
        return m_prompt;
    LoggedPrompt prompt = m_lead;
    if (!m_leadHasBase && !m_base.isEmpty())
        prompt.system.insert(prompt.system.begin(), {.content = m_base});
    const bool hasBase = m_leadHasBase || !m_base.isEmpty();
    if (prompt.tools.empty())
        prompt.missing = hasBase ? Tr::tr("Tools") : Tr::tr("System prompt and tools");
    return m_prompt = m_log.prompts.append(std::move(prompt));
}

} // namespace workset
