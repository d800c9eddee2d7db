#pragma once

#include "core/agent/setup.h"
#include "core/analysis/profile_library.h"

namespace workset {

/// A model as the user names it, with what they want different from its profile.
struct ModelChoice {
    static constexpr char explorer[] = "explorer";

    /// "explorer", "script:FILE", or an API and a name as in "anthropic:claude-haiku-4-5".
    QString model = QString::fromLatin1(explorer);
    /// Empty for the API's own provider.
    QString baseUrl;
    /// An environment variable whose key may go to that URL.
    QString keyVariable;
    /// A profile's name or file; empty for the model's own.
    QString profile;
    std::optional<Tokens> window;
    std::optional<Tokens> maxOutput;
    std::vector<Parameter> parameters;

    bool isOffline() const { return model == QLatin1String(explorer) || model.startsWith("script:"); }
    bool operator==(const ModelChoice&) const = default;
};

/// For a model behind an API this looks for the key and may ask the server for its window, so it can block.
/// If nobody knows the window, the seat's profile has none and the caller must ask.
Result<Seat> makeSeat(const ModelChoice& choice, const ProfileLibrary& profiles, const std::stop_token& stop = {});

/// The window to suggest when asking.
constexpr Tokens usualWindow = 32'768;

} // namespace workset
