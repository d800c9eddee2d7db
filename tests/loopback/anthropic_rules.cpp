#include "tests/loopback/rules.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace workset::testing {
namespace {

QJsonArray unmarked(const QJsonValue& blocks)
{
    QJsonArray result;
    for (const QJsonValue block : blocks.toArray()) {
        QJsonObject copy = block.toObject();
        copy.remove("cache_control");
        result.append(copy);
    }
    return result;
}

QJsonArray asBlocks(const QJsonValue& content)
{
    return content.isString() ? QJsonArray{QJsonObject{{"type", "text"}, {"text", content}}} : content.toArray();
}

class AnthropicRules {
public:
    AnthropicRules(Rules& rules, const QJsonObject& request) : m_rules(rules), m_request(request) {}

    void check()
    {
        m_rules.require(m_request["max_tokens"].toInteger() > 0, "max_tokens is missing");
        m_rules.require(!m_request["tool_choice"].isString(), "tool_choice is not an object");
        for (const QJsonValue tool : m_request["tools"].toArray()) {
            m_rules.onlyKeys(tool, {"name", "description", "input_schema", "cache_control"}, "a tool");
            m_rules.tool(tool["name"], tool["input_schema"]);
            checkMark(tool);
        }
        for (const QJsonValue block : asBlocks(m_request["system"])) {
            m_rules.require(block["type"] == "text", "a system block is not text");
            m_rules.filledText(block["text"], "system text");
            checkMark(block);
        }
        const QJsonArray messages = m_rules.filledList(m_request["messages"], "messages");
        for (qsizetype i = 0; i < messages.size(); ++i)
            checkMessage(messages[i], i);
        checkMark(m_request);
        m_rules.require(messages.size() % 2 == 1, "the last message is not the user's");
        m_rules.require(m_request["thinking"]["type"] != "enabled" || m_turnBeganWithThinking.value_or(true),
                        "thinking is enabled, but the turn began without it");
    }

private:
    void checkMark(const QJsonValue& block)
    {
        const QJsonValue mark = block["cache_control"];
        if (mark.isUndefined())
            return;
        const QString ttl = mark["ttl"].toString("5m");
        m_rules.require(mark["type"] == "ephemeral" && (ttl == "5m" || ttl == "1h"), "bad cache_control");
        m_rules.require(++m_marks <= 4, "more than four cache marks");
        m_rules.require(ttl == "5m" || !m_sawShortMark, "a 1h mark follows a 5m mark");
        m_sawShortMark = m_sawShortMark || ttl == "5m";
    }

    void checkMessage(const QJsonValue& message, qsizetype index)
    {
        const bool isUser = index % 2 == 0;
        m_rules.onlyKeys(message, {"role", "content"}, "a message");
        m_rules.require(message["role"] == (isUser ? "user" : "assistant"), "roles do not alternate from the user");
        const QJsonArray blocks = m_rules.filledList(asBlocks(message["content"]), "content");
        const QString opening = blocks.at(0)["type"].toString();
        if (isUser && opening != "tool_result")
            m_turnBeganWithThinking.reset();
        else if (!isUser && !m_turnBeganWithThinking)
            m_turnBeganWithThinking = opening.endsWith("thinking");
        for (const QJsonValue block : blocks) {
            if (isUser && block["type"] != "tool_result")
                m_rules.noOpenCalls();
            checkBlock(block, isUser, index);
            checkMark(block);
        }
        if (isUser)
            m_rules.noOpenCalls();
    }

    void checkBlock(const QJsonValue& block, bool isUser, qsizetype index)
    {
        const QString type = block["type"].toString();
        if (type == "text") {
            m_rules.onlyKeys(block, {"type", "text", "cache_control"}, type);
            m_rules.filledText(block["text"], type);
        } else if (type == "image" && isUser) {
            m_rules.filledText(block["source"]["data"], type);
        } else if (type == "tool_result" && isUser) {
            m_rules.onlyKeys(block, {"type", "tool_use_id", "content", "is_error", "cache_control"}, type);
            m_rules.result(block["tool_use_id"]);
            m_rules.require(!block["is_error"].toBool() || block["content"] != "", "an error result is empty");
        } else if (type == "tool_use" && !isUser) {
            m_rules.onlyKeys(block, {"type", "id", "name", "input", "cache_control"}, type);
            m_rules.call(block["id"], block["name"]);
            m_rules.require(block["input"].isObject(), "input is not an object");
        } else if (type == "thinking" && !isUser) {
            m_rules.onlyKeys(block, {"type", "thinking", "signature"}, type);
            m_rules.filledText(block["signature"], "signature");
            checkBinding(block["signature"].toString(), index);
        } else if (type == "redacted_thinking" && !isUser) {
            m_rules.onlyKeys(block, {"type", "data"}, type);
        } else {
            static const QStringList others{"document", "compaction", "server_tool_use", "web_search_tool_result"};
            m_rules.require(others.contains(type), "misplaced block " + type);
        }
    }

    void checkBinding(const QString& signature, qsizetype index)
    {
        static const QRegularExpression binds("^claude-[a-z]+-(5-[1-9]\\b|[6-9])");
        if (signature.startsWith("bound-") && m_request["model"].toString().contains(binds))
            m_rules.require(signature == boundSignature(m_request, index), "thinking is bound to another prefix");
    }

    Rules& m_rules;
    const QJsonObject& m_request;
    int m_marks = 0;
    bool m_sawShortMark = false;
    std::optional<bool> m_turnBeganWithThinking;
};

} // namespace

void checkAnthropic(Rules& rules, const QJsonObject& request)
{
    AnthropicRules(rules, request).check();
}

QString boundSignature(const QJsonObject& request, qsizetype messages)
{
    QJsonArray prefix{unmarked(request["tools"]), unmarked(asBlocks(request["system"]))};
    for (qsizetype i = 0; i < messages; ++i)
        prefix.append(unmarked(asBlocks(request["messages"][i]["content"])));
    const QByteArray hash = QCryptographicHash::hash(QJsonDocument(prefix).toJson(), QCryptographicHash::Sha1);
    return "bound-" + QString::fromLatin1(hash.toHex());
}

} // namespace workset::testing
