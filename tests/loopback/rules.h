#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

// Inside the validator: what the rules of the four APIs share.
namespace workset::testing {

class Rules {
public:
    void require(bool holds, const QString& problem);
    void onlyKeys(const QJsonValue& object, const QStringList& allowed, const QString& what);
    /// Returns the list, which must have an item.
    QJsonArray filledList(const QJsonValue& value, const QString& what);
    void filledText(const QJsonValue& value, const QString& what);
    void tool(const QJsonValue& name, const QJsonValue& schema);

    void call(const QJsonValue& id, const QJsonValue& name);
    /// Calls are answered in the order in which they were made.
    void result(const QJsonValue& id);
    void noOpenCalls();

    QStringList problems;

private:
    void plainName(const QJsonValue& name);

    QSet<QString> m_tools;
    QSet<QString> m_ids;
    QStringList m_openCalls;
};

void checkAnthropic(Rules& rules, const QJsonObject& request);
void checkResponses(Rules& rules, const QJsonObject& request);
void checkChat(Rules& rules, const QJsonObject& request);
void checkGemini(Rules& rules, const QJsonObject& request);

/// The signature of thinking that follows the request's tools, system prompt and first `messages` messages.
QString boundSignature(const QJsonObject& request, qsizetype messages);

} // namespace workset::testing
