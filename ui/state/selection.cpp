#include "ui/state/selection.h"

#include "core/base/tr.h"

#include <QSet>

#include <ranges>

namespace workset {
namespace {

bool hasPreview(const Trace& trace)
{
    return !trace.calls.empty() && trace.calls[trace.calls.lastId()].status == CallStatus::Preview;
}

/// The whole of a log may number its calls otherwise than its start did, since subagents' calls come between them.
CallId counterpartOf(const Trace& start, CallId id, const Trace& whole)
{
    const Call& call = start.calls[id];
    const auto isAlike = [&](CallId other) {
        return whole.calls[other].times.started == call.times.started && whole.calls[other].role == call.role;
    };
    while (whole.calls.contains(id) && !isAlike(id))
        ++id.value;
    return whole.calls.contains(id) ? id : CallId();
}

BlockId blockLike(const Block& block, const Trace& trace, const std::vector<Slot>& window)
{
    const auto like = std::ranges::find_if(window, [&](const Slot& slot) {
        return trace.blocks[slot.block].kind == block.kind && trace.blocks[slot.block].content == block.content;
    });
    return like == window.end() ? BlockId() : like->block;
}

} // namespace

Selection::Selection()
    : m_overviewJob([this](const Overview& overview) {
          m_overview = overview;
          emit overviewChanged();
          focusAutomatically();
      })
{}

std::span<const CallId> Selection::callsUpToSelected() const
{
    return {m_calls.begin(), std::ranges::upper_bound(m_calls, m_call)};
}

const std::vector<FileEntry>& Selection::files() const
{
    static const std::vector<FileEntry> none;
    if (m_call && trace().calls[m_call].listing)
        return trace().listings[trace().calls[m_call].listing].files;
    return m_run.workspace ? m_run.workspace->files() : none;
}

QString Selection::sourceName() const
{
    if (m_run.workspace)
        return m_run.workspace->source();
    return trace().listings.empty() ? QString() : trace().listings[trace().listings.lastId()].source;
}

QString Selection::callName() const
{
    return isPreview() ? Tr::tr("next request") : Tr::tr("call %1").arg(numberOf(m_call));
}

void Selection::setRun(const RunState& run)
{
    const RunState before = std::exchange(m_run, run);
    const bool isSameRun = before.generation == run.generation;
    const bool wasAtEnd = m_calls.empty() || m_call == m_calls.back();
    m_calls = trace().callsOf(run.branch);
    const Trace& earlier = before.snapshot.trace;
    const bool completesLog = before.isPartial && !isSameRun && before.tracePath == run.tracePath;
    const BlockId picked = m_focusIsAutomatic ? BlockId() : m_block;
    const CallId followed =
        completesLog && m_call && (picked || !wasAtEnd) ? counterpartOf(earlier, m_call, trace()) : CallId();

    // Ids from a preview are given out again by the next one.
    const bool blockRemains =
        isSameRun && trace().blocks.contains(m_block) && trace().blocks[m_block] == earlier.blocks[m_block];
    if (!blockRemains) {
        m_block = {};
        m_focusIsAutomatic = true;
    }
    if (!isSameRun) {
        m_file.reset();
        m_overview = {};
    }
    // A preview that the user has just changed is what they want to see.
    const bool previewChanged =
        hasPreview(trace()) && (!hasPreview(earlier) || earlier.calls[earlier.calls.lastId()].window !=
                                                            trace().calls[trace().calls.lastId()].window);
    const bool staysPut = isSameRun && before.branch == run.branch && !wasAtEnd &&
                          std::ranges::binary_search(m_calls, m_call) && !(previewChanged && !before.isMoving) &&
                          !(run.isMoving && !before.isMoving);
    if (std::ranges::binary_search(m_calls, followed))
        m_call = followed;
    else if (!staysPut)
        m_call = m_calls.empty() ? CallId() : m_calls.back();
    m_window = m_call ? trace().windowOf(m_call) : std::vector<Slot>();
    m_sizes = m_call ? snapshot().sizesOf(m_call) : std::vector<Tokens>();
    if (picked && followed) {
        m_block = blockLike(earlier.blocks[picked], trace(), m_window);
        m_focusIsAutomatic = !m_block;
    }

    m_overviewJob.start([snapshot = snapshot(), calls = m_calls](const std::stop_token&) {
        std::vector<MaterialUse> materials = materialUses(snapshot, calls);
        std::ranges::stable_sort(materials, {},
                                 [&](const MaterialUse& use) { return snapshot.trace.calls[use.leftAt].agent; });
        return Overview{snapshot, answerOf(snapshot.trace, calls), std::move(materials)};
    });
    emit runChanged();
    if (!isSameRun)
        emit overviewChanged();
    emit callChanged();
    focusAutomatically();
    emit focusChanged();
    if (!isSameRun)
        holdResultsForPaint();
}

void Selection::selectCall(CallId call)
{
    showCall(call);
    focusAutomatically();
}

void Selection::stepCall(int by)
{
    if (!m_calls.empty())
        selectCall(
            m_calls[size_t(std::clamp<qint64>(std::ssize(callsUpToSelected()) - 1 + by, 0, std::ssize(m_calls) - 1))]);
}

void Selection::selectBlock(CallId call, BlockId block, const FileSpan& marked)
{
    if (!trace().blocks.contains(block))
        return;
    m_focusIsAutomatic = false;
    m_file.reset();
    m_block = block;
    m_marked = marked;
    showCall(call);
    emit focusChanged();
}

void Selection::openPlace(const FileSpan& place)
{
    if (!m_run.workspace) {
        for (const CallId call : m_calls | std::views::reverse) {
            if (const BlockId block = blockShowing(place, call))
                return selectBlock(call, block, place);
        }
    }
    m_focusIsAutomatic = false;
    m_file = place;
    emit focusChanged();
}

void Selection::setSightings(std::optional<QSet<BlockId>> blocks)
{
    m_sightings = std::move(blocks);
    emit sightingsChanged();
}

void Selection::showCall(CallId call)
{
    if (call == m_call || !std::ranges::binary_search(m_calls, call))
        return;
    m_call = call;
    m_window = trace().windowOf(call);
    m_sizes = snapshot().sizesOf(call);
    emit callChanged();
}

void Selection::focusAutomatically()
{
    if (!m_focusIsAutomatic)
        return;
    BlockId block;
    FileSpan marked;
    const CallId lastMade = isPreview() ? snapshot().figures[m_call].predecessor : m_call;
    if (m_overview.answer && m_overview.answer->call == lastMade && !m_overview.answer->citations.empty()) {
        marked = m_overview.answer->citations.front().place;
        block = blockShowing(marked, m_call);
    }
    for (auto slot = m_window.rbegin(); !block && slot != m_window.rend(); ++slot) {
        const Block& candidate = trace().blocks[slot->block];
        if ((isMaterial(candidate.kind) && candidate.content.type() == ContentType::Text) ||
            candidate.kind == BlockKind::System) {
            block = slot->block;
            marked = {};
        }
    }
    if (block != m_block || marked != m_marked) {
        m_block = block;
        m_marked = marked;
        emit focusChanged();
    }
}

/// Of the blocks that show the place, the one that shows the most around it.
BlockId Selection::blockShowing(const FileSpan& place, CallId call) const
{
    BlockId best;
    int mostLines = 0;
    for (const Slot& slot : trace().windowOf(call)) {
        for (const FileSpan& span : trace().blocks[slot.block].origin.files) {
            const bool covers =
                place.firstLine == 0 || (span.firstLine <= place.firstLine && place.firstLine <= span.lastLine);
            if (span.lineCount() > mostLines && covers && span.path == place.path) {
                best = slot.block;
                mostLines = span.lineCount();
            }
        }
    }
    return best;
}

} // namespace workset
