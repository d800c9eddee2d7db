#include "tests/loopback/validator.h"

#include "tests/loopback/rules.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace workset::testing {

void Rules::require(bool holds, const QString& problem)
{
    if (!holds)
        problems.append(problem);
}

void Rules::onlyKeys(const QJsonValue& object, const QStringList& allowed, const QString& what)
{
    require(object.isObject(), what + " is not an object");
    for (const QString& key : object.toObject().keys())
        require(allowed.contains(key), what + " has the unknown field " + key);
}

QJsonArray Rules::filledList(const QJsonValue& value, const QString& what)
{
    require(!value.toArray().isEmpty(), what + " is empty");
    return value.toArray();
}

void Rules::filledText(const QJsonValue& value, const QString& what)
{
    require(!value.toString().trimmed().isEmpty(), what + " is empty");
}

void Rules::plainName(const QJsonValue& name)
{
    static const QRegularExpression pattern("\\A[a-zA-Z0-9_-]{1,64}\\z");
    require(pattern.match(name.toString()).hasMatch(), "bad tool name " + name.toString());
}

void Rules::tool(const QJsonValue& name, const QJsonValue& schema)
{
    plainName(name);
    require(!m_tools.contains(name.toString()), "repeated tool " + name.toString());
    require(schema["type"] == "object", "the schema of " + name.toString() + " is not of an object");
    m_tools.insert(name.toString());
}

void Rules::call(const QJsonValue& id, const QJsonValue& name)
{
    static const QRegularExpression pattern("\\A[a-zA-Z0-9_-]{1,40}\\z");
    plainName(name);
    require(pattern.match(id.toString()).hasMatch(), "bad call id " + id.toString());
    require(!m_ids.contains(id.toString()), "repeated call id " + id.toString());
    m_ids.insert(id.toString());
    m_openCalls.append(id.toString());
}

void Rules::result(const QJsonValue& id)
{
    const qsizetype position = m_openCalls.indexOf(id.toString());
    require(position >= 0, "result without a call: " + id.toString());
    require(position <= 0, "result out of order: " + id.toString());
    m_openCalls.removeOne(id.toString());
}

void Rules::noOpenCalls()
{
    require(m_openCalls.isEmpty(), "call without a result: " + m_openCalls.join(", "));
    m_openCalls.clear();
}

QStringList requestProblems(Api api, const QByteArray& body)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (!document.isObject())
        return {"the body is not a JSON object"};
    const QJsonObject request = document.object();
    Rules rules;
    if (api != Api::Gemini)
        rules.filledText(request["model"], "model");
    if (request.contains("tools"))
        rules.filledList(request["tools"], "tools");
    for (const QString& key : QStringList{"tool_choice", "parallel_tool_calls", "toolConfig"})
        rules.require(request.contains("tools") || !request.contains(key), key + " without tools");
    switch (api) {
    case Api::Anthropic: checkAnthropic(rules, request); break;
    case Api::Responses: checkResponses(rules, request); break;
    case Api::Chat: checkChat(rules, request); break;
    case Api::Gemini: checkGemini(rules, request); break;
    }
    rules.noOpenCalls();
    return rules.problems;
}

} // namespace workset::testing
