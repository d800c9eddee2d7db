#pragma once

#include "core/analysis/profile.h"

namespace workset {

/// The built-in profiles, and the user's own from `userFolder()`, which replace those of the same name.
class ProfileLibrary {
public:
    /// The profile for the offline explorer, scripts and people, unless another is chosen.
    static constexpr char offlineDefault[] = "classroom";

    ProfileLibrary();

    static QString userFolder();
    /// Checks the profile and writes it into `userFolder()`.
    Result<> save(const Profile& profile);

    const std::vector<Profile>& all() const { return m_profiles; }
    /// User files that were skipped, and why.
    const QStringList& problems() const { return m_problems; }

    /// A profile's name, or the path of a JSON file.
    Result<Profile> find(const QString& nameOrPath) const;
    /// The profile with the most specific pattern for this model. For an unknown model, a generic one with no price
    /// and no window.
    Profile forModel(const QString& model, bool isLocal) const;

private:
    Result<Profile> parse(const Json& json) const;
    Result<> load(const QString& path);
    void put(Profile profile);

    std::vector<Profile> m_profiles;
    QStringList m_problems;
};

} // namespace workset
