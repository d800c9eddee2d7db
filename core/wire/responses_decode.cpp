#include "core/wire/dialect.h"
#include "core/wire/images.h"

#include <QHash>

namespace workset::responses {
namespace {

Part readBlock(const Json& block)
{
    for (const char* key : {"text", "refusal"}) {
        if (block[key].isString())
            return textPart(block[key]);
    }
    if (const std::optional<Content> image = imageFromDataUrl(block["image_url"].utf8()))
        return {.content = *image};
    return opaquePart(Api::Responses, block);
}

Content joinedText(const Json& blocks, QByteArrayView separator)
{
    QByteArrayList texts;
    for (const Part& part : partsFrom(blocks, readBlock)) {
        if (part.content.type() == ContentType::Text)
            texts.append(part.content.bytes());
    }
    return Content::text(texts.join(separator));
}

Content echoOf(const Json& item, std::initializer_list<std::string_view> keys)
{
    const Json fields = picked(item, keys);
    return fields.size() > 0 ? makeEcho(Api::Responses, fields) : Content();
}

/// One item of the model's output. It is always one part, so that its id has one place.
Part readOutput(const Json& item)
{
    const QByteArray type = item["type"].utf8();
    if (type == "reasoning") {
        return {.type = PartType::Reasoning,
                .content = joinedText(item[item["content"].size() > 0 ? "content" : "summary"], "\n\n"),
                .echo = echoOf(item, {"id", "summary", "content", "encrypted_content"})};
    }
    if (type == "function_call" || type == "custom_tool_call") {
        return {.type = PartType::ToolCall,
                .content = Content::text(item[type == "function_call" ? "arguments" : "input"].utf8()),
                .toolCallId = item["call_id"].string(),
                .toolName = item["name"].string(),
                .echo = echoOf(item, {"id", "namespace"})};
    }
    if (type == "message" || item["role"].view() == "assistant")
        return {.content = joinedText(item["content"], ""), .echo = echoOf(item, {"id", "phase"})};
    return opaquePart(Api::Responses, item);
}

void readTools(DecodedRequest& decoded, const Json& tools)
{
    for (const Json& tool : tools.items()) {
        if (tool["type"].view() == "namespace")
            readTools(decoded, tool["tools"]);
        else if (tool["defer_loading"].boolean().value_or(false))
            decoded.deferredTools.push_back(toolFrom(tool, "parameters"));
        else
            decoded.request.tools.push_back(toolFrom(tool, "parameters"));
    }
}

void readItem(DecodedRequest& decoded, const Json& item)
{
    Request& request = decoded.request;
    const QByteArray type = item["type"].utf8();
    const Role role = roleFrom(item["role"]);
    if (type == "additional_tools" && request.messages.empty()) {
        readTools(decoded, item["tools"]);
    } else if (type == "function_call_output" || type == "custom_tool_call_output") {
        const Part result{.toolCallId = item["call_id"].string()};
        appendTurn(request, Role::User, resultParts(result, partsFrom(item["output"], readBlock)));
    } else if (role == Role::Assistant || type == "reasoning" || type.endsWith("_call")) {
        appendTurn(request, Role::Assistant, {readOutput(item)});
    } else if (item["content"].isArray() || item["content"].isString()) {
        appendTurn(request, role, partsFrom(item["content"], readBlock));
    } else {
        appendTurn(request, role, {opaquePart(Api::Responses, item)});
    }
}

class Decoder : public ReplyDecoder {
public:
    Decoder() : ReplyDecoder(Api::Responses) {}

private:
    struct Item {
        Json json;
        /// Text or arguments, which stand in for the item if it never arrives whole.
        QByteArray streamed;
        bool isDone = false;
    };

