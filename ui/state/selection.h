#pragma once

#include "core/agent/runner.h"
#include "core/analysis/answer.h"
#include "core/analysis/ledger.h"
#include "ui/kit/latest_job.h"

#include <QSet>

namespace workset {

/// Sums over the whole branch, which take too long for the GUI thread on a large trace.
struct Overview {
    /// What they were computed from; it may lag behind the selection's.
    Snapshot snapshot;
    std::optional<Answer> answer;
    /// The main agent's first.
    std::vector<MaterialUse> materials;
};

/// The one owner of what is being looked at. Panels read it, change it and hear from it; they never call each other.
class Selection : public QObject {
    Q_OBJECT
public:
    Selection();

    const RunState& run() const { return m_run; }
    const Snapshot& snapshot() const { return m_run.snapshot; }
    const Trace& trace() const { return m_run.snapshot.trace; }
    const Overview& overview() const { return m_overview; }
    /// The branch's calls, with the preview if there is one.
    const std::vector<CallId>& calls() const { return m_calls; }
    std::span<const CallId> callsUpToSelected() const;
    /// The workspace's files as the selected call knew them, else as they are now.
    const std::vector<FileEntry>& files() const;

    /// The folder or the demo that the run is in.
    QString sourceName() const;

    CallId call() const { return m_call; }
    bool isPreview() const { return m_call && trace().calls[m_call].status == CallStatus::Preview; }
    /// "call 6", or "next request".
    QString callName() const;
    const std::vector<Slot>& window() const { return m_window; }
    const std::vector<Tokens>& sizes() const { return m_sizes; }

    /// The block in the viewer, unless a file is being browsed. It stays while the calls are stepped through.
    BlockId block() const { return m_file ? BlockId() : m_block; }
    /// Until the user picks a block, the viewer shows each call's most telling one.
    bool isFocusAutomatic() const { return m_focusIsAutomatic; }
    /// Lines to mark in the block: those of a file, or without a path the block's own.
    const FileSpan& marked() const { return m_marked; }
    /// The file and line at the viewer's cursor, and that line's text.
    const std::optional<Bookmark>& cursor() const { return m_cursor; }
    void setCursor(std::optional<Bookmark> cursor) { m_cursor = std::move(cursor); }
    /// A file that is looked at without being admitted.
    const std::optional<FileSpan>& file() const { return m_file; }
    /// The blocks that hold the text being searched for, while there is a search.
    const std::optional<QSet<BlockId>>& sightings() const { return m_sightings; }

    void setRun(const RunState& run);
    void selectCall(CallId call);
    void stepCall(int by);
    void selectBlock(CallId call, BlockId block, const FileSpan& marked = {});
    /// Browses the file, or without a workspace shows a block that had those lines.
    void openPlace(const FileSpan& place);
    void setSightings(std::optional<QSet<BlockId>> blocks);

signals:
    /// Followed by `callChanged`, since any call's figures may be new.
    void runChanged();
    void callChanged();
    void focusChanged();
    void overviewChanged();
    void sightingsChanged();

private:
    void showCall(CallId call);
    void focusAutomatically();
    BlockId blockShowing(const FileSpan& place, CallId call) const;

    RunState m_run;
    Overview m_overview;
    LatestJob<Overview> m_overviewJob;
    std::vector<CallId> m_calls;
    CallId m_call;
    std::vector<Slot> m_window;
    std::vector<Tokens> m_sizes;
    BlockId m_block;
    FileSpan m_marked;
    std::optional<FileSpan> m_file;
    std::optional<Bookmark> m_cursor;
    std::optional<QSet<BlockId>> m_sightings;
    bool m_focusIsAutomatic = true;
};

} // namespace workset
