#pragma once

#include "core/base/json.h"
#include "core/tools/access.h"
#include "tests/loopback/server.h"

namespace workset::testing {

/// Has a dimension for each of a few topics, so that texts can be near without sharing a word.
inline Answer topicEmbeddings(const ReceivedRequest& request)
{
    const QList<QByteArrayList> topics{{"puppy", "dog"}, {"invoice", "bill"}, {"oven", "bake"}};
    const Result<Json> body = Json::parse(request.body);
    const std::vector<Json> texts = (*body)["input"].items();
    Json data = Json::array();
    // Last first, as the API promises only each one's index.
    for (size_t i = texts.size(); i-- > 0;) {
        Json vector = Json::array({0.1});
        for (const QByteArrayList& words : topics)
            vector.append(texts[i].utf8().count(words[0]) + texts[i].utf8().count(words[1]));
        data.append(Json::object({{"index", i}, {"embedding", vector}}));
    }
    return jsonAnswer(Json::object({{"data", data}}).dump());
}

inline Grants grantOf(const LoopbackServer& server)
{
    return {EmbeddingEndpoint{server.url("/v1").toString(), "topics"}};
}

inline QByteArrayList textsSentTo(const LoopbackServer& server)
{
    QByteArrayList texts;
    for (const ReceivedRequest& request : server.requests()) {
        for (const Json& text : (*Json::parse(request.body))["input"].items())
            texts += text.utf8();
    }
    return texts;
}

} // namespace workset::testing
