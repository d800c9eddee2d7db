#pragma once

#include "core/analysis/cache_request.h"

namespace workset {

/// For each part of a request, its content and a hash of everything up to its end. Copies share all but their ends,
/// so a cache can keep one for every call.
class PrefixChain {
public:
    struct Link {
        quint64 hash = 0;
        Content content;
    };

    size_t size() const { return m_size; }
    const Link& operator[](size_t part) const
    {
        return m_chunks.at(qsizetype(part / chunkSize)).at(qsizetype(part % chunkSize));
    }
    void append(const CacheRequest& request, std::span<const CachePart> parts);
    void truncate(size_t size);

private:
    static constexpr size_t chunkSize = 64;

    QList<QList<Link>> m_chunks;
    size_t m_size = 0;
};

/// What cache rules look up in a request, by part.
struct CacheIndex {
    static CacheIndex of(const CacheRequest& request);

    PrefixChain chain;
    /// Token offsets.
    std::vector<Tokens> ends;
    /// The parts that have a mark, in order.
    std::vector<int> marked;
};

/// One conversation's request and its index, moved from call to call in a time that follows what changes.
class CarriedRequest {
public:
    /// How many leading slots are those of the call before, and how many have their size from there.
    struct Unchanged {
        size_t blocks = 0;
        size_t sizes = 0;
    };

    void moveTo(CacheRequestBuilder& builder, const Trace& trace, const Call& call, std::span<const Slot> window,
                std::span<const Tokens> sizes, Unchanged unchanged);
    const CacheRequest& request() const { return m_request; }
    const CacheIndex& index() const { return m_index; }

private:
    CacheRequest m_request;
    CacheIndex m_index;
};

} // namespace workset