    void readEvent(const Json& event) override
    {
        const QByteArray type = event["type"].utf8();
        if (!type.startsWith("response."))
            return;
        const Json response = event["response"];
        recognise(response["id"], response["model"]);
        if (type == "response.output_item.added") {
            m_items.push_back({.json = event["item"]});
            m_positions.insert(event["output_index"].integer().value_or(-1), m_items.size() - 1);
        } else if (type == "response.output_item.done") {
            Item* item = find(event, event["item"]["id"]);
            if (!item || item->isDone)
                item = &m_items.emplace_back();
            *item = {.json = event["item"], .isDone = true};
        } else if (type.endsWith(".delta")) {
            if (Item* item = find(event, event["item_id"]))
                item->streamed += event["delta"].utf8();
            if (type == "response.output_text.delta" || type == "response.refusal.delta")
                show(event["delta"].utf8());
        } else if (type == "response.completed" || type == "response.incomplete" || type == "response.failed") {
            readResponse(response, type.sliced(type.indexOf('.') + 1));
            end();
        }
    }

    void readDocument(const Json& response) override
    {
        if (!response["output"].isArray())
            return;
        recognise(response["id"], response["model"]);
        readResponse(response, response["status"].utf8());
    }

    /// Servers name an item by its position, by its id or not at all.
    Item* find(const Json& event, const Json& id)
    {
        if (const std::optional<qint64> index = event["output_index"].integer(); index && m_positions.contains(*index))
            return &m_items[m_positions.value(*index)];
        const auto found = std::find_if(m_items.rbegin(), m_items.rend(),
                                        [&](const Item& item) { return id.isNull() || item.json["id"] == id; });
        return found == m_items.rend() ? nullptr : &*found;
    }

    void readResponse(const Json& response, const QByteArray& status)
    {
        updateUsage(response["usage"]);
        // Some servers leave the list empty here and rely on the events.
        if (response["output"].size() > 0) {
            m_items.clear();
            for (const Json& item : response["output"].items())
                m_items.push_back({.json = item, .isDone = true});
        }
        const QByteArray reason = response["incomplete_details"]["reason"].utf8();
        const bool hasRefusal = std::ranges::any_of(
            m_items, [](const Item& item) { return item.json["content"].at(0)["type"].view() == "refusal"; });
        if (status == "failed")
            fail(response["error"]);
        else if (hasRefusal || reason == "content_filter")
            complete(Finish::Refused);
        else if (reason == "max_output_tokens")
            complete(Finish::OutputLimit);
        else
            complete(status == "completed" || status.isEmpty() ? Finish::Complete : Finish::Other);
    }

    std::vector<Part> parts() const override
    {
        std::vector<Part> parts;
        for (const Item& item : m_items) {
            Part part = readOutput(item.json);
            if (!item.isDone && part.content.type() == ContentType::Text) {
                part.content = Content::text(item.streamed);
                part.echo = {};
            }
            if (part.type != PartType::Content || !part.content.isEmpty())
                parts.push_back(std::move(part));
        }
        return parts;
    }

    std::vector<Item> m_items;
    QHash<qint64, size_t> m_positions;
};

} // namespace

DecodedRequest decodeRequest(const Json& body)
{
    DecodedRequest decoded{.previousReplyId = body["previous_response_id"].string()};
    Request& request = decoded.request;
    readTools(decoded, body["tools"]);
    if (!body["instructions"].view().empty())
        request.system.push_back(textPart(body["instructions"]));
    if (body["input"].isString())
        appendTurn(request, Role::User, {textPart(body["input"])});
    for (const Json& item : body["input"].items())
        readItem(decoded, item);
    request.maxOutputTokens = body["max_output_tokens"].integer().value_or(0);
    request.parameters =
        parametersFrom(body, {"tool_choice", "parallel_tool_calls", "reasoning", "text", "service_tier",
                              "prompt_cache_key", "prompt_cache_options", "prompt_cache_retention"});
    return decoded;
}

std::unique_ptr<ReplyDecoder> replyDecoder()
{
    return std::make_unique<Decoder>();
}

} // namespace workset::responses
