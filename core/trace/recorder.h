#pragma once

#include "core/trace/trace.h"

#include <QHash>

namespace workset {

/// Appends to a trace, storing each content once. A value, so a copy can try something out and be thrown away.
class Recorder {
public:
    /// A new trace with its main agent and first branch.
    explicit Recorder(TraceSource source = TraceSource::Run);
    explicit Recorder(Trace trace);

    const Trace& trace() const { return m_trace; }

    /// A new occurrence.
    BlockId add(Block block);
    /// The id of an equal block interned before, else a new one: for blocks that are rebuilt for every request.
    BlockId intern(Block block);
    DocumentId intern(const Document& document);
    ListingId intern(const WorkspaceListing& listing);
    /// Fills in `call.window` and `call.wire`.
    CallId add(Call call, const std::vector<Slot>& window, const QByteArray& wireBytes = {});
    AgentId add(Agent agent) { return m_trace.agents.append(std::move(agent)); }
    BranchId add(Branch branch) { return m_trace.branches.append(branch); }
    EntryId add(Entry entry) { return m_trace.history.append(std::move(entry)); }
    /// Fills in `afterCall` and `afterEntry`.
    EventId add(Event event);
    /// The block's material, made if it has none.
    MaterialId materialFor(BlockId block, AgentId agent = mainAgent);
    Material& edit(MaterialId material) { return m_trace.materials.edit(material); }
    /// Replaces the bookmark on the same line, if there is one.
    void set(const Bookmark& bookmark);

private:
    Content shared(const Content& content);
    std::vector<ChunkRun> chunk(const QByteArray& bytes);

    Trace m_trace;
    QHash<Digest, Content> m_contents;
    QMultiHash<Digest, BlockId> m_interned;
    QHash<Digest, ChunkId> m_chunks;
    /// Of the newest call, which the next one most often continues.
    std::shared_ptr<const std::vector<Slot>> m_lastWindow;
};

} // namespace workset
