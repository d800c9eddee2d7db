#include "core/wire/dialect.h"
#include "core/wire/images.h"
#include "core/wire/marks.h"

#include <map>

namespace workset::chat {
namespace {

/// DeepSeek and llama.cpp use the first; OpenRouter, Ollama and vLLM the second.
constexpr std::array reasoningFields{"reasoning_content", "reasoning"};

Part readBlock(const Json& block)
{
    if (block["type"].view() == "text")
        return textPart(block["text"]);
    if (const std::optional<Content> image = imageFromDataUrl(block["image_url"]["url"].utf8()))
        return {.content = *image};
    return opaquePart(Api::Chat, block);
}

/// Some servers send arguments as an object, not as its text.
QByteArray argumentText(const Json& arguments)
{
    return arguments.isString() || arguments.isNull() ? arguments.utf8() : arguments.dump();
}

Part readCall(const Json& call)
{
    const bool isCustom = call["custom"].isObject();
    const Json function = call[isCustom ? "custom" : "function"];
    // Where Gemini's imitation of this API keeps its signature.
    const Json extra = picked(call, {"extra_content"});
    return {.type = PartType::ToolCall,
            .content = Content::text(argumentText(function[isCustom ? "input" : "arguments"])),
            .toolCallId = call["id"].string(),
            .toolName = function["name"].string(),
            .echo = extra.size() > 0 ? makeEcho(Api::Chat, extra) : Content()};
}

std::optional<Part> readReasoning(const Json& message)
{
    Part part{.type = PartType::Reasoning};
    Json echo;
    for (const char* field : reasoningFields) {
        if (part.content.isEmpty() && !message[field].view().empty()) {
            part.content = Content::text(message[field].utf8());
            echo.set("field", field);
        }
    }
    if (const Json details = message["reasoning_details"]; details.size() > 0)
        echo.set("reasoning_details", details);
    if (echo.isNull())
        return std::nullopt;
    part.echo = makeEcho(Api::Chat, echo);
    return part;
}

std::vector<Part> readAssistant(const Json& message)
{
    std::vector<Part> parts;
    if (const std::optional<Part> reasoning = readReasoning(message))
        parts.push_back(*reasoning);
    appendParts(parts, partsFrom(message["content"], readBlock));
    appendParts(parts, partsFrom(message["refusal"], readBlock));
    std::erase_if(parts, [](const Part& part) { return part.type == PartType::Content && part.content.isEmpty(); });
    appendParts(parts, partsFrom(message["tool_calls"], readCall));
    return parts;
}

Finish finishOf(const QByteArray& reason)
{
    if (reason == "stop" || reason == "tool_calls" || reason == "function_call" || reason.isEmpty())
        return Finish::Complete;
    if (reason == "length")
        return Finish::OutputLimit;
    return reason == "content_filter" ? Finish::Refused : Finish::Other;
}

class Decoder : public ReplyDecoder {
public:
    Decoder() : ReplyDecoder(Api::Chat) {}

private:
    struct Call {
        std::optional<qint64> index;
        Json head;
        QByteArray name;
        QByteArray arguments;
    };

    void readEvent(const Json& chunk) override
    {
        const Json choice = readHead(chunk);
        const Json delta = choice["delta"];
        for (const auto& [key, value] :
             picked(delta, {"content", "refusal", "reasoning_content", "reasoning"}).members())
            m_texts[std::string(key)] += value.utf8();
        show(delta["content"].utf8() + delta["refusal"].utf8());
        for (const Json& detail : delta["reasoning_details"].items())
            addDetail(detail);
        for (const Json& call : delta["tool_calls"].items())
            addToCall(call);
        if (!choice["finish_reason"].view().empty())
            readFinish(choice, !m_texts["refusal"].isEmpty());
    }

    void readDocument(const Json& document) override
    {
        const Json choice = readHead(document);
        m_message = choice["message"];
        if (m_message.isObject())
            readFinish(choice, !m_message["refusal"].view().empty());
    }

    /// Returns the first choice, if it is there.
    Json readHead(const Json& chunk)
    {
        if (chunk["choices"].isArray())
            recognise(chunk["id"], chunk["model"]);
        updateUsage(chunk["usage"]);
        // Older builds of llama.cpp report reuse only among their timings.
        if (const Json reused = chunk["timings"]["cache_n"];
            reused.integer() && !rawUsage().contains("prompt_tokens_details"))
            updateUsage(Json::object({{"prompt_tokens_details", Json::object({{"cached_tokens", reused}})}}));
        const Json choice = chunk["choices"].at(0);
        return choice["index"].integer().value_or(0) == 0 ? choice : Json();
    }

