#pragma once

#include "core/agent/setup.h"
#include "core/analysis/profile_library.h"

namespace workset {

/// A model as the user names it, with what they want different from its profile.
struct ModelChoice {
    static constexpr char explorer[] = "explorer";

    /// "explorer" or "script:FILE".
    QString model = QString::fromLatin1(explorer);
    /// A profile's name or file; empty for the model's own.
    QString profile;
    std::optional<Tokens> window;
    std::optional<Tokens> maxOutput;
    std::vector<Parameter> parameters;

    bool operator==(const ModelChoice&) const = default;
};

Result<Seat> makeSeat(const ModelChoice& choice, const ProfileLibrary& profiles);

} // namespace workset
