#include "core/analysis/profile_library.h"

#include "core/base/fields.h"
#include "core/base/lists.h"
#include "core/base/user_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace workset {
namespace {

/// Gateways put the vendor in front and write versions with a dot: "anthropic/claude-haiku-4.5".
bool matchesModel(const QString& pattern, const QString& model)
{
    static const QRegularExpression dashAfterDigit(R"((?<=\d)\\-)");
    const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*").replace(dashAfterDigit, "[-.]");
    return QRegularExpression("^(.*/)?" + expression + u'$', QRegularExpression::CaseInsensitiveOption)
        .match(model)
        .hasMatch();
}

} // namespace

ProfileLibrary::ProfileLibrary()
{
    const auto loadFolder = [this](const QString& folder) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            if (const Result<> loaded = load(file.filePath()); !loaded)
                m_problems.append(loaded.error().message);
        }
    };
    // Every import and every choice of a model makes a library, so the built-in files are parsed once.
    static const ProfileLibrary builtIn = [&] {
        loadFolder(":/profiles");
        return *this;
    }();
    *this = builtIn;
    loadFolder(userFolder());
}

QString ProfileLibrary::userFolder()
{
    return configPath("profiles");
}

Result<> ProfileLibrary::save(const Profile& profile)
{
    const Json json = profileJson(profile);
    if (const Result<Profile> checked = parseProfile(json); !checked)
        return checked.error();
    const QString fileName = QString::fromLatin1(QUrl::toPercentEncoding(profile.name)) + ".json";
    if (Result<> written = writeFile(QDir(userFolder()).filePath(fileName), json.dump(2) + '\n'); !written)
        return written;
    put(profile);
    return {};
}

Result<Profile> ProfileLibrary::find(const QString& nameOrPath) const
{
    if (const auto named = std::ranges::find(m_profiles, nameOrPath, &Profile::name); named != m_profiles.end())
        return *named;
    if (!QFileInfo::exists(nameOrPath)) {
        QStringList names;
        for (const Profile& profile : m_profiles)
            names.append(profile.name);
        return Error{
            Tr::tr("“%1” is neither a profile nor a file. The profiles are: %2.").arg(nameOrPath, formatList(names))};
    }
    const Result<Json> json = readJsonFile(nameOrPath);
    if (!json)
        return json.error();
    Result<Profile> profile = parse(*json);
    if (!profile)
        return faultInFile(nameOrPath, profile.error());
    return profile;
}

Profile ProfileLibrary::forModel(const QString& model, bool isLocal) const
{
    const Profile* best = nullptr;
    qsizetype bestLength = -1;
    for (const Profile& profile : m_profiles) {
        for (const QString& pattern : profile.models) {
            if (pattern.size() >= bestLength && matchesModel(pattern, model)) {
                best = &profile;
                bestLength = pattern.size();
            }
        }
    }
    if (best)
        return *best;
    const Result<Profile> generic = find(isLocal ? QString("local") : QString("unknown"));
    return generic ? *generic : Profile();
}

Result<Profile> ProfileLibrary::parse(const Json& json) const
{
    Profile base;
    if (json.contains("extends")) {
        const Json given = json["extends"];
        const QString name = given.isString() ? given.string() : oneLine(given.dump(), 60);
        const auto parent = std::ranges::find(m_profiles, name, &Profile::name);
        if (parent == m_profiles.end())
            return Error{Tr::tr("extends: there is no profile named “%1”").arg(name)};
        base = *parent;
        base.models.clear();
        base.description.clear();
        // As in a strategy, a null takes back what was inherited.
        if (json.contains("price") && json["price"].isNull())
            base.price.reset();
        if (json.contains("window") && json["window"].isNull())
            base.window.reset();
    }
    return parseProfile(Json(json).remove("extends"), base);
}

Result<> ProfileLibrary::load(const QString& path)
{
    const Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    const std::vector<Profile> before = m_profiles;
    const std::vector<Json> items = json->isArray() ? json->items() : std::vector{*json};
    QStringList names;
    for (size_t i = 0; i < items.size(); ++i) {
        Result<Profile> profile = parse(items[i]);
        if (profile && names.contains(profile->name))
            profile = Error{"name: " + Tr::tr("“%1” is given twice.").arg(profile->name)};
        if (!profile) {
            m_profiles = before;
            if (!json->isArray())
                return faultInFile(path, profile.error());
            const QString place = placeOfFault(path, profile.error().message, qsizetype(i));
            return Error{Tr::tr("%1, profile %2").arg(place, QString::number(i + 1)) + ": " + profile.error().message};
        }
        names.append(profile->name);
        put(*std::move(profile));
    }
    return {};
}

void ProfileLibrary::put(Profile profile)
{
    std::erase_if(m_profiles, [&](const Profile& other) { return other.name == profile.name; });
    m_profiles.push_back(std::move(profile));
}

} // namespace workset
