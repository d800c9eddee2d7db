#pragma once

#include "core/trace/call.h"
#include "core/wire/usage.h"

namespace workset {

/// Everything that one request was billed for.
struct BilledUsage {
    /// A pass that the server made within the request, and billed apart.
    struct Extra {
        CallPurpose purpose = CallPurpose::Other;
        /// Empty for the request's own model.
        QString model;
        Usage usage;
    };

    std::optional<Usage> own;
    /// See Call::reportedWindow.
    std::optional<Tokens> window;
    std::vector<Extra> extras;
};

/// `usageFrom`, and also Anthropic's `iterations`.
BilledUsage billedUsageFrom(Api api, const Json& usage);

} // namespace workset
