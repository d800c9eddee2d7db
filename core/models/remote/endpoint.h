#pragma once

#include "core/base/fields.h"
#include "core/wire/api.h"

#include <QUrl>

namespace workset {

/// Where a model is served. It holds no secret, so it may be shown and stored.
struct Endpoint {
    QString name;
    Api api = Api::Chat;
    /// As the provider's SDK takes it: with "/v1" for the two OpenAI APIs, without a version for the others.
    QUrl baseUrl;
    /// An environment variable that the user bound to this endpoint.
    QString keyVariable;

    bool operator==(const Endpoint&) const = default;
};

void fields(auto& f, Endpoint& endpoint)
{
    f("name", endpoint.name, required);
    f("api", endpoint.api, required);
    // Credentials are refused before use, and are not written down either.
    const auto secretParts = QUrl::RemoveUserInfo | QUrl::RemoveQuery | QUrl::RemoveFragment;
    QString url = endpoint.baseUrl.toString(secretParts);
    f("base_url", url, required);
    if (url != endpoint.baseUrl.toString(secretParts))
        endpoint.baseUrl = QUrl(url);
    f("key_variable", endpoint.keyVariable);
}

/// Anthropic, OpenAI, Gemini, DeepSeek, OpenRouter, Ollama, llama.cpp and vLLM.
std::vector<Endpoint> presetEndpoints();
/// The API's own provider.
Endpoint defaultEndpoint(Api api);
/// From what the user typed, named after its preset or its host. An empty `baseUrl` gives the default endpoint.
Result<Endpoint> endpointAt(Api api, const QString& baseUrl, const QString& keyVariable = {});

/// Refuses a base URL that is not plain http or https, or that could hold a credential. The error never quotes it.
Result<> checkEndpoint(const Endpoint& endpoint);
/// On loopback, so that nothing sent to it leaves the machine by Workset's doing.
bool isLocal(const Endpoint& endpoint);
/// Scheme, host and port, as in "https://api.openai.com:443".
QString originOf(const Endpoint& endpoint);
/// The variables that hold the key of the provider at this very origin; empty for any other.
QStringList usualKeyVariables(const Endpoint& endpoint);

} // namespace workset
