#pragma once

#include "core/models/remote/api_key.h"

// What a server says about its models. Both functions block, and neither generates anything.
namespace workset {

struct ListedModel {
    QString name;
    /// Where the list states the window that is served.
    std::optional<Tokens> window;

    bool operator==(const ListedModel&) const = default;
};

/// Sorted by name. It also serves to test an endpoint and its key.
Result<std::vector<ListedModel>> listModels(const Endpoint& endpoint, const ApiKey& key, const std::stop_token& stop);

/// The window that one request really gets: a slot's share on llama.cpp, and on Ollama the context of the running
/// model, which it loads for the purpose. Nothing where the server does not say.
std::optional<Tokens> discoverWindow(const Endpoint& endpoint, const QString& model, const ApiKey& key,
                                     const std::stop_token& stop);

} // namespace workset
