#include "core/models/remote/embeddings.h"

#include "core/models/remote/connection.h"
#include "core/net/retry.h"

#include <cmath>

namespace workset {
namespace {

constexpr HttpLimits embeddingLimits{.firstByteWait = 120'000, .silenceWait = 30'000, .maxBodyBytes = 64'000'000};

Result<Endpoint> endpointOf(const EmbeddingEndpoint& granted)
{
    // An empty address would mean OpenAI's.
    if (granted.baseUrl.trimmed().isEmpty())
        return Error{Tr::tr("The embeddings endpoint needs a base URL, such as http://localhost:11434/v1.")};
    if (granted.model.trimmed().isEmpty())
        return Error{Tr::tr("The embeddings endpoint needs the name of a model.")};
    QString baseUrl = granted.baseUrl.trimmed();
    if (const QString route("/embeddings"); baseUrl.endsWith(route))
        baseUrl.chop(route.size());
    return endpointAt(Api::Chat, baseUrl, granted.keyVariable);
}

Result<std::vector<Embedding>> embeddingsIn(const Json& reply, size_t expected, const Connection& connection)
{
    const std::vector<Json> items = reply["data"].items();
    const Error malformed{Tr::tr("%1 did not answer with one vector for each text. Check that it serves embeddings.")
                              .arg(connection.endpoint.name)};
    if (items.size() != expected)
        return malformed;
    std::vector<Embedding> embeddings(expected);
    for (size_t i = 0; i < expected; ++i) {
        const auto position = size_t(items[i]["index"].integer().value_or(qint64(i)));
        const std::vector<Json> numbers = items[i]["embedding"].items();
        if (position >= expected || !embeddings[position].empty() || numbers.empty() ||
            std::ssize(numbers) != items.front()["embedding"].size())
            return malformed;
        for (const Json& number : numbers) {
            const double value = number.number().value_or(HUGE_VAL);
            if (std::abs(value) > std::numeric_limits<float>::max())
                return malformed;
            embeddings[position].push_back(float(value));
        }
    }
    return embeddings;
}

Result<std::vector<Embedding>> requestEmbeddings(const Connection& connection, const QString& model,
                                                 const QByteArrayList& texts, const std::stop_token& stop)
{
    const Json body =
        Json::object({{"model", model}, {"input", Json::array(std::vector<Json>(texts.begin(), texts.end()))}});
    const HttpRequest request = connection.apiRequest("embeddings", body.dump());
    for (int attempts = 1;; ++attempts) {
        const HttpResponse response = sendHttp(request, embeddingLimits, stop);
        if (response.fault == HttpFault::None && response.hasSuccessStatus()) {
            const Result<Json> reply = Json::parse(response.body);
            return embeddingsIn(reply ? *reply : Json(), size_t(texts.size()), connection);
        }
        // Ranking by words is at hand, so no long wait is worth it.
        const std::optional<Millis> wait = retryWait({.longestRequestedWait = 60'000}, response, attempts);
        if (wait && response.fault != HttpFault::Stalled && waitUnlessStopped(*wait, stop))
            continue;
        Explanation explanation = connection.explain(response, model);
        if (response.status == 400 || response.status == 413 || response.status == 422)
            explanation.remedy = Tr::tr("Check that the model makes embeddings, of texts up to about 600 tokens.");
        return Error{explanation.sentences()};
    }
}

} // namespace

Result<> checkEmbeddingEndpoint(const EmbeddingEndpoint& endpoint)
{
    const Result<Endpoint> checked = endpointOf(endpoint);
    return checked ? Result<>() : checked.error();
}

std::optional<Embedder> embedderOf(const Grants& grants)
{
    if (!grants.embeddings)
        return std::nullopt;
    const Result<Endpoint> endpoint = endpointOf(*grants.embeddings);
    const QString model = grants.embeddings->model.trimmed();
    const auto embed = [endpoint, model, key = std::make_shared<std::optional<ApiKey>>()](
                           const QByteArrayList& texts, const std::stop_token& stop) -> Result<std::vector<Embedding>> {
        if (!endpoint)
            return endpoint.error();
        if (!*key) {
            const Result<ApiKey> found = keyFor(*endpoint, stop);
            if (!found)
                return found.error();
            *key = *found;
        }
        return requestEmbeddings({*endpoint, **key}, model, texts, stop);
    };
    return Embedder{endpoint ? endpoint->baseUrl.toString(QUrl::StripTrailingSlash) : QString(), model,
                    endpoint && !isLocal(*endpoint), embed};
}

} // namespace workset
