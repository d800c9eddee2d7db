#pragma once

#include "core/analysis/cache_index.h"
#include "core/analysis/profile.h"

#include <QHash>

#include <deque>

namespace workset {

/// What the simulation makes of one request. Positions are token offsets into it.
struct CacheUse {
    Tokens read = 0;
    Tokens write = 0;
    /// The part of `write` kept for longer than the profile's usual lifetime.
    Tokens writeLong = 0;
    Tokens fresh = 0;
    /// What a request that only appends to this one could read.
    Tokens stored = 0;
    /// Where the breakpoints fall, the provider's implicit one included.
    std::vector<Tokens> breakpoints;
    /// A longer match was there but had expired, or lay beyond the look-back.
    bool missedExpired = false;
    bool missedLookback = false;

    Usage asUsage(Tokens output) const { return {fresh, write, writeLong, read, output}; }
    /// As if requests that the model has not seen had left so long a prefix in the cache.
    void readAtLeast(Tokens prefix);
};

/// A provider's prompt cache, simulated from its published rules. Feed it requests in the order sent. A value.
class CacheModel {
public:
    CacheUse send(const CacheRequest& request, const CacheRules& rules);
    CacheUse send(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules);
    /// For long simulations. A miss is then no longer put down to expiry.
    void forgetExpired(Millis now);

private:
    struct Lifetime {
        std::optional<Millis> readableFrom;
        std::optional<Millis> lastUsed;
        int ttlSeconds = 0;

        bool hasExpired(std::optional<Millis> now) const;
        bool isReadable(std::optional<Millis> now) const;
    };

    /// A whole earlier request, for the rules that match any common prefix.
    struct Prompt {
        QString scope;
        PrefixChain chain;
    };
    struct StoredPrompt {
        std::shared_ptr<const Prompt> prompt;
        Lifetime lifetime;
    };

    CacheUse sendWithBreakpoints(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules);
    CacheUse sendWithPrefixMatch(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules);

    QHash<quint64, Lifetime> m_entries;
    std::deque<StoredPrompt> m_prompts;
};

} // namespace workset
