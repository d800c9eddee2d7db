#include "core/wire/api_error.h"

#include <QRegularExpression>

#include <cmath>

namespace workset {
namespace {

bool mentions(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

int statusOfKind(const Json& error, const QString& kind)
{
    if (const qint64 code = error["code"].integer().value_or(0); code >= 400 && code < 600)
        return int(code);
    static const std::pair<QString, int> kinds[] = {
        {"authentication|invalid_api_key", 401}, {"billing", 402},    {"permission", 403},    {"not_found", 404},
        {"rate_limit|resource_exhausted", 429},  {"overloaded", 503}, {"invalid|policy", 400}};
    for (const auto& [pattern, status] : kinds) {
        if (mentions(kind, pattern))
            return status;
    }
    return 500;
}

ErrorCause causeOf(int status, const QString& text)
{
    if (status == 402 || mentions(text, "insufficient_quota|enforced_spend_limit_reached|credit balance is too low"))
        return ErrorCause::Quota;
    if (status == 429)
        return ErrorCause::RateLimit;
    if (status == 401 || mentions(text, "API_KEY_INVALID|API key not valid|API key expired"))
        return ErrorCause::Key;
    if (status == 413 ||
        mentions(text, "prompt is too long|context_length_exceeded|exceed_context_size|maximum context length|"
                       "exceeds? (the )?(available )?context (window|size|length|limit)|"
                       "input token count.{0,40}exceeds the maximum|context size has been exceeded"))
        return ErrorCause::Overflow;
    if (status < 500 && mentions(text, "model_not_found|not a valid model|model not exist|"
                                       "\\bmodels?\\b.{0,200}(not found|does not exist)|^model: \\S+\n"))
        return ErrorCause::UnknownModel;
    if (status == 403)
        return ErrorCause::Permission;
    if (status == 404 || status == 405)
        return ErrorCause::NotFound;
    return status >= 500 || status == 408 || status == 409 ? ErrorCause::Server : ErrorCause::BadRequest;
}

std::optional<Millis> retryDelayIn(const Json& error)
{
    constexpr double longestSeconds = 1e9;
    for (const Json& detail : error["details"].items()) {
        const QString delay = detail["retryDelay"].string();
        const double seconds = delay.endsWith('s') ? delay.chopped(1).toDouble() : 0;
        if (seconds > 0 && seconds < longestSeconds)
            return std::llround(seconds * 1'000);
    }
    return std::nullopt;
}

ApiError readError(const Json& json, std::optional<int> status)
{
    constexpr qsizetype judgedLength = 4'000;
    const Json outer = json.isArray() ? json.at(0) : json;
    const Json error = outer["error"].isNull() ? outer : outer["error"];
    ApiError result{.wait = retryDelayIn(error)};
    for (const Json& words : {error["message"], error["detail"], error}) {
        if (result.message.isEmpty())
            result.message = words.string();
    }
    if (result.message.isEmpty() && error.size() > 0)
        result.message = QString::fromUtf8(error.dump());

    const QString kind =
        QStringList{error["type"].string(), error["code"].string(), error["status"].string()}.join(' ');
    const QString details = QString::fromUtf8(error["details"].dump()).left(judgedLength);
    result.status = status ? *status : statusOfKind(error, kind);
    result.cause = causeOf(result.status, QStringList{result.message.left(judgedLength), kind, details}.join('\n'));
    return result;
}

} // namespace

ApiError errorFrom(int status, QByteArrayView body)
{
    const Result<Json> json = Json::parse(body);
    return readError(json ? *json : Json(body.toByteArray()), status);
}

ApiError errorWithin(const Json& error)
{
    return readError(error, std::nullopt);
}

} // namespace workset
