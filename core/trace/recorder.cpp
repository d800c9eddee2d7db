#include "core/trace/recorder.h"

namespace workset {
namespace {

/// Cuts where the last bytes' rolling hash says so, about every 2 kB. Boundaries follow the content, so an edit
/// changes only the chunks around it and the rest are shared with earlier requests.
qsizetype chunkLength(QByteArrayView bytes)
{
    constexpr qsizetype least = 512;
    constexpr qsizetype most = 16'384;
    constexpr quint64 spread = 0x9E3779B97F4A7C15;
    const qsizetype end = std::min(bytes.size(), most);
    quint64 hash = 0;
    for (qsizetype i = least - 64; i < end; ++i) {
        hash = (hash << 1) + (quint64(uchar(bytes[i])) + 1) * spread;
        if (i >= least && hash >> 53 == 0)
            return i + 1;
    }
    return end;
}

template <class Row, class RowId>
RowId findOrAppend(Table<Row, RowId>& table, const Row& row)
{
    for (RowId id = table.lastId(); id; --id.value) {
        if (table[id] == row)
            return id;
    }
    return table.append(row);
}

} // namespace

Recorder::Recorder(TraceSource source)
{
    m_trace.source = source;
    m_trace.agents.append({.name = "main"});
    m_trace.branches.append({});
}

Recorder::Recorder(Trace trace) : m_trace(std::move(trace))
{
    for (BlockId id{0}; m_trace.blocks.contains(id); ++id.value)
        m_interned.insert(shared(m_trace.blocks[id].content).digest(), id);
    for (ChunkId id{0}; m_trace.wireChunks.contains(id); ++id.value)
        m_chunks.insert(m_trace.wireChunks[id].bytes.digest(), id);
}

BlockId Recorder::add(Block block)
{
    block.content = shared(block.content);
    return m_trace.blocks.append(std::move(block));
}

BlockId Recorder::intern(Block block)
{
    const Digest digest = block.content.digest();
    for (auto [it, end] = std::as_const(m_interned).equal_range(digest); it != end; ++it) {
        if (m_trace.blocks[*it] == block)
            return *it;
    }
    return *m_interned.insert(digest, add(std::move(block)));
}

DocumentId Recorder::intern(const Document& document)
{
    return findOrAppend(m_trace.documents, document);
}

ListingId Recorder::intern(const WorkspaceListing& listing)
{
    return findOrAppend(m_trace.listings, listing);
}

CallId Recorder::add(Call call, const std::vector<Slot>& window, const QByteArray& wireBytes)
{
    if (call.parent != m_trace.calls.lastId() || !m_lastWindow) {
        m_lastWindow = std::make_shared<const std::vector<Slot>>(call.parent ? m_trace.windowOf(call.parent)
                                                                             : std::vector<Slot>());
    }
    call.window = Delta<Slot>::between(call.parent, *m_lastWindow, window);
    m_lastWindow = std::make_shared<const std::vector<Slot>>(window);
    const bool sharesBytes = call.parent && !wireBytes.isEmpty();
    call.wire = Delta<ChunkRun>::between(
        call.parent, sharesBytes ? m_trace.wireRunsOf(call.parent) : std::vector<ChunkRun>(), chunk(wireBytes));
    for (Decision& decision : call.decisions)
        decision.detail = shared(decision.detail);
    return m_trace.calls.append(std::move(call));
}

EventId Recorder::add(Event event)
{
    event.afterCall = m_trace.calls.lastId();
    event.afterEntry = m_trace.history.lastId();
    return m_trace.events.append(std::move(event));
}

MaterialId Recorder::materialFor(BlockId block, AgentId agent)
{
    if (const MaterialId known = m_trace.materialOf(block))
        return known;
    return m_trace.materials.append(
        {.key = materialKey(m_trace.materials.size() + 1),
         .block = block,
         .source = sourceNameOf(m_trace.blocks[block]),
         .time = m_trace.calls.empty() ? std::nullopt : m_trace.calls[m_trace.calls.lastId()].times.ended,
         .agent = agent});
}

void Recorder::set(const Bookmark& bookmark)
{
    for (BookmarkId id{0}; m_trace.bookmarks.contains(id); ++id.value) {
        if (m_trace.bookmarks[id].path == bookmark.path && m_trace.bookmarks[id].line == bookmark.line) {
            m_trace.bookmarks.edit(id) = bookmark;
            return;
        }
    }
    m_trace.bookmarks.append(bookmark);
}

Content Recorder::shared(const Content& content)
{
    const auto known = m_contents.constFind(content.digest());
    return known != m_contents.cend() ? *known : *m_contents.insert(content.digest(), content);
}

std::vector<ChunkRun> Recorder::chunk(const QByteArray& bytes)
{
    std::vector<ChunkRun> runs;
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const qsizetype length = chunkLength(rest);
        const Content piece = Content::opaque(rest.first(length).toByteArray(), {});
        rest = rest.sliced(length);
        ChunkId& id = m_chunks[piece.digest()];
        if (!id)
            id = m_trace.wireChunks.append({piece});
        if (!runs.empty() && runs.back().first.value + runs.back().count == id.value)
            ++runs.back().count;
        else
            runs.push_back({id, 1});
    }
    return runs;
}

} // namespace workset
