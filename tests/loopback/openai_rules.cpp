#include "tests/loopback/rules.h"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace workset::testing {
namespace {

bool isGpt56OrLater(const QJsonObject& request)
{
    static const QRegularExpression pattern("^gpt-(5\\.[6-9]|[6-9])");
    return request["model"].toString().contains(pattern);
}

/// The content of a system, user or tool message in either API.
class InputRules {
public:
    InputRules(Rules& rules, const QJsonObject& request, QString textType, QString imageType)
        : m_rules(rules), m_request(request), m_textType(std::move(textType)), m_imageType(std::move(imageType))
    {}

    void check(const QJsonValue& content, bool allowsAttachments)
    {
        if (content.isString())
            return m_rules.filledText(content, "content");
        for (const QJsonValue block : m_rules.filledList(content, "content")) {
            const bool isText = block["type"] == m_textType;
            const bool isAttachment = block["type"] == m_imageType || block["type"] == "encrypted_content";
            m_rules.require(isText || (allowsAttachments && isAttachment),
                            "misplaced block " + block["type"].toString());
            if (isText)
                m_rules.filledText(block["text"], "text");
            checkMarks(block);
        }
    }

private:
    void checkMarks(const QJsonValue& block)
    {
        if (const QJsonValue mark = block["prompt_cache_breakpoint"]; !mark.isUndefined()) {
            m_rules.require(isGpt56OrLater(m_request), "this model takes no breakpoints");
            m_rules.require(mark["mode"] == "explicit", "bad breakpoint");
            m_rules.require(mark["ttl"] != "12h" || m_request.contains("input"), "12h is for Responses only");
            m_rules.require(++m_marks <= 4, "more than four cache marks");
        }
        if (!block["cache_control"].isUndefined()) {
            m_rules.require(m_request["model"].toString().startsWith("anthropic/"),
                            "this model takes no cache_control");
            m_rules.require(++m_marks <= 4, "more than four cache marks");
        }
    }

    Rules& m_rules;
    const QJsonObject& m_request;
    QString m_textType;
    QString m_imageType;
    int m_marks = 0;
};

void checkArguments(Rules& rules, const QJsonValue& arguments)
{
    rules.require(QJsonDocument::fromJson(arguments.toString().toUtf8()).isObject(),
                  "arguments are not the text of an object");
}

void checkChatAssistant(Rules& rules, const QJsonValue& message, const QJsonObject& request)
{
    rules.onlyKeys(message, {"role", "content", "tool_calls", "reasoning_content", "reasoning", "reasoning_details"},
                   "an assistant message");
    if (message["tool_calls"].isUndefined()) {
        rules.filledText(message["content"], "an assistant message");
    } else {
        for (const QJsonValue call : rules.filledList(message["tool_calls"], "tool_calls")) {
            rules.onlyKeys(call, {"id", "type", "function", "extra_content"}, "a call");
            rules.require(call["type"] == "function", "a call is not of a function");
            rules.call(call["id"], call["function"]["name"]);
            checkArguments(rules, call["function"]["arguments"]);
        }
    }
    if (request["model"].toString().contains("deepseek") && request.contains("tools"))
        rules.require(message["reasoning_content"].isString(), "reasoning_content is missing");
}

void checkOutputItem(Rules& rules, const QJsonValue& item, const QJsonValue& next, const QJsonObject& request)
{
    if (item["type"] == "reasoning") {
        rules.onlyKeys(item, {"type", "id", "summary", "content", "encrypted_content"}, "reasoning");
        rules.require(item["summary"].isArray(), "reasoning has no summary");
        rules.require(request["store"].toBool(true) || !item["encrypted_content"].toString().isEmpty(),
                      "reasoning is neither stored nor encrypted");
        rules.require(next["id"].isString(), "reasoning without its following item");
    } else if (item["type"] == "function_call") {
        rules.onlyKeys(item, {"type", "id", "call_id", "name", "namespace", "arguments", "status"}, "a call");
        rules.call(item["call_id"], item["name"]);
        checkArguments(rules, item["arguments"]);
    } else {
        rules.onlyKeys(item, {"type", "id", "role", "content", "phase", "status"}, "an assistant message");
        for (const QJsonValue block : rules.filledList(item["content"], "content")) {
            rules.onlyKeys(block, {"type", "text", "annotations"}, "assistant text");
            rules.require(block["type"] == "output_text", "misplaced block " + block["type"].toString());
            rules.filledText(block["text"], "text");
        }
    }
}

} // namespace

