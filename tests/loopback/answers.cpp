#include "tests/loopback/answers.h"

#include "core/wire/reply_writer.h"
#include "tests/loopback/rules.h"

#include <QJsonDocument>

namespace workset::testing {
namespace {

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
    Json error = errorDocument(api, status, message);
    if (api == Api::Responses)
        error = Json::object({{"type", "response.failed"}, {"response", error.set("status", "failed")}});
    answer.body += streamEvent(error);
    return answer;
}

Answer replyAnswer(Api api, const Reply& reply, const QByteArray& request)
{
    ReplyEnvelope envelope{.serial = QString::number(digestOf(request).low, 16)};
    if (const QJsonObject asked = QJsonDocument::fromJson(request).object(); api == Api::Anthropic && !asked.isEmpty())
        envelope.signature = boundSignature(asked, asked["messages"].toArray().size());
    return {.headers = {{"Content-Type", "text/event-stream"}}, .body = replyStream(api, reply, envelope)};
}

Answer errorAnswer(Api api, int status, const QString& message, const QString& code)
{
    Answer answer = jsonAnswer(errorDocument(api, status, message, code).dump());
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
