#include "core/analysis/profile.h"

#include "core/base/fields.h"

namespace workset {

constexpr Range fewTokens{0, 1e6};
constexpr Range aPrice{0, 1e5};

void fields(auto& f, TokenRules& rules)
{
    f("vocabulary", rules.vocabulary);
    f("exact", rules.exact);
    f("factor", rules.factor, Range{0.1, 10});
    f("per_request", rules.perRequest, fewTokens);
    f("per_message", rules.perMessage, fewTokens);
    f("tools_preamble", rules.toolsPreamble, fewTokens);
    f("per_tool", rules.perTool, Range{-100, 1e6});
    f("per_tool_part", rules.perToolPart, fewTokens);
    f("image_patch_pixels", rules.imagePatchPixels, Range{1, 10'000});
    f("image_most", rules.imageMost, fewTokens);
}

void fields(auto& f, CacheRules& rules)
{
    f("rule", rules.rule);
    f("minimum", rules.minimum, fewTokens);
    f("ttl_seconds", rules.ttlSeconds, Range{0, 1e8});
    f("long_ttl_seconds", rules.longTtlSeconds, Range{0, 1e8});
    f("lookback", rules.lookback, Range{1, 1e6});
    f("merges_tool_runs", rules.mergesToolRuns);
    f("hit_renews_shorter_entries", rules.hitRenewsShorterEntries);
    f("mark_inside_hit_is_stored", rules.markInsideHitIsStored);
    f("interval", rules.interval, Range{1, 1e6});
    f("rounding", rules.rounding, Range{1, 1e6});
    f("hidden_tokens", rules.hiddenTokens, fewTokens);
    f("keeps_reply", rules.keepsReply);
}

void fields(auto& f, Prices& prices)
{
    f("input", prices.input, required, aPrice);
    f("output", prices.output, required, aPrice);
    f("cache_read", prices.cacheRead, aPrice);
    f("cache_write", prices.cacheWrite, aPrice);
    f("cache_write_long", prices.cacheWriteLong, aPrice);
    f("long_above", prices.longAbove, Range{1, 1e9});
    f("long_input_factor", prices.longInputFactor, Range{0, 100});
    f("long_output_factor", prices.longOutputFactor, Range{0, 100});
}

void fields(auto& f, Profile& profile)
{
    f("name", profile.name, required);
    f("description", profile.description);
    f("checked", profile.checked);
    f("models", profile.models);
    f("window", profile.window, Range{1, 1e9});
    f("max_output", profile.maxOutput, Range{1, 1e9});
    f("may_truncate", profile.mayTruncate);
    f("tokens", profile.tokens);
    f("cache", profile.cache);
    f("price", profile.price);
}

Dollars Prices::costOf(const Usage& usage) const
{
    const Tokens written = usage.cacheWrite.value_or(0);
    const Tokens writtenLong = std::min(written, usage.cacheWriteLong.value_or(0));
    const double writePrice = cacheWrite.value_or(input);
    const double inputCost = double(usage.fresh) * input + double(written - writtenLong) * writePrice +
                             double(writtenLong) * cacheWriteLong.value_or(writePrice) +
                             double(usage.cacheRead.value_or(0)) * cacheRead.value_or(input);
    const bool isLong = longAbove && usage.input() > *longAbove;
    return (inputCost * (isLong ? longInputFactor : 1) +
            double(usage.output) * output * (isLong ? longOutputFactor : 1)) /
           1e6;
}

Tokens Profile::outputReserve() const
{
    return window ? std::min(maxOutput, *window / 4) : maxOutput;
}

Tokens Profile::inputRoom() const
{
    return window.value_or(0) - outputReserve();
}

std::optional<Dollars> Profile::costOf(const Usage& usage) const
{
    return price ? std::optional(price->costOf(usage)) : std::nullopt;
}

Json profileJson(const Profile& profile)
{
    return toJson(profile);
}

Result<Profile> parseProfile(const Json& json, Profile base, bool ignoreUnknownKeys)
{
    Result<Profile> profile =
        fromJson(json, ignoreUnknownKeys ? UnknownKeys::Ignore : UnknownKeys::Refuse, std::move(base));
    if (profile && profile->name.trimmed().isEmpty())
        return Error{Tr::tr("name: it must not be empty")};
    return profile;
}

Document documentOf(const Profile& profile)
{
    return {profile.name, Content::text(profileJson(profile).dump())};
}

Result<Profile> profileOf(const Document& document)
{
    const Result<Json> json = Json::parse(document.json.bytes());
    return json ? parseProfile(*json, {}, true) : json.error();
}

} // namespace workset
