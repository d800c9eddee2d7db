#include "core/agent/seats.h"

#include "core/base/tr.h"
#include "core/models/explorer/explorer.h"
#include "core/models/script/scripted_model.h"

namespace workset {

Result<Seat> makeSeat(const ModelChoice& choice, const ProfileLibrary& profiles)
{
    Seat seat{.name = choice.model, .parameters = choice.parameters};
    if (choice.model == QLatin1String(ModelChoice::explorer)) {
        seat.model = std::make_shared<Explorer>();
    } else if (choice.model.startsWith("script:")) {
        const Result<std::vector<Reply>> replies = loadScript(choice.model.section(u':', 1));
        if (!replies)
            return replies.error();
        seat.name = "script";
        seat.model = std::make_shared<ScriptedModel>(*replies);
    } else {
        return Error{Tr::tr("“%1” is not a model. Use explorer or script:FILE.").arg(choice.model)};
    }
    const Result<Profile> profile =
        profiles.find(choice.profile.isEmpty() ? QString::fromLatin1(ProfileLibrary::offlineDefault) : choice.profile);
    if (!profile)
        return profile.error();
    seat.profile = *profile;
    seat.profile.window = choice.window.value_or(profile->window.value_or(32'768));
    seat.profile.maxOutput = choice.maxOutput.value_or(profile->maxOutput);
    return seat;
}

} // namespace workset
