#include "core/wire/dialect.h"

#include "core/wire/marks.h"

namespace workset {

Json objectIn(const QByteArray& bytes)
{
    Result<Json> json = Json::parse(bytes);
    return json && json->isObject() ? *std::move(json) : Json::object();
}

Json merged(Json base, const Json& more)
{
    for (const auto& [key, value] : more.members())
        base.set(key, value);
    return base;
}

Json picked(const Json& object, std::initializer_list<std::string_view> keys)
{
    Json result = Json::object();
    for (const std::string_view key : keys) {
        if (const Json value = object[key]; !value.isNull())
            result.set(key, value);
    }
    return result;
}

Json toolFields(Json head, const ToolDefinition& tool, std::string_view schemaKey)
{
    head.set("name", tool.name);
    if (!tool.description.isEmpty())
        head.set("description", tool.description);
    Json schema = objectIn(tool.schema);
    schema.set("type", "object");
    if (!schema.contains("properties"))
        schema.set("properties", Json::object());
    head.set(schemaKey, std::move(schema));
    return head;
}

ToolDefinition toolFrom(const Json& tool, std::string_view schemaKey)
{
    Json schema = tool[schemaKey];
    if (schema.isNull())
        schema = withoutMark(tool).remove("name").remove("description");
    return {.name = tool[tool.contains("name") ? "name" : "type"].string(),
            .description = tool["description"].string(),
            .schema = schema.dump(),
            .mark = markOn(tool)};
}

Part textPart(const Json& text)
{
    return {.content = Content::text(text.utf8())};
}

Part opaquePart(Api api, const Json& block)
{
    return {.content = Content::opaque(withoutMark(block).dump(), keyOf(api)), .mark = markOn(block)};
}

std::vector<Part> partsFrom(const Json& content, Part (*readBlock)(const Json&))
{
    if (content.isString())
        return {textPart(content)};
    std::vector<Part> parts;
    for (const Json& block : content.items()) {
        parts.push_back(block.isString() ? textPart(block) : readBlock(block));
        parts.back().mark = markOn(block);
    }
    return parts;
}

std::vector<Part> resultParts(Part result, std::vector<Part> blocks)
{
    std::optional<CacheMark> mark = std::exchange(result.mark, {});
    result.type = PartType::ToolResult;
    std::vector<Part> parts{std::move(result)};
    QByteArrayList texts;
    for (Part& block : blocks) {
        if (block.mark)
            mergeMark(mark, *std::exchange(block.mark, {}));
        if (block.content.type() == ContentType::Text) {
            texts.append(block.content.bytes());
        } else {
            block.toolCallId = parts.front().toolCallId;
            parts.push_back(std::move(block));
        }
    }
    parts.front().content = Content::text(texts.join('\n'));
    parts.back().mark = mark;
    return parts;
}

void appendParts(std::vector<Part>& parts, std::vector<Part> more)
{
    std::ranges::move(more, std::back_inserter(parts));
}

void appendTurn(Request& request, Role role, std::vector<Part> parts)
{
    std::vector<Message>& messages = request.messages;
    if (parts.empty())
        return;
    if (messages.empty() && (role == Role::System || role == Role::Developer))
        return appendParts(request.system, std::move(parts));
    const auto isResult = [](const Part& part) {
        return part.type == PartType::ToolResult || !part.toolCallId.isEmpty();
    };
    const bool continues = !messages.empty() && messages.back().role == role &&
                           (role == Role::Assistant || isResult(messages.back().parts.back()));
    if (!continues)
        messages.push_back({.role = role});
    appendParts(messages.back().parts, std::move(parts));
}

Role roleFrom(const Json& role)
{
    return role.view() == "model" ? Role::Assistant : fromKey<Role>(role.view()).value_or(Role::User);
}

std::vector<Parameter> parametersFrom(const Json& body, std::initializer_list<std::string_view> keys)
{
    std::vector<Parameter> parameters;
    for (const auto& [key, value] : picked(body, keys).members())
        parameters.push_back({QString::fromLatin1(QByteArrayView(key)), QString::fromUtf8(value.dump())});
    return parameters;
}

} // namespace workset
