#pragma once

#include "core/base/json.h"
#include "core/trace/trace.h"

namespace workset {

/// How a request's size follows from its blocks.
struct TokenRules {
    Vocabulary vocabulary = Vocabulary::O200k;
    /// Whether that is the model's own vocabulary. If not, its counts times `factor` are estimates.
    bool exact = false;
    double factor = 1;
    Tokens perRequest = 3;
    Tokens perMessage = 3;
    /// Once, if there are tools.
    Tokens toolsPreamble = 9;
    /// Negative where the provider spells a definition more briefly than its JSON.
    Tokens perTool = 0;
    /// Around each tool call and each result.
    Tokens perToolPart = 0;
    int imagePatchPixels = 28;
    Tokens imageMost = 1568;
};

enum class CacheRule : quint8 { None, Anthropic, OpenAiBreakpoints, OpenAiIntervals, CommonPrefix };
constexpr auto keysOf(CacheRule)
{
    return keyList("none", "anthropic", "openai_breakpoints", "openai_intervals", "common_prefix");
}

struct CacheRules {
    CacheRule rule = CacheRule::CommonPrefix;
    Tokens minimum = 0;
    /// Zero for no expiry.
    int ttlSeconds = 0;

    // For the two rules with breakpoints
    /// The lifetime that a mark gets if it asks for more than the usual one. Zero grants what it asks for.
    int longTtlSeconds = 0;
    int lookback = 20;
    /// Adjacent tool calls take one look-back position, and so do adjacent results.
    bool mergesToolRuns = true;
    /// Unsettled by the providers' documents, so stated here as assumptions.
    bool hitRenewsShorterEntries = false;
    bool markInsideHitIsStored = true;

    // For the two rules without
    Tokens interval = 1;
    Tokens rounding = 1;
    Tokens hiddenTokens = 0;
    /// The server also keeps what it generated.
    bool keepsReply = false;

    bool hasBreakpoints() const { return rule == CacheRule::Anthropic || rule == CacheRule::OpenAiBreakpoints; }
};

/// Dollars for a million tokens. A missing cache price is the input price.
struct Prices {
    double input = 0;
    double output = 0;
    std::optional<double> cacheRead;
    std::optional<double> cacheWrite;
    std::optional<double> cacheWriteLong;
    /// Above this input, a whole call is dearer by the two factors.
    std::optional<Tokens> longAbove;
    double longInputFactor = 1;
    double longOutputFactor = 1;

    Dollars costOf(const Usage& usage) const;
};

/// A model's tokenizer, window, cache rules and prices: dated data that users can edit.
struct Profile {
    QString name;
    QString description;
    /// When the figures were last compared with the provider's.
    QString checked;
    /// Wildcard patterns for the names of the models that this profile is for.
    QStringList models;
    /// Empty where it has to be read from the server or asked for.
    std::optional<Tokens> window;
    /// The output that each call allows, and for which the window keeps room.
    Tokens maxOutput = 8192;
    /// The server may shorten a prompt without saying so.
    bool mayTruncate = false;
    TokenRules tokens;
    CacheRules cache;
    std::optional<Prices> price;

    /// `maxOutput`, but at most a quarter of the window.
    Tokens outputReserve() const;
    /// The largest request that fits.
    Tokens inputRoom() const;
    std::optional<Dollars> costOf(const Usage& usage) const;
};

Json profileJson(const Profile& profile);
/// Reads over `base`. A trace may come from a later release, so its unknown keys can be ignored.
Result<Profile> parseProfile(const Json& json, Profile base = {}, bool ignoreUnknownKeys = false);
Document documentOf(const Profile& profile);
Result<Profile> profileOf(const Document& document);

} // namespace workset
