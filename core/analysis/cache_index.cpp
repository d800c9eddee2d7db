#include "core/analysis/cache_index.h"

#include <numeric>

namespace workset {
namespace {

void extendEnds(std::vector<Tokens>& ends, const CacheRequest& request)
{
    for (const CachePart& part : std::span(request.parts).subspan(ends.size()))
        ends.push_back((ends.empty() ? 0 : ends.back()) + part.tokens);
}

/// A part that ends just there does not count, because a span may now continue it.
size_t partsBefore(const CacheRequest& request, size_t slot)
{
    return size_t(std::ranges::lower_bound(request.parts, slot, {}, &CachePart::slotEnd) - request.parts.begin());
}

} // namespace

void PrefixChain::append(const CacheRequest& request, std::span<const CachePart> parts)
{
    quint64 hash = m_size == 0 ? digestOf(request.scope.toUtf8()).low : (*this)[m_size - 1].hash;
    for (const CachePart& part : parts) {
        hash = hashThrough(request, part, hash);
        if (m_size++ % chunkSize == 0)
            m_chunks.emplaceBack().reserve(chunkSize);
        m_chunks.last().append({hash, part.content});
    }
}

void PrefixChain::truncate(size_t size)
{
    m_size = std::min(m_size, size);
    m_chunks.resize(qsizetype((m_size + chunkSize - 1) / chunkSize));
    if (m_size % chunkSize != 0)
        m_chunks.last().resize(qsizetype(m_size % chunkSize));
}

CacheIndex CacheIndex::of(const CacheRequest& request)
{
    CacheIndex index;
    index.chain.append(request, request.parts);
    extendEnds(index.ends, request);
    for (int part = 0; part < std::ssize(request.parts); ++part) {
        if (request.parts[size_t(part)].mark)
            index.marked.push_back(part);
    }
    return index;
}

void CarriedRequest::moveTo(CacheRequestBuilder& builder, const Trace& trace, const Call& call,
                            std::span<const Slot> window, std::span<const Tokens> sizes, Unchanged unchanged)
{
    std::vector<CachePart>& parts = m_request.parts;
    for (const int part : m_index.marked)
        parts[size_t(part)].mark.reset();
    const size_t kept = partsBefore(m_request, unchanged.blocks);
    const size_t sized = std::min(kept, partsBefore(m_request, unchanged.sizes));
    parts.erase(parts.begin() + qsizetype(kept), parts.end());
    for (size_t i = sized; i < kept; ++i) {
        const size_t first = i > 0 ? parts[i - 1].slotEnd : 0;
        const std::span<const Tokens> own = sizes.subspan(first, parts[i].slotEnd - first);
        parts[i].tokens = std::accumulate(own.begin(), own.end(), Tokens(0));
    }

    const auto terms = [&] { return std::tuple(m_request.scope, m_request.systemSettings, m_request.messageSettings); };
    const auto earlierTerms = terms();
    m_index.marked = builder.complete(m_request, trace, call, window, sizes);
    m_index.chain.truncate(terms() == earlierTerms ? kept : 0);
    m_index.chain.append(m_request, std::span(parts).subspan(m_index.chain.size()));
    m_index.ends.resize(sized);
    extendEnds(m_index.ends, m_request);
}

} // namespace workset
