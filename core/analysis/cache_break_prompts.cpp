#include "core/analysis/cache_break.h"

#include <QSet>

#include <algorithm>

namespace workset {
namespace {

/// Agents with different jobs often share their tools, so those count only where there is no system prompt.
QByteArray promptTextOf(const Trace& trace, std::span<const Slot> head)
{
    QByteArray tools;
    QByteArray prompt;
    for (const Slot& slot : head) {
        const Block& block = trace.blocks[slot.block];
        (block.kind == BlockKind::Tools ? tools : prompt).append(block.content.bytes()).append('\n');
    }
    return prompt.isEmpty() ? tools : prompt;
}

qsizetype bytesAtEqualEnds(const QByteArray& one, const QByteArray& other)
{
    const qsizetype start = std::ranges::mismatch(one, other).in1 - one.begin();
    return start +
           (std::mismatch(one.rbegin(), one.rend() - start, other.rbegin(), other.rend() - start).first - one.rbegin());
}

qsizetype bytesInEqualLines(const QByteArray& one, const QByteArray& other)
{
    const QByteArrayList lines = one.split('\n');
    QSet<QByteArray> unmatched(lines.begin(), lines.end());
    qsizetype bytes = 0;
    for (const QByteArray& line : other.split('\n'))
        bytes += unmatched.remove(line) ? line.size() : 0;
    return bytes;
}

} // namespace

bool areVersionsOfOnePrompt(const Trace& trace, std::span<const Slot> one, std::span<const Slot> other)
{
    const QByteArray before = promptTextOf(trace, one);
    const QByteArray after = promptTextOf(trace, other);
    const qsizetype half = std::max(before.size(), after.size()) / 2;
    return bytesAtEqualEnds(before, after) > half || bytesInEqualLines(before, after) > half;
}

} // namespace workset
