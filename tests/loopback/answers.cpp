#include "tests/loopback/answers.h"

#include "tests/loopback/streams.h"

#include <QHash>
#include <QJsonDocument>

namespace workset::testing {
namespace {

QJsonObject errorBody(Api api, int status, const QString& message, const QString& code)
{
    static const QHash<int, std::pair<QString, QString>> kinds{
        {400, {"invalid_request_error", "INVALID_ARGUMENT"}}, {401, {"authentication_error", "UNAUTHENTICATED"}},
        {403, {"permission_error", "PERMISSION_DENIED"}},     {404, {"not_found_error", "NOT_FOUND"}},
        {429, {"rate_limit_error", "RESOURCE_EXHAUSTED"}},    {529, {"overloaded_error", "UNAVAILABLE"}}};
    const auto [type, geminiStatus] = kinds.value(status, {"api_error", "INTERNAL"});
    QJsonObject error{{"type", type}, {"message", message}};
    if (api == Api::Gemini)
        error = {{"code", status}, {"message", message}, {"status", code.isEmpty() ? geminiStatus : code}};
    else if (!code.isEmpty())
        error["code"] = code;
    if (api == Api::Anthropic)
        return {{"type", "error"}, {"error", error}};
    return {{"error", error}};
}

qsizetype positionOf(const QByteArray& marker, const QByteArray& body)
{
    if (!body.contains(marker))
        qFatal("the answer does not contain %s", marker.constData());
    return body.indexOf(marker);
}

} // namespace

Answer Answer::withHeader(const QByteArray& name, const QByteArray& value) const
{
    Answer answer = *this;
    answer.headers.append({name, value});
    return answer;
}

Answer Answer::inPieces(qsizetype size) const
{
    Answer answer = *this;
    answer.pieceSize = size;
    return answer;
}

Answer Answer::endingBefore(const QByteArray& marker, Ending how) const
{
    Answer answer = *this;
    answer.body.truncate(positionOf(marker, body));
    answer.ending = how;
    return answer;
}

Answer Answer::failingBefore(const QByteArray& marker, Api api, int status, const QString& message) const
{
    Answer answer = *this;
    const qsizetype lastEnd = body.lastIndexOf("\n\n", positionOf(marker, body));
    answer.body.truncate(lastEnd < 0 ? 0 : lastEnd + 2);
    QJsonObject error = errorBody(api, status, message, {});
    if (api == Api::Responses) {
        error["status"] = "failed";
        error = {{"type", "response.failed"}, {"response", error}};
    }
    answer.body += streamEvent(error);
    return answer;
}

Answer replyAnswer(Api api, const Reply& reply, const QByteArray& request)
{
    return {.headers = {{"Content-Type", "text/event-stream"}}, .body = streamOf(api, reply, request)};
}

Answer errorAnswer(Api api, int status, const QString& message, const QString& code)
{
    Answer answer = jsonAnswer(QJsonDocument(errorBody(api, status, message, code)).toJson(QJsonDocument::Compact));
    answer.status = status;
    return answer;
}

Answer jsonAnswer(const QByteArray& json)
{
    return {.headers = {{"Content-Type", "application/json"}}, .body = json};
}

Answer silentAnswer()
{
    return {.status = 0, .ending = Answer::Ending::Stall};
}

} // namespace workset::testing
