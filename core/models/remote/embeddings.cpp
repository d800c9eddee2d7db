#include "core/models/remote/embeddings.h"

#include "core/base/text.h"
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

/// Servers limit both the texts in a request and their length, and share no way of saying so.
bool mayBeTooMuchToEmbed(const HttpResponse& response)
{
    return response.status == 400 || response.status == 413 || response.status == 422 ||
           (response.status == 500 && response.body.contains("too large"));
}

/// The same texts in two requests, or the start of a lone one. Empty if nothing smaller is worth asking for.
QList<QByteArrayList> smallerEmbeddingRequests(const QByteArrayList& texts)
{
    constexpr qsizetype shortestCut = 200;
    if (texts.size() > 1)
        return {texts.first(texts.size() / 2), texts.sliced(texts.size() / 2)};
    if (const QByteArray text = texts.value(0); text.size() / 2 >= shortestCut)
        return {QByteArrayList{utf8Prefix(text, text.size() / 2).toByteArray()}};
    return {};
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
        if (const auto parts = smallerEmbeddingRequests(texts); mayBeTooMuchToEmbed(response) && !parts.isEmpty()) {
            std::vector<Embedding> all;
            for (const QByteArrayList& part : parts) {
                const Result<std::vector<Embedding>> some = requestEmbeddings(connection, model, part, stop);
                if (!some)
                    return some.error();
                all.insert(all.end(), some->begin(), some->end());
            }
            return all;
        }
        // Ranking by words is at hand, so no long wait is worth it.
        const std::optional<Millis> wait = retryWait({.longestRequestedWait = 60'000}, response, attempts);
        if (wait && response.fault != HttpFault::Stalled && waitUnlessStopped(*wait, stop))
            continue;
        Explanation explanation = connection.explain(response, model);
        if (mayBeTooMuchToEmbed(response))
            explanation.remedy = Tr::tr("Check that the model makes embeddings.");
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