    void readFinish(const Json& choice, bool hasRefusal)
    {
        const QByteArray reason = choice["finish_reason"].utf8();
        if (reason == "error" || reason == "insufficient_system_resource")
            fail(choice["error"].isNull() ? Json("finish_reason: " + reason) : choice["error"]);
        else
            complete(hasRefusal ? Finish::Refused : finishOf(reason));
    }

    void addToCall(const Json& delta)
    {
        const std::optional<qint64> index = delta["index"].integer();
        const Json function = delta["function"];
        const auto found = std::find_if(m_calls.rbegin(), m_calls.rend(),
                                        [&](const Call& call) { return !index || call.index == index; });
        // Some servers give every call the index 0, or none; then a name under another id starts the next.
        const bool isNew = found == m_calls.rend() ||
                           (!function["name"].view().empty() && !found->name.isEmpty() &&
                            (delta["id"].view().empty() ? !index : delta["id"].view() != found->head["id"].view()));
        Call& call = isNew ? m_calls.emplace_back(Call{.index = index}) : *found;
        if (call.head["id"].view().empty())
            call.head.set("id", delta["id"]);
        call.head = merged(call.head, picked(delta, {"extra_content"}));
        if (call.name.isEmpty())
            call.name = function["name"].utf8();
        call.arguments += argumentText(function["arguments"]);
    }

    /// OpenRouter streams one detail in many pieces, and wants it back whole.
    void addDetail(const Json& piece)
    {
        const bool continues = !m_details.empty() && m_details.back()["type"] == piece["type"] &&
                               m_details.back()["index"] == piece["index"] && !piece.contains("data");
        if (!continues)
            return m_details.push_back(piece);
        Json& detail = m_details.back();
        for (const auto& [key, value] : piece.members()) {
            if (key == "text" || key == "summary")
                detail.set(key, detail[key].utf8() + value.utf8());
            else if (!value.view().empty())
                detail.set(key, value);
        }
    }

    std::vector<Part> parts() const override
    {
        if (m_message.isObject())
            return readAssistant(m_message);
        Json message = Json::object({{"reasoning_details", Json::array(m_details)}});
        for (const auto& [key, text] : m_texts)
            message.set(key, text);
        Json calls;
        for (const Call& call : m_calls) {
            const Json function = Json::object({{"name", call.name}, {"arguments", call.arguments}});
            calls.append(merged(call.head, Json::object({{"function", function}})));
        }
        return readAssistant(message.set("tool_calls", std::move(calls)));
    }

    Json m_message;
    std::map<std::string, QByteArray> m_texts;
    std::vector<Json> m_details;
    std::vector<Call> m_calls;
};

} // namespace

DecodedRequest decodeRequest(const Json& body)
{
    Request request;
    for (const Json& tool : body["tools"].items()) {
        const Json definition = tool[tool["type"].view()];
        request.tools.push_back(toolFrom(definition.isObject() ? definition : tool, "parameters"));
        if (const std::optional<CacheMark> mark = markOn(tool))
            request.tools.back().mark = mark;
    }
    for (const Json& message : body["messages"].items()) {
        const Role role = roleFrom(message["role"]);
        std::vector<Part> parts =
            role == Role::Assistant ? readAssistant(message) : partsFrom(message["content"], readBlock);
        if (message["role"].view() == "tool")
            parts = resultParts({.toolCallId = message["tool_call_id"].string()}, std::move(parts));
        if (const std::optional<CacheMark> mark = markOn(message); mark && !parts.empty())
            mergeMark(parts.back().mark, *mark);
        appendTurn(request, role, std::move(parts));
    }
    request.maxOutputTokens =
        body["max_completion_tokens"].integer().value_or(body["max_tokens"].integer().value_or(0));
    request.parameters = parametersFrom(body, {"tool_choice", "parallel_tool_calls", "reasoning_effort", "thinking",
                                               "response_format", "verbosity", "service_tier", "prompt_cache_key",
                                               "prompt_cache_options", "prompt_cache_retention", "user_id"});
    return {.request = std::move(request)};
}

std::unique_ptr<ReplyDecoder> replyDecoder()
{
    return std::make_unique<Decoder>();
}

} // namespace workset::chat
