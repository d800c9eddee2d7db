#include "core/lab/replay/volatile_lines.h"

#include "core/analysis/divergence.h"
#include "core/base/text.h"

namespace workset {
namespace {

bool isPromptText(const Block& block)
{
    using enum BlockKind;
    return block.content.type() == ContentType::Text && !block.answersToolCall() &&
           (block.kind == System || block.kind == Instructions || block.kind == Preload || block.kind == User);
}

QByteArrayList linesOnlyIn(const Block& block, const Block& other)
{
    const QList<QByteArrayView> otherLines = splitLines(other.content.bytes());
    const QSet<QByteArrayView> known(otherLines.begin(), otherLines.end());
    QByteArrayList lines;
    for (const QByteArrayView line : splitLines(block.content.bytes())) {
        if (!known.contains(line) && !line.trimmed().isEmpty())
            lines.append(line.toByteArray());
    }
    return lines;
}

class VolatileSearch {
public:
    explicit VolatileSearch(const Trace& trace) : m_trace(trace) {}

    void compare(CallId call, const Divergence& at)
    {
        constexpr qsizetype mostLines = 12;
        const Block& before = m_trace.blocks[at.before];
        const Block& after = m_trace.blocks[at.after];
        if (before.kind != after.kind || !isPromptText(before) || !isPromptText(after))
            return;
        const QByteArrayList gone = linesOnlyIn(before, after);
        const QByteArrayList come = linesOnlyIn(after, before);
        // Text that has nothing in common with what stood there is another text, unless only a time or the like
        // differs.
        const bool keepsLines = gone.size() < linesOnlyIn(before, {}).size();
        if (std::max(gone.size(), come.size()) > mostLines || (!keepsLines && lookOf(m_trace, at) == SpanLook::Other) ||
            (after.kind == BlockKind::User && (!keepsLines || m_trace.calls[call].opensConversation)))
            return;
        m_blocks << at.before << at.after;
        if (gone.size() != come.size())
            return note(call, after, gone, come);
        for (qsizetype i = 0; i < gone.size(); ++i)
            note(call, after, {gone[i]}, {come[i]});
    }

    std::vector<VolatileLine> finish() &&
    {
        // A line that changes late must leave the earlier versions of its block too.
        for (VolatileLine& line : m_lines)
            line.blocks = m_blocks;
        return std::move(m_lines);
    }

private:
    void note(CallId call, const Block& block, const QByteArrayList& gone, const QByteArrayList& come)
    {
        constexpr qsizetype shown = 100;
        const QByteArrayList all = gone + come;
        const QSet<QByteArray> readings(all.begin(), all.end());
        auto line = std::ranges::find_if(m_lines, [&](const auto& one) { return one.readings.intersects(readings); });
        if (line == m_lines.end()) {
            line = m_lines.insert(line, {oneLine(titleOf(block), 40), oneLine(gone.join(' '), shown),
                                         oneLine(come.join(' '), shown), call});
        }
        ++line->changes;
        line->readings += readings;
    }

    const Trace& m_trace;
    std::vector<VolatileLine> m_lines;
    QSet<BlockId> m_blocks;
};

} // namespace

std::vector<VolatileLine> findVolatileLines(const Trace& trace)
{
    // Past a block that came or went, everything is out of step.
    constexpr int mostChanges = 16;
    VolatileSearch search(trace);
    for (const CallId id : successfulCalls(trace)) {
        const Call& call = trace.calls[id];
        if (!call.parent || call.role == CallRole::Side || trace.calls[call.parent].agent != call.agent)
            continue;
        const std::vector<Slot> before = trace.windowOf(call.parent);
        const std::vector<Slot> after = trace.windowOf(id);
        std::optional<Divergence> at = findDivergence(trace, before, after);
        for (int seen = 0; at && at->after && seen < mostChanges; ++seen) {
            if (call.followsCompaction && after[size_t(at->slot)].role != Role::System)
                break;
            const Divergence past = *at;
            search.compare(id, past);
            at = findDivergence(trace, before, after, &past);
        }
    }
    return std::move(search).finish();
}

std::optional<VolatileLine> linesHolding(const Trace& trace, const QString& text)
{
    const QByteArray wanted = text.toUtf8();
    VolatileLine found;
    for (BlockId id{0}; trace.blocks.contains(id) && !text.trimmed().isEmpty(); ++id.value) {
        const Block& block = trace.blocks[id];
        const bool isSaid = block.kind == BlockKind::User && countLines(block.content.bytes()) == 1;
        if (!isPromptText(block) || isSaid || !block.content.bytes().contains(wanted))
            continue;
        for (const QByteArrayView line : splitLines(block.content.bytes())) {
            if (line.contains(wanted)) {
                found.readings.insert(line.toByteArray());
                found.blocks.insert(id);
            }
        }
    }
    return found.blocks.isEmpty() ? std::nullopt : std::optional(found);
}

const LineMover::Split& LineMover::splitOf(BlockId id)
{
    if (const auto known = m_splits.constFind(id); known != m_splits.cend())
        return *known;
    QSet<QByteArray> readings;
    for (const VolatileLine& line : m_lines) {
        if (line.blocks.contains(id))
            readings += line.readings;
    }
    Split split{id};
    Block block = m_draft.trace().blocks[id];
    QByteArrayList kept;
    for (const QByteArray& line : readings.isEmpty() ? QByteArrayList() : block.content.bytes().split('\n')) {
        if (readings.contains(line))
            split.moved += line + '\n';
        else
            kept.append(line);
    }
    if (!split.moved.isEmpty()) {
        // A recording's label quotes the text, and would keep equal blocks apart.
        if (block.origin.label.startsWith("System: ") || block.origin.label.startsWith("Reminder: "))
            block.origin.label = block.origin.label.section(u' ', 0, 0) + u' ' + oneLine(kept.join(' '), 60);
        block.content = Content::text(kept.join('\n'));
        split.rest = block.content.bytes().trimmed().isEmpty() ? BlockId() : m_draft.recorder().intern(block);
    }
    return *m_splits.insert(id, split);
}

void LineMover::apply(CallId id, const Meter& meter, DraftWindow& window)
{
    const Trace& trace = m_draft.trace();
    if (m_lines.empty() || window.places.empty())
        return;

    QByteArray moved;
    Block first;
    // What ends the request is where it should be.
    for (size_t i = window.places.size() - 1; i-- > 0;) {
        DraftWindow::Place& place = window.places[i];
        const Split split = splitOf(place.slot.block);
        if (split.moved.isEmpty())
            continue;
        first = trace.blocks[place.slot.block];
        moved.prepend(split.moved);
        if (split.rest) {
            place.tokens += meter.of(trace.blocks[split.rest]) - meter.of(first);
            place.slot.block = split.rest;
        } else {
            window.erase(i);
        }
    }

    const BlockId latest = m_appended.carryInto(trace, id, window);
    const Content text = Content::text(moved);
    if (moved.isEmpty() || (latest && trace.blocks[latest].content == text))
        return;
    const Block line{.kind = first.kind == BlockKind::User ? BlockKind::System : first.kind,
                     .content = text,
                     .origin = {.label = oneLine(moved, 60)},
                     .why = {Rule::MovedLine, {oneLine(titleOf(first), 40)}}};
    m_appended.append(trace, id, m_draft.recorder().add(line), meter.of(line), window);
}

} // namespace workset
