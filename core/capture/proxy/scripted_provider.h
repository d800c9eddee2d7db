#pragma once

#include "core/base/json.h"
#include "core/capture/proxy/http_message.h"

namespace workset {

/// An answer that the proxy gives by itself.
struct OwnAnswer {
    int status = 200;
    QByteArray contentType = "application/json";
    QByteArray body;
    /// What the trace gets. A script's usage is left out of it, so that it never passes for a provider's report.
    std::optional<QByteArray> recordedBody;
    /// Worth telling the user. May be empty.
    QString problem;
};

/// An error in the shape of the API that the path belongs to.
OwnAnswer errorAnswerFor(const HttpHead& request, int status, const QString& problem);
QString pathOf(const HttpHead& request);

/// Stands in for any of the four APIs, and gives its replies in the order in which it is asked.
class ScriptedProvider {
public:
    explicit ScriptedProvider(std::vector<Reply> replies) : m_replies(std::move(replies)) {}

    OwnAnswer answer(const HttpHead& request, const QByteArray& encodedBody);

private:
    OwnAnswer nextReply(Api api, const HttpHead& request, const QByteArray& bytes, const Json& body);

    std::vector<Reply> m_replies;
    size_t m_next = 0;
};

} // namespace workset
