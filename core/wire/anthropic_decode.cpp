#include "core/wire/dialect.h"
#include "core/wire/images.h"
#include "core/wire/marks.h"

#include <map>
#include <ranges>

namespace workset::anthropic {
namespace {

Part readBlock(const Json& block)
{
    const QByteArray type = block["type"].utf8();
    if (type == "text")
        return textPart(block["text"]);
    if (type == "thinking" || type == "redacted_thinking") {
        return {.type = PartType::Reasoning,
                .content = Content::text(block["thinking"].utf8()),
                .echo = makeEcho(Api::Anthropic, picked(block, {"signature", "data"}))};
    }
    if (type == "tool_use") {
        return {.type = PartType::ToolCall,
                .content = Content::text(block["input"].isNull() ? "{}" : block["input"].dump()),
                .toolCallId = block["id"].string(),
                .toolName = block["name"].string()};
    }
    if (const Json source = block["source"]; type == "image" && source["data"].isString())
        return {.content = imageFromBase64(source["data"].utf8(), source["media_type"].string())};
    return opaquePart(Api::Anthropic, block);
}

std::vector<Part> readContent(const Json& content)
{
    if (content.isString())
        return {textPart(content)};
    std::vector<Part> parts;
    for (const Json& block : content.items()) {
        if (block["type"].view() == "tool_result") {
            const Part result{.toolCallId = block["tool_use_id"].string(),
                              .isError = block["is_error"].boolean().value_or(false),
                              .mark = markOn(block)};
            appendParts(parts, resultParts(result, partsFrom(block["content"], readBlock)));
        } else {
            parts.push_back(readBlock(block));
            parts.back().mark = markOn(block);
        }
    }
    return parts;
}

/// What a top-level `cache_control` does.
void markLastEligible(Request& request, CacheMark mark)
{
    const auto markIn = [&](std::vector<Part>& parts) {
        for (Part& part : parts | std::views::reverse) {
            if (part.type != PartType::Reasoning && !(part.type == PartType::Content && part.content.isEmpty())) {
                mergeMark(part.mark, mark);
                return true;
            }
        }
        return false;
    };
    for (Message& message : request.messages | std::views::reverse) {
        if (markIn(message.parts))
            return;
    }
    if (!markIn(request.system) && !request.tools.empty())
        mergeMark(request.tools.back().mark, mark);
}

Finish finishOf(const QByteArray& reason)
{
    if (reason == "end_turn" || reason == "tool_use" || reason == "stop_sequence" || reason.isEmpty())
        return Finish::Complete;
    if (reason == "max_tokens" || reason == "model_context_window_exceeded")
        return Finish::OutputLimit;
    return reason == "refusal" ? Finish::Refused : Finish::Other;
}

class Decoder : public ReplyDecoder {
public:
    Decoder() : ReplyDecoder(Api::Anthropic) {}

private:
    struct Block {
        Json start;
        /// What the deltas have added to each text field.
        std::map<std::string, QByteArray> additions;
        bool isStopped = false;
    };

    void readEvent(const Json& event) override
    {
        const QByteArray type = event["type"].utf8();
        const qint64 index = event["index"].integer().value_or(0);
        if (type == "message_start") {
            readHead(event["message"]);
        } else if (type == "content_block_start") {
            m_blocks[index] = {.start = event["content_block"]};
            show(event["content_block"]["text"].utf8());
        } else if (type == "content_block_delta") {
            for (const auto& [key, value] : event["delta"].members()) {
                if (key != "type" && value.isString())
                    m_blocks[index].additions[std::string(key)] += value.utf8();
            }
            show(event["delta"]["text"].utf8());
        } else if (type == "content_block_stop") {
            m_blocks[index].isStopped = true;
        } else if (type == "message_delta") {
            updateUsage(event["usage"]);
            if (const Json reason = event["delta"]["stop_reason"]; reason.isString())
                m_stopReason = reason.utf8();
        } else if (type == "message_stop") {
            complete(finishOf(m_stopReason));
            end();
        }
    }

    void readDocument(const Json& message) override
    {
        if (!message["content"].isArray())
            return;
        readHead(message);
        complete(finishOf(message["stop_reason"].utf8()));
    }

    void readHead(const Json& message)
    {
        recognise(message["id"], message["model"]);
        updateUsage(message["usage"]);
        for (const Json& block : message["content"].items())
            m_blocks.emplace(qint64(m_blocks.size()), Block{.start = block, .isStopped = true});
    }

    static Part partOf(const Block& block)
    {
        Json whole = block.start;
        QByteArray arguments;
        for (const auto& [key, text] : block.additions) {
            if (key == "partial_json")
                arguments = text;
            else
                whole.set(key, whole[key].utf8() + text);
        }
        // A provider's own tool streams its input too.
        if (!arguments.isEmpty() && whole["type"].view() != "tool_use")
            whole.set("input", objectIn(arguments));
        Part part = readBlock(whole);
        if (part.type == PartType::ToolCall && !arguments.isEmpty())
            part.content = Content::text(arguments);
        if (!block.isStopped)
            part.echo = {};
        return part;
    }

    std::vector<Part> parts() const override
    {
        std::vector<Part> parts;
        for (const auto& [index, block] : m_blocks) {
            if (block.start.isObject())
                parts.push_back(partOf(block));
        }
        std::erase_if(parts, [](const Part& part) { return part.type == PartType::Content && part.content.isEmpty(); });
        return parts;
    }

    std::map<qint64, Block> m_blocks;
    QByteArray m_stopReason;
};

} // namespace

DecodedRequest decodeRequest(const Json& body)
{
    DecodedRequest decoded{.previousReplyId = body["thread"]["previous_message_id"].string()};
    Request& request = decoded.request;
    for (const Json& tool : body["tools"].items()) {
        const bool isDeferred = tool["defer_loading"].boolean().value_or(false);
        (isDeferred ? decoded.deferredTools : request.tools).push_back(toolFrom(tool, "input_schema"));
    }
    request.system = readContent(body["system"]);
    for (const Json& message : body["messages"].items())
        request.messages.push_back({roleFrom(message["role"]), readContent(message["content"])});
    if (const std::optional<CacheMark> automatic = markOn(body))
        markLastEligible(request, *automatic);
    request.maxOutputTokens = body["max_tokens"].integer().value_or(0);
    request.parameters = parametersFrom(body, {"tool_choice", "thinking", "output_config", "speed"});
    return decoded;
}

std::unique_ptr<ReplyDecoder> replyDecoder()
{
    return std::make_unique<Decoder>();
}

} // namespace workset::anthropic
