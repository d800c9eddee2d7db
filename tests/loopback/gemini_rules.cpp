#include "tests/loopback/rules.h"

#include <QHash>

namespace workset::testing {
namespace {

void checkDeclaration(Rules& rules, const QJsonValue& declaration)
{
    rules.onlyKeys(declaration, {"name", "description", "parameters", "parametersJsonSchema"}, "a tool");
    const QJsonValue subset = declaration["parameters"];
    const QJsonValue schema = subset.isUndefined() ? declaration["parametersJsonSchema"] : subset;
    rules.tool(declaration["name"], schema);
    rules.require(schema["$schema"].isUndefined(), "a schema has $schema");
    rules.require(subset["additionalProperties"].isUndefined(), "parameters has additionalProperties");
}

void checkGeminiParts(Rules& rules, const QJsonValue& parts, bool isUser, QHash<QString, QString>& names)
{
    bool isFirstCall = true;
    for (const QJsonValue part : rules.filledList(parts, "parts")) {
        const QJsonValue call = part["functionCall"];
        const QJsonValue result = part["functionResponse"];
        const bool isSigned = !part["thoughtSignature"].toString().isEmpty();
        if (isUser && !result.isObject())
            rules.noOpenCalls();
        if (isUser)
            rules.onlyKeys(part, {"text", "inlineData", "fileData", "functionResponse"}, "a user's part");
        else
            rules.onlyKeys(part, {"text", "thought", "thoughtSignature", "functionCall"}, "a model's part");

        if (call.isObject()) {
            rules.call(call["id"], call["name"]);
            rules.require(call["args"].isObject(), "args is not an object");
            rules.require(!std::exchange(isFirstCall, false) || isSigned, "the first call of a step has no signature");
            names.insert(call["id"].toString(), call["name"].toString());
        } else if (result.isObject()) {
            rules.result(result["id"]);
            rules.require(result["name"] == names.value(result["id"].toString()), "a result names another tool");
            rules.require(result["response"].isObject(), "response is not an object");
        } else if (!isSigned && !part["inlineData"].isObject() && !part["fileData"].isObject()) {
            rules.require(!part["text"].toString().isEmpty(), "text is empty");
        }
    }
    if (isUser)
        rules.noOpenCalls();
}

} // namespace

void checkGemini(Rules& rules, const QJsonObject& request)
{
    rules.onlyKeys(
        request,
        {"contents", "systemInstruction", "tools", "toolConfig", "generationConfig", "safetySettings", "cachedContent"},
        "the request");
    for (const QJsonValue group : request["tools"].toArray()) {
        for (const QJsonValue declaration : rules.filledList(group["functionDeclarations"], "functionDeclarations"))
            checkDeclaration(rules, declaration);
    }
    if (request.contains("systemInstruction")) {
        for (const QJsonValue part : rules.filledList(request["systemInstruction"]["parts"], "systemInstruction"))
            rules.filledText(part["text"], "system text");
    }
    QHash<QString, QString> names;
    bool isUser = true;
    for (const QJsonValue content : rules.filledList(request["contents"], "contents")) {
        rules.require(content["role"] == (isUser ? "user" : "model"), "roles do not alternate from the user");
        checkGeminiParts(rules, content["parts"], isUser, names);
        isUser = !isUser;
    }
    rules.require(!isUser, "the last message is not the user's");
}

} // namespace workset::testing
