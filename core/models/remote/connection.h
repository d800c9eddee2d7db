#pragma once

#include "core/models/remote/api_key.h"
#include "core/net/http.h"
#include "core/wire/api_error.h"

namespace workset {

/// Without the "models/" that Gemini puts before its names.
QString plainModelName(Api api, const QString& model);

struct Explanation {
    QString cause;
    QString remedy;

    QString sentences() const { return QString(cause + ". " + remedy).trimmed(); }
};

/// An endpoint with its key: makes the requests for it, and words its failures. Each message gives the cause and a
/// remedy, and holds no key.
struct Connection {
    Endpoint endpoint;
    ApiKey key;

    /// `path` follows the base URL and the API's version, as in "models?limit=5". A body makes it a POST.
    HttpRequest apiRequest(const QString& path, const QByteArray& body = {}) const;
    /// For a local server's own routes, which lie beside the version.
    HttpRequest serverRequest(const QString& path, const QByteArray& body = {}) const;
    HttpRequest generationRequest(const QString& model, const QByteArray& body) const;

    /// For a response with a fault or without a successful status.
    Explanation explain(const HttpResponse& response, const QString& model = {}) const;
    /// For an error inside a successful answer.
    Explanation explain(const ApiError& error, const QString& model) const;
    /// For a successful answer that is not of this API.
    Explanation explainStranger() const;
};

} // namespace workset
