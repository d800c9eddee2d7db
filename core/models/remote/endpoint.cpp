#include "core/models/remote/endpoint.h"

#include "core/net/http.h"

#include <QRegularExpression>

namespace workset {
namespace {

struct Preset {
    Endpoint endpoint;
    QStringList keyVariables;
};

const std::vector<Preset>& presets()
{
    static const std::vector<Preset> all{
        {{"Anthropic", Api::Anthropic, QUrl("https://api.anthropic.com")}, {"ANTHROPIC_API_KEY"}},
        {{"OpenAI", Api::Responses, QUrl("https://api.openai.com/v1")}, {"OPENAI_API_KEY"}},
        {{"Gemini", Api::Gemini, QUrl("https://generativelanguage.googleapis.com")},
         {"GEMINI_API_KEY", "GOOGLE_API_KEY"}},
        {{"DeepSeek", Api::Chat, QUrl("https://api.deepseek.com")}, {"DEEPSEEK_API_KEY"}},
        {{"OpenRouter", Api::Chat, QUrl("https://openrouter.ai/api/v1")}, {"OPENROUTER_API_KEY"}},
        {{"Ollama", Api::Chat, QUrl("http://localhost:11434/v1")}},
        {{"llama.cpp", Api::Chat, QUrl("http://localhost:9931/v1")}},
        {{"vLLM", Api::Chat, QUrl("http://localhost:8000/v1")}},
    };
    return all;
}

const Preset* presetAt(const Endpoint& endpoint)
{
    const auto found = std::ranges::find(presets(), originOf(endpoint),
                                         [](const Preset& preset) { return originOf(preset.endpoint); });
    return found == presets().end() ? nullptr : &*found;
}

} // namespace

std::vector<Endpoint> presetEndpoints()
{
    std::vector<Endpoint> endpoints;
    std::ranges::transform(presets(), std::back_inserter(endpoints), &Preset::endpoint);
    return endpoints;
}

Endpoint defaultEndpoint(Api api)
{
    const std::vector<Endpoint> endpoints = presetEndpoints();
    Endpoint endpoint = *std::ranges::find(endpoints, api == Api::Chat ? Api::Responses : api, &Endpoint::api);
    endpoint.api = api;
    return endpoint;
}

Result<Endpoint> endpointAt(Api api, const QString& baseUrl, const QString& keyVariable)
{
    Endpoint endpoint = defaultEndpoint(api);
    endpoint.keyVariable = keyVariable;
    if (!baseUrl.isEmpty()) {
        endpoint.baseUrl = QUrl(baseUrl.trimmed(), QUrl::StrictMode);
        const Preset* preset = presetAt(endpoint);
        // A local port proves nothing about what listens there.
        endpoint.name = preset && !isLocal(endpoint) ? preset->endpoint.name : endpoint.baseUrl.authority();
    }
    if (const Result<> checked = checkEndpoint(endpoint); !checked)
        return checked.error();
    return endpoint;
}

Result<> checkEndpoint(const Endpoint& endpoint)
{
    static const QRegularExpression variableName("\\A([A-Za-z_][A-Za-z0-9_]*)?\\z");
    const QUrl& url = endpoint.baseUrl;
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        return Error{Tr::tr("The base URL must start with http:// or https:// and name a host, as in %1.")
                         .arg(defaultEndpoint(endpoint.api).baseUrl.toString())};
    }
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return Error{Tr::tr("The base URL is shown and saved, so it may hold no user name, password, \"?\" or \"#\". "
                            "Put the key in an environment variable or the keychain.")};
    }
    if (!variableName.match(endpoint.keyVariable).hasMatch())
        return Error{Tr::tr("The key variable must be the name of an environment variable, not the key itself.")};
    return {};
}

bool isLocal(const Endpoint& endpoint)
{
    return isLoopback(endpoint.baseUrl);
}

QString originOf(const Endpoint& endpoint)
{
    const QUrl& url = endpoint.baseUrl;
    QUrl origin = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    origin.setPort(url.port(url.scheme() == "https" ? 443 : 80));
    return origin.toString(QUrl::FullyEncoded);
}

QStringList usualKeyVariables(const Endpoint& endpoint)
{
    const Preset* preset = presetAt(endpoint);
    return preset ? preset->keyVariables : QStringList();
}

} // namespace workset
