#include "app/commands.h"
#include "core/analysis/profile_library.h"
#include "core/base/tr.h"

namespace workset {

Exit profilesCommand(const QStringList& arguments)
{
    CommandLine line("profiles [NAME] [options]",
                     Tr::tr("Lists the model profiles, or prints one as JSON to start your own from. Yours go in %1.")
                         .arg(ProfileLibrary::userFolder()));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 0, 1))
        return *status;
    const ProfileLibrary library;
    for (const QString& problem : library.problems())
        printNote(Tr::tr("A profile was skipped. %1").arg(problem));
    if (!line.positional().isEmpty()) {
        const Result<Profile> profile = library.find(line.positional().first());
        if (!profile)
            return fail(profile.error());
        print(profileJson(*profile));
        return Exit::Done;
    }
    Json profiles = Json::array();
    QList<QStringList> rows{{Tr::tr("Profile"), Tr::tr("Window"), Tr::tr("Tokens"), Tr::tr("Cache rule"),
                             Tr::tr("$ per million in / out"), Tr::tr("Checked")}};
    for (const Profile& profile : library.all()) {
        profiles.append(profileJson(profile));
        rows.append(
            {profile.name, profile.window ? formatShort(*profile.window) : QString(),
             profile.tokens.exact ? Tr::tr("counted") : Tr::tr("estimated"), keyOf(profile.cache.rule),
             profile.price ? QString("%1 / %2").arg(profile.price->input).arg(profile.price->output) : QString(),
             profile.checked});
    }
    if (line.has("json"))
        print(Json::object({{"profiles", profiles}}));
    else
        print(formatTable(rows, "lrllrl"));
    return Exit::Done;
}

} // namespace workset
