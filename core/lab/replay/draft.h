#pragma once

#include "core/lab/named_run.h"
#include "core/trace/recorder.h"

// Changing the requests of a finished trace, to make another trace of them.
namespace workset {

/// A request that is being changed. Marks and message boundaries stay right as blocks come and go.
struct DraftWindow {
    struct Place {
        Slot slot;
        /// Without the framing that its place adds.
        Tokens tokens = 0;
        std::optional<CacheMark> mark;
    };

    static DraftWindow of(const Snapshot& snapshot, CallId call);

    void erase(size_t index);
    /// The new block takes over the mark of the one that it follows.
    void insertAfter(size_t index, Place place);
    /// The new block joins the message of the one that it precedes.
    void insertBefore(size_t index, BlockId block, Tokens tokens);

    /// The last block of the part that this one is in.
    size_t endOfPart(size_t index) const;
    std::vector<Slot> blocks() const;
    std::vector<PlacedMark> marks() const;
    std::vector<Tokens> sizes(const Trace& trace, const Meter& meter) const;

    std::vector<Place> places;
    /// See `CallFigures::unattributed`.
    Tokens unattributed = 0;
};

/// A copy of a trace whose calls are put in again one by one, changed, as calls that nobody sent.
class DraftTrace {
public:
    explicit DraftTrace(Snapshot original) : m_original(std::move(original)), m_recorder(m_original.trace) {}

    const Snapshot& original() const { return m_original; }
    /// For new blocks, materials and documents. The original's ids hold until `finish`.
    Recorder& recorder() { return m_recorder; }
    const Trace& trace() const { return m_recorder.trace(); }

    /// Stands for the original's next call. What was reported for that gives only the sizes.
    void put(Call call, const DraftWindow& window, const Meter& meter);
    Trace finish(const std::vector<Reason>& warnings) const;

private:
    Snapshot m_original;
    Recorder m_recorder;
    Table<Call, CallId> m_calls;
    /// For each new block, the newest of the original's in the request that first held it.
    QHash<BlockId, BlockId> m_follows;
};

} // namespace workset
