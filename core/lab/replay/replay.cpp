#include "core/lab/replay/replay.h"

#include "core/analysis/analyzer.h"
#include "core/base/language.h"
#include "core/base/lists.h"
#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/offload_replay.h"
#include "core/lab/replay/volatile_lines.h"

#include <cmath>

namespace workset {
namespace {

using PriceField = std::optional<double> PriceChange::*;
constexpr std::array<std::pair<const char*, PriceField>, 5> priceFields{
    {{"input", &PriceChange::input},
     {"output", &PriceChange::output},
     {"cache_read", &PriceChange::cacheRead},
     {"cache_write", &PriceChange::cacheWrite},
     {"cache_write_long", &PriceChange::cacheWriteLong}}};

Result<std::vector<VolatileLine>> linesToMove(const Trace& trace, const ReplayTerms& terms)
{
    std::vector<VolatileLine> found;
    if (terms.movesAllVolatile || !terms.movedLines.empty())
        found = findVolatileLines(trace);
    std::vector<VolatileLine> lines = terms.movesAllVolatile ? found : std::vector<VolatileLine>();
    for (const size_t position : terms.movedLines) {
        if (position >= found.size())
            return Error{Tr::tr("There is no volatile line %1: the trace has %2.").arg(position + 1).arg(found.size())};
        lines.push_back(found[position]);
    }
    for (const QString& text : terms.movedTexts) {
        const std::optional<VolatileLine> named = linesHolding(trace, text);
        if (!named)
            return Error{Tr::tr("No line of a prompt, an instruction file or a preload holds “%1”.").arg(text)};
        lines.push_back(*named);
    }
    return lines;
}

/// Takes the sizes over to another tokenizer. An estimate keeps the correction that reported usage gave it.
void resize(const Trace& trace, const TokenRules& from, const TokenRules& to, Call& call, Tokens output,
            DraftWindow& window)
{
    const double factor = (to.exact ? 1 : to.factor) / (from.exact ? 1 : from.factor);
    const auto scaled = [](Tokens tokens, double by) { return Tokens(std::llround(double(tokens) * by)); };
    for (DraftWindow::Place& place : window.places) {
        const Block& block = trace.blocks[place.slot.block];
        const Tokens before = Meter(from).of(block);
        const Tokens after = Meter(to).of(block);
        if (block.kind == BlockKind::Unlogged || before == 0)
            place.tokens = scaled(place.tokens, factor);
        else
            place.tokens = to.exact && !from.exact ? after : scaled(place.tokens, double(after) / double(before));
    }
    if (call.reported || call.assumed.output)
        call.assumed.output = scaled(output, factor);
}

} // namespace

Result<PriceChange> parsePriceChange(const QString& text)
{
    constexpr double dearest = 1e5;
    PriceChange change;
    QStringList names;
    for (const auto& [name, field] : priceFields)
        names.append(QString::fromLatin1(name));
    for (const QString& item : text.split(u',')) {
        const qsizetype position = names.indexOf(item.section(u'=', 0, 0).trimmed());
        bool isNumber = false;
        const double price = item.section(u'=', 1).remove(u'$').toDouble(&isNumber);
        if (position < 0 || !isNumber || !(price >= 0 && price <= dearest)) {
            return Error{Tr::tr("expected NAME=DOLLARS for a million tokens, with a NAME of %1; found “%2”")
                             .arg(formatList(names), item)};
        }
        change.*priceFields[size_t(position)].second = price;
    }
    return change;
}

QString describeTerms(const ReplayTerms& terms)
{
    QStringList parts;
    if (terms.offloadBudget)
        parts << Tr::tr("offload budget %1").arg(formatCount(*terms.offloadBudget));
    if (terms.marks)
        parts << (terms.marks->empty() ? Tr::tr("no cache marks")
                                       : Tr::tr("cache marks after %1").arg(joinKeys(*terms.marks)));
    if (terms.lifetimeSeconds)
        parts << Tr::tr("cache lifetime %1").arg(formatLifetime(*terms.lifetimeSeconds));
    if (terms.profile)
        parts << Tr::tr("profile %1").arg(terms.profile->name);
    for (const auto& [name, field] : priceFields) {
        if (const std::optional<double> price = terms.prices.*field)
            parts << Tr::tr("%1 at $%2").arg(QString::fromLatin1(name), QString::number(*price));
    }
    if (terms.movesAllVolatile)
        parts << Tr::tr("volatile lines moved");
    for (const size_t position : terms.movedLines)
        parts << Tr::tr("volatile line %1 moved").arg(position + 1);
    for (const QString& text : terms.movedTexts)
        parts << Tr::tr("“%1” moved").arg(text);
    return parts.isEmpty() ? Tr::tr("nothing") : parts.join(Tr::tr("; "));
}

Result<Profile> profileUnder(const ReplayTerms& terms, const Profile& original)
{
    Profile profile = terms.profile.value_or(original);
    if (terms.lifetimeSeconds)
        profile.cache = withLifetime(profile.cache, *terms.lifetimeSeconds);
    if (const PriceChange& change = terms.prices; change != PriceChange()) {
        if (!profile.price && !(change.input && change.output)) {
            return Error{
                Tr::tr("The profile %1 has no prices to change, so give both input and output.").arg(profile.name)};
        }
        Prices prices = profile.price.value_or(Prices());
        prices.input = change.input.value_or(prices.input);
        prices.output = change.output.value_or(prices.output);
        prices.cacheRead = change.cacheRead ? change.cacheRead : prices.cacheRead;
        prices.cacheWrite = change.cacheWrite ? change.cacheWrite : prices.cacheWrite;
        prices.cacheWriteLong = change.cacheWriteLong ? change.cacheWriteLong : prices.cacheWriteLong;
        profile.price = prices;
    }
    if (documentOf(profile) != documentOf(terms.profile.value_or(original)))
        profile.name += " (changed)";
    return profile;
}

Result<> checkTerms(const Snapshot& original, const ReplayTerms& terms)
{
    constexpr size_t mostMarks = 4;
    if (terms.marks && terms.marks->size() > mostMarks)
        return Error{Tr::tr("Providers allow at most four cache marks.")};
    for (const Profile& profile : original.profiles) {
        if (const Result<Profile> changed = profile.name.isEmpty() ? profile : profileUnder(terms, profile); !changed)
            return changed.error();
    }
    const Result<std::vector<VolatileLine>> lines = linesToMove(original.trace, terms);
    return lines ? Result<>() : lines.error();
}

Result<Replay> replay(const Snapshot& original, const ReplayTerms& terms, const std::stop_token& stop)
{
    if (const Result<> checked = checkTerms(original, terms); !checked)
        return checked.error();
    const Error stopped{describe({Rule::Stopped})};
    const WordingIn english(Language::English);
    DraftTrace draft(original);
    OffloadReplay offloading(draft, terms.offloadBudget);
    LineMover mover(draft, *linesToMove(original.trace, terms));
    LackSearch lackSearch(draft.trace());
    std::map<DocumentId, std::pair<Profile, DocumentId>> profiles;
    const std::vector<CallId> reportedOn = successfulCalls(original.trace);
    Replay replayed;
    for (CallId id{0}; original.trace.calls.contains(id); ++id.value) {
        if (stop.stop_requested())
            return stopped;
        Call call = original.trace.calls[id];
        const Profile& before = original.profileOf(id);
        if (!profiles.contains(call.profile)) {
            const Profile changed = *profileUnder(terms, before);
            profiles[call.profile] = {changed, draft.recorder().intern(documentOf(changed))};
        }
        const auto& [profile, document] = profiles[call.profile];
        call.profile = document;
        const Meter meter(profile.tokens, original.figures[id].correction);

        DraftWindow window = DraftWindow::of(original, id);
        if (terms.profile)
            resize(original.trace, before.tokens, profile.tokens, call, original.figures[id].usage.output, window);
        const std::vector<BlockId> hidden = offloading.apply(id, profile, meter, call, window);
        mover.apply(id, meter, window);
        const bool isUnmarkedAside =
            call.marks.empty() && (call.role == CallRole::Side || original.trace.agents[call.agent].isSingleCall);
        if (terms.marks && !isUnmarkedAside) {
            placeMarks(draft.trace(), *terms.marks, window);
        } else if (call.marks.empty() && !isUnmarkedAside && profile.cache.rule == CacheRule::Anthropic &&
                   before.cache.rule != CacheRule::Anthropic) {
            placeMarks(draft.trace(), {MarkPlace::System, MarkPlace::Last}, window);
            replayed.addedMarks = true;
        }
        if (terms.lifetimeSeconds)
            askForLifetime(*terms.lifetimeSeconds, window);
        if (std::ranges::binary_search(reportedOn, id))
            std::ranges::move(lackSearch.check(id, hidden, window), std::back_inserter(replayed.lacks));
        draft.put(std::move(call), window, meter);
    }

    std::vector<Reason> warnings{{Rule::Replayed, {describeTerms(terms)}}};
    for (const LackedContent& lack : replayed.lacks)
        warnings.push_back({Rule::LackedContent, {qint64(numberOf(lack.call)), lack.source, lack.evidence}});
    Result<Snapshot> snapshot = analyse(draft.finish(warnings));
    if (!snapshot)
        return snapshot.error();
    replayed.snapshot = *std::move(snapshot);
    return replayed;
}

} // namespace workset
