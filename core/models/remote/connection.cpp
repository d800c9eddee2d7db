#include "core/models/remote/connection.h"

#include "core/wire/context_management.h"

#include <QRegularExpression>

namespace workset {
namespace {

QString basePathOf(const Endpoint& endpoint)
{
    static const QRegularExpression finalSlashes("/+$");
    return endpoint.baseUrl.toString(QUrl::FullyEncoded).remove(finalSlashes);
}

/// Without a version, which users often add for Anthropic and Gemini though their SDKs want none.
QString rootOf(const Endpoint& endpoint)
{
    static const QRegularExpression version("(?<!/)/v1(beta)?$");
    return basePathOf(endpoint).remove(version);
}

HttpRequest requestTo(const Connection& connection, const QString& url, const QByteArray& body)
{
    const Api api = connection.endpoint.api;
    HttpRequest request{.url = QUrl(url), .body = body};
    if (!body.isEmpty()) {
        request.method = "POST";
        request.headers.emplaceBack("Content-Type", "application/json");
    }
    // The version that every imitator knows, and that still takes `temperature`.
    if (api == Api::Anthropic)
        request.headers.emplaceBack("anthropic-version", "2023-06-01");
    if (const QByteArray betas = api == Api::Anthropic ? anthropicBetasFor(body) : QByteArray(); !betas.isEmpty())
        request.headers.emplaceBack("anthropic-beta", betas);
    const QByteArray& secret = connection.key.secret;
    if (secret.isEmpty())
        return request;
    if (api == Api::Anthropic)
        request.headers.emplaceBack("x-api-key", secret);
    else if (api == Api::Gemini)
        request.headers.emplaceBack("x-goog-api-key", secret);
    else
        request.headers.emplaceBack("Authorization", "Bearer " + secret);
    return request;
}

QString checkBaseUrlAdvice(const Endpoint& endpoint)
{
    return Tr::tr("Check the base URL, %1; for this API it has the form %2.")
        .arg(endpoint.baseUrl.toString(), defaultEndpoint(endpoint.api).baseUrl.toString());
}

/// Whatever the server or the network said, made safe to show.
QString quotation(const ApiKey& key, const QString& words)
{
    constexpr qsizetype longest = 400;
    const QString line = oneLine(key.redact(words.toUtf8()), longest);
    return line.isEmpty() ? QString() : " (" + line + ')';
}

Explanation explainError(const Connection& connection, const ApiError& error, const QString& model)
{
    const QString& name = connection.endpoint.name;
    const ApiKey& key = connection.key;
    switch (error.cause) {
    case ErrorCause::Key:
        if (key.secret.isEmpty()) {
            return {Tr::tr("%1 wants a key").arg(name),
                    Tr::tr("Store one for this endpoint, or bind an environment variable to it.")};
        }
        return {Tr::tr("%1 refused the key").arg(name), Tr::tr("Check the key in %1.").arg(key.describeSource())};
    case ErrorCause::Permission:
        return {Tr::tr("%1 denied access").arg(name), Tr::tr("Check what your key and account may use.")};
    case ErrorCause::Quota:
        return {Tr::tr("The account at %1 is out of credit or over its spending limit").arg(name),
                Tr::tr("Add credit or raise the limit there.")};
    case ErrorCause::RateLimit:
        return {Tr::tr("%1 is limiting the rate of requests").arg(name), Tr::tr("Wait a while and try again.")};
    case ErrorCause::UnknownModel:
        return {Tr::tr("%1 does not know the model \"%2\"").arg(name, model),
                Tr::tr("Choose one from its list of models.")};
    case ErrorCause::NotFound:
        return {Tr::tr("%1 serves nothing at that address").arg(name),
                checkBaseUrlAdvice(connection.endpoint) + ' ' + Tr::tr("Check the model's name too.")};
    case ErrorCause::Overflow:
        return {Tr::tr("The request does not fit the window of \"%1\"").arg(model),
                Tr::tr("Offload or drop some blocks, choose a strategy that loads less, or use a larger window.")};
    case ErrorCause::BadRequest:
        return {Tr::tr("%1 refused the request").arg(name),
                Tr::tr("Check the parameters, and that the model can call tools.")};
    case ErrorCause::Server: break;
    }
    return {Tr::tr("%1 is overloaded or has failed").arg(name), Tr::tr("Try again in a moment.")};
}

Explanation explainFault(const Endpoint& endpoint, HttpFault fault)
{
    const QString place = endpoint.baseUrl.authority();
    switch (fault) {
    case HttpFault::Cancelled: return {Tr::tr("Stopped"), {}};
    case HttpFault::Refused:
        return {Tr::tr("The connection to %1 was refused").arg(place),
                Tr::tr("Start the server, or check the port in the base URL.")};
    case HttpFault::UnknownHost:
        return {Tr::tr("The host %1 was not found").arg(place), Tr::tr("Check the network and the base URL.")};
    case HttpFault::Tls:
        return {Tr::tr("No secure connection to %1 could be made").arg(place),
                Tr::tr("Check its certificate; a local server usually wants http://.")};
    case HttpFault::Stalled:
        return {Tr::tr("%1 went silent").arg(endpoint.name),
                Tr::tr("Try again; if the server is only slow, send it a shorter prompt.")};
    case HttpFault::Cut:
        return {Tr::tr("The answer from %1 was cut off").arg(endpoint.name),
                Tr::tr("Try again; if it keeps happening, look at the server's log and any proxy on the way.")};
    case HttpFault::TooLarge:
        return {Tr::tr("The answer from %1 is too large").arg(endpoint.name), Tr::tr("Lower the output limit.")};
    case HttpFault::None:
    case HttpFault::Other: break;
    }
    return {Tr::tr("%1 could not be reached").arg(place), Tr::tr("Check the network, any proxy and the base URL.")};
}

} // namespace

QString plainModelName(Api api, const QString& model)
{
    return api == Api::Gemini && model.startsWith("models/") ? model.section('/', 1) : model;
}

HttpRequest Connection::apiRequest(const QString& path, const QByteArray& body) const
{
    QString base = basePathOf(endpoint);
    if (endpoint.api == Api::Anthropic)
        base = rootOf(endpoint) + "/v1";
    else if (endpoint.api == Api::Gemini)
        base = rootOf(endpoint) + "/v1beta";
    return requestTo(*this, base + '/' + path, body);
}

HttpRequest Connection::serverRequest(const QString& path, const QByteArray& body) const
{
    return requestTo(*this, rootOf(endpoint) + '/' + path, body);
}

HttpRequest Connection::generationRequest(const QString& model, const QByteArray& body) const
{
    switch (endpoint.api) {
    case Api::Anthropic: return apiRequest("messages", body);
    case Api::Responses: return apiRequest("responses", body);
    case Api::Chat: return apiRequest("chat/completions", body);
    case Api::Gemini: break;
    }
    const QString name = plainModelName(endpoint.api, model);
    return apiRequest("models/" + QString::fromLatin1(QUrl::toPercentEncoding(name)) + ":streamGenerateContent?alt=sse",
                      body);
}

Explanation Connection::explain(const HttpResponse& response, const QString& model) const
{
    if (response.status >= 400 && response.fault != HttpFault::Cancelled) {
        ApiError error = errorFrom(response.status, response.body);
        const QString status = QString("HTTP %1").arg(response.status);
        // A web page says nothing that the status does not.
        const bool hasWords = !error.message.isEmpty() && !error.message.trimmed().startsWith('<');
        error.message = hasWords ? status + ": " + error.message : status;
        return explain(error, model);
    }
    if (response.status >= 300 && response.fault != HttpFault::Cancelled) {
        return {Tr::tr("%1 answered with a redirect, which is never followed").arg(endpoint.name),
                checkBaseUrlAdvice(endpoint)};
    }
    Explanation explanation = explainFault(endpoint, response.fault);
    if (response.fault == HttpFault::Tls || response.fault == HttpFault::Other)
        explanation.cause += quotation(key, response.detail);
    return explanation;
}

Explanation Connection::explain(const ApiError& error, const QString& model) const
{
    Explanation explanation = explainError(*this, error, model);
    explanation.cause += quotation(key, error.message);
    return explanation;
}

Explanation Connection::explainStranger() const
{
    return {Tr::tr("The answer from %1 is not that of the %2 API").arg(endpoint.name, keyOf(endpoint.api)),
            checkBaseUrlAdvice(endpoint)};
}

} // namespace workset
