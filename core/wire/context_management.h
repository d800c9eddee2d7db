#pragma once

#include "core/base/json.h"
#include "core/trace/request.h"
#include "core/wire/api.h"

// Asking the provider to edit or compact the context by itself.
namespace workset {

/// The name of the parameter that holds the wish, in a form that no one API owns.
constexpr QLatin1StringView providerContextName("provider_context");

struct ProviderContext {
    /// Sizes of the input from which old tool results are cleared, and from which the history is compacted.
    std::optional<Tokens> clearResultsAt;
    int keepResults = 3;
    std::optional<Tokens> compactAt;
};
Parameter parameterOf(const ProviderContext& wish);

/// The "context_management" field for that parameter's value. Null where the API can do none of it.
Json contextManagementFor(Api api, const Json& wish);

/// The value of the "anthropic-beta" header that a request body needs. Empty for none.
QByteArray anthropicBetasFor(const QByteArray& body);

} // namespace workset
