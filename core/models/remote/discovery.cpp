#include "core/models/remote/discovery.h"

#include "core/models/remote/connection.h"

namespace workset {
namespace {

constexpr HttpLimits lookUpLimits{.firstByteWait = 15'000, .silenceWait = 15'000, .maxBodyBytes = 32'000'000};
constexpr HttpLimits modelLoadLimits{.firstByteWait = 300'000, .silenceWait = 15'000, .maxBodyBytes = 1'000'000};

Result<Json> fetchJson(const Connection& connection, const HttpRequest& request, const std::stop_token& stop)
{
    const HttpResponse response = sendHttp(request, lookUpLimits, stop);
    if (response.fault != HttpFault::None || !response.hasSuccessStatus())
        return Error{connection.explain(response).sentences()};
    Result<Json> json = Json::parse(response.body);
    if (!json)
        return Error{connection.explainStranger().sentences()};
    return json;
}

std::optional<Tokens> windowIn(const Json& json)
{
    constexpr Tokens largestWindow = 1'000'000'000;
    const std::optional<Tokens> window = json.integer();
    return window > 0 && window <= largestWindow ? window : std::nullopt;
}

std::optional<ListedModel> listedModel(Api api, const Json& entry)
{
    ListedModel model{plainModelName(api, entry[api == Api::Gemini ? "name" : "id"].string())};
    // Gemini lists its embedding models too.
    const std::vector<Json> methods = entry["supportedGenerationMethods"].items();
    if (model.name.isEmpty() || (!methods.empty() && std::ranges::count(methods, Json("generateContent")) == 0))
        return std::nullopt;
    // vLLM, OpenRouter, Gemini and Anthropic.
    for (const char* key : {"max_model_len", "context_length", "inputTokenLimit", "max_input_tokens"}) {
        if (!model.window)
            model.window = windowIn(entry[key]);
    }
    return model;
}

std::optional<Tokens> llamaCppWindow(const Connection& connection, const QString& model, const std::stop_token& stop)
{
    const QString path = "props?model=" + QString::fromLatin1(QUrl::toPercentEncoding(model));
    const Result<Json> props = fetchJson(connection, connection.serverRequest(path), stop);
    return props ? windowIn((*props)["default_generation_settings"]["n_ctx"]) : std::nullopt;
}

std::optional<Tokens> ollamaWindow(const Connection& connection, const QString& model, const std::stop_token& stop)
{
    for (const bool mayLoad : {true, false}) {
        const Result<Json> running = fetchJson(connection, connection.serverRequest("api/ps"), stop);
        if (!running || !running->contains("models"))
            break;
        for (const Json& entry : (*running)["models"].items()) {
            if (QStringList{model, model + ":latest"}.contains(entry["name"].string(), Qt::CaseInsensitive))
                return windowIn(entry["context_length"]);
        }
        // The context is chosen when the model is loaded, which a request without a prompt does.
        const QByteArray load = Json::object({{"model", model}, {"stream", false}}).dump();
        if (mayLoad &&
            !sendHttp(connection.serverRequest("api/generate", load), modelLoadLimits, stop).hasSuccessStatus())
            break;
    }
    return std::nullopt;
}

} // namespace

Result<std::vector<ListedModel>> listModels(const Endpoint& endpoint, const ApiKey& key, const std::stop_token& stop)
{
    if (const Result<> checked = checkSendable(endpoint, key); !checked)
        return checked.error();
    const Connection connection{endpoint, key};
    // The largest page that each allows, which holds their whole list.
    QString path = "models";
    if (endpoint.api == Api::Anthropic)
        path += "?limit=1000";
    else if (endpoint.api == Api::Gemini)
        path += "?pageSize=1000";
    const Result<Json> list = fetchJson(connection, connection.apiRequest(path), stop);
    if (!list)
        return list.error();
    const std::string_view listKey = endpoint.api == Api::Gemini ? "models" : "data";
    if (!list->contains(listKey))
        return Error{connection.explainStranger().sentences()};

    std::vector<ListedModel> models;
    for (const Json& entry : (*list)[listKey].items()) {
        if (const std::optional<ListedModel> model = listedModel(endpoint.api, entry))
            models.push_back(*model);
    }
    std::ranges::sort(models, {}, &ListedModel::name);
    return models;
}

std::optional<Tokens> discoverWindow(const Endpoint& endpoint, const QString& model, const ApiKey& key,
                                     const std::stop_token& stop)
{
    if (!checkSendable(endpoint, key))
        return std::nullopt;
    const bool isHostedProvider = !usualKeyVariables(endpoint).isEmpty();
    if (!isHostedProvider && endpoint.api != Api::Gemini) {
        for (const auto ask : {llamaCppWindow, ollamaWindow}) {
            if (const std::optional<Tokens> window = ask({endpoint, key}, model, stop))
                return window;
        }
    }
    const Result<std::vector<ListedModel>> models = listModels(endpoint, key, stop);
    if (!models)
        return std::nullopt;
    const auto found = std::ranges::find(*models, plainModelName(endpoint.api, model), &ListedModel::name);
    return found == models->end() ? std::nullopt : found->window;
}

} // namespace workset
