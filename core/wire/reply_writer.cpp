#include "core/wire/reply_writer.h"

#include "core/base/text.h"
#include "core/wire/dialect.h"
#include "core/wire/reply_spelling.h"

#include <QHash>

#include <algorithm>

namespace workset {
namespace spelling {

QByteArrayList piecesOf(const Part& part)
{
    constexpr qsizetype pieceBytes = 8;
    QByteArrayList pieces;
    for (QByteArrayView rest = part.content.bytes(); !rest.isEmpty(); rest = rest.sliced(pieces.last().size())) {
        const QByteArrayView piece = utf8Prefix(rest, pieceBytes);
        pieces.append((piece.isEmpty() ? rest : piece).toByteArray());
    }
    return pieces;
}

bool callsTools(const Reply& reply)
{
    return std::ranges::count(reply.parts, PartType::ToolCall, &Part::type) > 0;
}

QString finishWord(const Reply& reply, const QStringList& words)
{
    return reply.finish == Finish::Complete && callsTools(reply) ? words.last() : words.at(int(reply.finish));
}

Json stated(std::initializer_list<Json::Member> members)
{
    Json object;
    for (const auto& [key, value] : members) {
        if (!value.isNull())
            object.set(key, value);
    }
    return object;
}

Json argumentsOf(const Part& call)
{
    return objectIn(call.content.bytes());
}

} // namespace spelling

QByteArray replyStream(Api api, const Reply& reply, const ReplyEnvelope& envelope)
{
    using namespace spelling;
    constexpr std::array writers{anthropicStream, responsesStream, chatStream, geminiStream};
    return writers.at(size_t(api))(reply, envelope);
}

Json replyDocument(Api api, const Reply& reply, const ReplyEnvelope& envelope)
{
    using namespace spelling;
    constexpr std::array writers{anthropicDocument, responsesDocument, chatDocument, geminiDocument};
    return writers.at(size_t(api))(reply, envelope);
}

Json errorDocument(Api api, int status, const QString& message, const QString& code)
{
    static const QHash<int, std::pair<QString, QString>> kinds{
        {400, {"invalid_request_error", "INVALID_ARGUMENT"}}, {401, {"authentication_error", "UNAUTHENTICATED"}},
        {403, {"permission_error", "PERMISSION_DENIED"}},     {404, {"not_found_error", "NOT_FOUND"}},
        {429, {"rate_limit_error", "RESOURCE_EXHAUSTED"}},    {529, {"overloaded_error", "UNAVAILABLE"}}};
    const auto [type, geminiStatus] = kinds.value(status, {"api_error", "INTERNAL"});
    Json error = Json::object({{"type", type}, {"message", message}});
    if (api == Api::Gemini)
        error =
            Json::object({{"code", status}, {"message", message}, {"status", code.isEmpty() ? geminiStatus : code}});
    else if (!code.isEmpty())
        error.set("code", code);
    if (api == Api::Anthropic)
        return Json::object({{"type", "error"}, {"error", error}});
    return Json::object({{"error", error}});
}

QByteArray streamEvent(const Json& data)
{
    const QByteArray name = data["type"].utf8();
    return (name.isEmpty() ? QByteArray() : "event: " + name + '\n') + "data: " + data.dump() + "\n\n";
}

} // namespace workset
