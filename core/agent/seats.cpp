#include "core/agent/seats.h"

#include "core/base/tr.h"
#include "core/models/explorer/explorer.h"
#include "core/models/remote/discovery.h"
#include "core/models/remote/remote_model.h"
#include "core/models/script/script_file.h"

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
        seat.name = "script";
        seat.model = std::make_shared<ScriptFile>(choice.model.section(u':', 1));
        if (const Result<> read = seat.model->startOver(); !read)
            return read.error();
    }
    return seat;
}

Seat seatAt(const Endpoint& endpoint, const ApiKey& key, const QString& model, const Profile& profile)
{
    const QString name = model.section(u':', 1);
    const bool local = isLocal(endpoint);
    return {.name = model,
            .model = std::make_shared<RemoteModel>(endpoint, name, key),
            .profile = profile,
            .endpoint = endpoint.baseUrl.toString(),
            // A priced model on loopback is most likely behind a gateway that bills for it.
            .billed = !local || profile.price,
            .encode = [=](const Request& request) { return requestBytesFor(endpoint, name, request); },
            .leavesMachine = !local};
}

/// A strategy may come from a stranger, so a model that it names must not reach a new host or open a file.
Result<Seat> offlineNeighbour(const QString& model, const ProfileLibrary& profiles)
{
    if (model == QLatin1String(ModelChoice::explorer))
        return offlineSeat({}, profiles);
    return Error{Tr::tr("“%1” is neither explorer nor a model on the endpoint that you chose.").arg(model)};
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
    Seat seat = seatAt(*endpoint, *key, choice.model, *profile);
    seat.neighbour = [profiles, at = *endpoint, secret = *key,
                      prefix = choice.model.section(u':', 0, 0) + u':'](const QString& model) -> Result<Seat> {
        if (!model.startsWith(prefix) || model == prefix)
            return offlineNeighbour(model, profiles);
        return seatAt(at, secret, model, profiles.forModel(model.sliced(prefix.size()), isLocal(at)));
    };
    return seat;
}

} // namespace

Result<Seat> makeSeat(const ModelChoice& choice, const ProfileLibrary& profiles, const std::stop_token& stop)
{
    Result<Seat> seat = choice.isOffline() ? offlineSeat(choice, profiles) : remoteSeat(choice, profiles, stop);
    if (!seat)
        return seat;
    if (choice.isOffline())
        seat->neighbour = [profiles](const QString& model) { return offlineNeighbour(model, profiles); };
    seat->parameters = choice.parameters;
    if (choice.window)
        seat->profile.window = choice.window;
    seat->profile.maxOutput = choice.maxOutput.value_or(seat->profile.maxOutput);
    return seat;
}

} // namespace workset
