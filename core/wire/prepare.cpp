#include "core/wire/prepare.h"

#include "core/wire/marks.h"

#include <QRegularExpression>
#include <QSet>

namespace workset {
namespace {

Content objectArguments(const Content& arguments)
{
    if (arguments.bytes().trimmed().isEmpty())
        return Content::text("{}");
    const Result<Json> json = Json::parse(arguments.bytes());
    if (json && json->isObject())
        return arguments;
    // Even where arguments travel as text, local servers parse them to fill their chat template.
    return Content::text(Json::object({{"malformed_arguments", arguments.bytes()}}).dump());
}

class Preparer {
public:
    Preparer(Api api, const QString& model) : m_api(api), m_out{.model = model, .options = optionsFor(api, model)} {}

    PreparedRequest run(Request request)
    {
        m_out.request = {.tools = std::move(request.tools),
                         .maxOutputTokens = request.maxOutputTokens,
                         .parameters = std::move(request.parameters)};
        for (const ToolDefinition& tool : m_out.request.tools)
            m_out.digest.add(tool);
        for (Part& part : request.system)
            addContent(Role::System, std::move(part));
        for (Message& message : request.messages) {
            if (message.role == Role::Assistant)
                addReply(std::move(message.parts));
            else
                addInput(std::move(message));
        }
        addInput({});
        ensureUserSpoke();
        placeMarks(m_out.request, m_api, m_out.options.marks);
        return std::move(m_out);
    }

private:
    struct OpenCall {
        QString givenId;
        QString id;
        QString name;
    };

    void addReply(std::vector<Part> parts)
    {
        addInput({});
        const std::optional<PromptDigest> prompt =
            m_out.options.bindsReasoning ? std::optional(m_out.digest) : std::nullopt;
        // Reasoning that led to nothing, as when the output limit cut it, cannot stand alone.
        const bool saysSomething = std::ranges::any_of(
            parts, [](const Part& part) { return part.type != PartType::Reasoning && !isBlankText(part); });
        const bool keepsEchoes = saysSomething && hasIntactSeals(parts, m_api, m_out.model, prompt);
        for (Part& part : parts) {
            if (!keepsEchoes)
                part.echo = {};
            if (part.type == PartType::ToolCall)
                addCall(std::move(part));
            else if (part.type == PartType::Content)
                addContent(Role::Assistant, std::move(part));
            else if (part.type == PartType::Reasoning && keepsEchoes)
                append(Role::Assistant, std::move(part));
            else
                skip(part);
        }
    }

    void addCall(Part call)
    {
        static const QRegularExpression unusual("[^A-Za-z0-9_-]");
        constexpr qsizetype longestName = 64;
        const auto& tools = m_out.request.tools;
        if (std::ranges::find(tools, call.toolName, &ToolDefinition::name) == tools.end())
            call.toolName = call.toolName.isEmpty() ? "unnamed" : call.toolName.left(longestName).replace(unusual, "_");
        m_openCalls.push_back({call.toolCallId, freshId(call.toolCallId), call.toolName});
        call.toolCallId = m_openCalls.back().id;
        call.content = objectArguments(call.content);
        append(Role::Assistant, std::move(call));
    }

    QString freshId(const QString& given)
    {
        static const QRegularExpression plain("\\A[A-Za-z0-9_-]{1,40}\\z");
        QString id = given;
        for (auto seed = quint64(m_ids.size()); !plain.match(id).hasMatch() || m_ids.contains(id); ++seed)
            id = "call_" + QString::number(digestOf(given.toUtf8(), seed).low, 16);
        m_ids.insert(id);
        return id;
    }

    /// Closes the open calls with this message's results, then adds the rest.
    void addInput(Message message)
    {
        std::vector<Part>& parts = message.parts;
        std::vector<Part> attachments;
        for (const OpenCall& call : std::exchange(m_openCalls, {})) {
            const auto found = std::ranges::find_if(parts, [&](const Part& part) {
                return part.type == PartType::ToolResult && part.toolCallId == call.givenId;
            });
            Part result{.type = PartType::ToolResult, .content = Content::text("No result."), .isError = true};
            if (found != parts.end()) {
                result = std::move(*found);
                parts.erase(found);
            }
            if (result.content.type() != ContentType::Text) {
                const bool isImage = result.content.type() == ContentType::Image;
                attachments.push_back({.content = result.content, .mark = std::exchange(result.mark, {})});
                result.content = Content::text(isImage ? "The image follows." : "The result is not text.");
            } else if (isBlankText({.content = result.content})) {
                result.content = Content::text("(no output)");
            }
            result.toolCallId = call.id;
            result.toolName = call.name;
            result.echo = {};
            append(Role::User, std::move(result));
        }

        // Few models take a system message once the conversation has begun.
        const bool isSystem = message.role != Role::User && m_out.request.messages.empty();
        parts.insert(parts.begin(), attachments.begin(), attachments.end());
        for (Part& part : parts)
            addContent(isSystem ? Role::System : Role::User, {.content = part.content, .mark = part.mark});
    }

    void addContent(Role role, Part part)
    {
        bool isSendable = false;
        switch (part.content.type()) {
        // Gemini may sign an empty text.
        case ContentType::Text:
            isSendable = !isBlankText(part) || (m_api == Api::Gemini && !part.echo.isEmpty());
            break;
        case ContentType::Image: isSendable = role == Role::User; break;
        case ContentType::Opaque:
            isSendable = part.content.format() == keyOf(m_api) && Json::parse(part.content.bytes());
            break;
        case ContentType::Absent: break;
        }
        if (isSendable)
            append(role, std::move(part));
        else
            skip(part);
    }

    void ensureUserSpoke()
    {
        const std::vector<Message>& messages = m_out.request.messages;
        if (messages.empty() || messages.back().role != Role::User)
            append(Role::User, {.content = Content::text("Continue.")});
    }

    void append(Role role, Part part)
    {
        std::vector<Message>& messages = m_out.request.messages;
        if (role == Role::Assistant && messages.empty())
            ensureUserSpoke();
        m_out.digest.add(role, part);
        if (role == Role::System)
            return m_out.request.system.push_back(std::move(part));
        if (messages.empty() || messages.back().role != role)
            messages.push_back({.role = role});
        messages.back().parts.push_back(std::move(part));
    }

    /// The mark of a part that is left out passes to whatever precedes it.
    void skip(const Part& part)
    {
        Request& out = m_out.request;
        if (!part.mark)
            return;
        if (!out.messages.empty())
            mergeMark(out.messages.back().parts.back().mark, *part.mark);
        else if (!out.system.empty())
            mergeMark(out.system.back().mark, *part.mark);
        else if (!out.tools.empty())
            mergeMark(out.tools.back().mark, *part.mark);
    }

    Api m_api;
    PreparedRequest m_out;
    std::vector<OpenCall> m_openCalls;
    QSet<QString> m_ids;
};

} // namespace

PreparedRequest prepareRequest(Request request, Api api, const QString& model)
{
    return Preparer(api, model).run(std::move(request));
}

} // namespace workset