void checkChat(Rules& rules, const QJsonObject& request)
{
    if (request["model"].toString().contains(QRegularExpression("^(gpt-[5-9]|o\\d)")))
        rules.require(!request.contains("max_tokens"), "this model takes max_completion_tokens");
    if (isGpt56OrLater(request) && request.contains("tools"))
        rules.require(request["reasoning_effort"] == "none", "tools need reasoning_effort none");
    for (const QJsonValue tool : request["tools"].toArray()) {
        rules.onlyKeys(tool, {"type", "function"}, "a tool");
        rules.tool(tool["function"]["name"], tool["function"]["parameters"]);
    }

    // The order that strict chat templates enforce.
    static const QHash<QString, QStringList> mayFollow{{"", {"system", "user"}},
                                                       {"system", {"user"}},
                                                       {"user", {"assistant"}},
                                                       {"assistant", {"user", "tool"}},
                                                       {"tool", {"tool", "user", "assistant"}}};
    InputRules input(rules, request, "text", "image_url");
    QString previous;
    for (const QJsonValue message : rules.filledList(request["messages"], "messages")) {
        const QString role = message["role"].toString();
        rules.require(mayFollow.value(previous).contains(role), "the role " + role + " cannot follow " + previous);
        previous = role;
        if (role == "tool")
            rules.result(message["tool_call_id"]);
        else
            rules.noOpenCalls();
        if (role == "assistant")
            checkChatAssistant(rules, message, request);
        else
            input.check(message["content"], role == "user");
    }
    rules.require(previous == "user" || previous == "tool", "the last message is not the user's");
}

void checkResponses(Rules& rules, const QJsonObject& request)
{
    rules.require(request["max_output_tokens"].toInteger(16) >= 16, "max_output_tokens is below 16");
    for (const QJsonValue tool : request["tools"].toArray()) {
        rules.onlyKeys(tool, {"type", "name", "description", "parameters", "strict"}, "a tool");
        rules.tool(tool["name"], tool["parameters"]);
    }

    InputRules input(rules, request, "input_text", "input_image");
    const QJsonArray items = rules.filledList(request["input"], "input");
    QSet<QString> ids;
    bool followsReasoning = false;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QJsonValue item = items[i];
        const QString type = item["type"].toString("message");
        const QString role = item["role"].toString();
        if (type == "reasoning" || type == "function_call" || role == "assistant") {
            followsReasoning = followsReasoning || type == "reasoning";
            checkOutputItem(rules, item, items.at(i + 1), request);
            if (const QString id = item["id"].toString(); !id.isEmpty()) {
                rules.require(followsReasoning, "an id without its reasoning item: " + id);
                rules.require(!ids.contains(id), "repeated item id " + id);
                ids.insert(id);
            }
            continue;
        }
        followsReasoning = false;
        if (type == "function_call_output") {
            rules.result(item["call_id"]);
            input.check(item["output"], true);
        } else if (type == "message") {
            rules.noOpenCalls();
            rules.require(role == "user" || role == "system" || role == "developer", "unknown role " + role);
            input.check(item["content"], role == "user");
        } else {
            rules.require(type.startsWith("compaction") || type.endsWith("_call"), "unknown item " + type);
        }
    }
}

} // namespace workset::testing
