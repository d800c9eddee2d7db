#include "core/agent/seats.h"

#include "core/base/tr.h"
#include "core/models/explorer/explorer.h"
#include "core/models/remote/discovery.h"
#include "core/models/remote/remote_model.h"
#include "core/models/script/scripted_model.h"

namespace workset {
namespace {

Result<Seat> offlineSeat(const ModelChoice& choice, const ProfileLibrary& profiles)
{
    if (!choice.baseUrl.isEmpty())
        return Error{Tr::tr("A base URL needs a model behind an API, such as chat:NAME.")};
    const Result<Profile> profile =
        profiles.find(choice.profile.isEmpty() ? QString::fromLatin1(ProfileLibrary::offlineDefault) : choice.profile);
    if (!profile)
        return profile.error();
    Seat seat{choice.model, std::make_shared<Explorer>(), *profile};
    seat.profile.window = profile->window.value_or(usualWindow);
    if (choice.model.startsWith("script:")) {
        const Result<std::vector<Reply>> replies = loadScript(choice.model.section(u':', 1));
        if (!replies)
            return replies.error();
        seat.name = "script";
        seat.model = std::make_shared<ScriptedModel>(*replies);
    }
    return seat;
}

Result<Seat> remoteSeat(const ModelChoice& choice, const ProfileLibrary& profiles, const std::stop_token& stop)
{
    const std::optional<Api> api = fromKey<Api>(choice.model.section(u':', 0, 0).toStdString());
    const QString name = choice.model.section(u':', 1);
    if (!api || name.isEmpty()) {
        return Error{Tr::tr("“%1” is not a model. Use explorer, script:FILE, anthropic:NAME, openai:NAME, chat:NAME or "
                            "gemini:NAME.")
                         .arg(choice.model)};
    }
    const Result<Endpoint> endpoint = endpointAt(*api, choice.baseUrl, choice.keyVariable);
    if (!endpoint)
        return endpoint.error();
    const bool local = isLocal(*endpoint);
    Result<Profile> profile = choice.profile.isEmpty() ? profiles.forModel(name, local) : profiles.find(choice.profile);
    const Result<ApiKey> key = profile ? keyFor(*endpoint, stop) : profile.error();
    if (!key)
        return key.error();
    if (!choice.window && !profile->window)
        profile->window = discoverWindow(*endpoint, name, *key, stop);
    return Seat{.name = choice.model,
                .model = std::make_shared<RemoteModel>(*endpoint, name, *key),
                .profile = *profile,
                .endpoint = endpoint->baseUrl.toString(),
                // A priced model on loopback is most likely behind a gateway that bills for it.
                .billed = !local || profile->price,
                .encode = [at = *endpoint, name](const Request& request) { return requestBytesFor(at, name, request); },
                .leavesMachine = !local};
}

} // namespace

Result<Seat> makeSeat(const ModelChoice& choice, const ProfileLibrary& profiles, const std::stop_token& stop)
{
    Result<Seat> seat = choice.isOffline() ? offlineSeat(choice, profiles) : remoteSeat(choice, profiles, stop);
    if (!seat)
        return seat;
    seat->parameters = choice.parameters;
    if (choice.window)
        seat->profile.window = choice.window;
    seat->profile.maxOutput = choice.maxOutput.value_or(seat->profile.maxOutput);
    return seat;
}

} // namespace workset
