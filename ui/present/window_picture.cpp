#include "ui/present/window_picture.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/panels/cache_verdict.h"
#include "ui/panels/wording.h"

#include <QSet>

namespace workset {
namespace {

std::vector<PicturedBlock> picturedBlocks(const Snapshot& snapshot, CallId call)
{
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    std::vector<PicturedBlock> blocks;
    QSet<quint64> taken;
    Tokens start = 0;
    for (size_t i = 0; i < window.size(); start += sizes[i++]) {
        const Block& block = snapshot.trace.blocks[window[i].block];
        quint64 key = block.content.digest().low;
        while (taken.contains(key))
            ++key;
        taken.insert(key);
        blocks.push_back({window[i].block, block.kind, key, {}, start, sizes[i]});
    }
    if (const Tokens framing = snapshot.figures[call].unattributed; framing > 0)
        blocks.push_back({{}, BlockKind::Unlogged, 0, Tr::tr("The provider's own framing"), start, framing});
    return blocks;
}

QSet<BlockId> idsOf(const std::vector<PicturedBlock>& blocks)
{
    QSet<BlockId> ids{BlockId()};
    for (const PicturedBlock& each : blocks)
        ids.insert(each.block);
    return ids;
}

/// In steps, so that the scale holds still while a window grows.
Tokens roundedUp(Tokens tokens)
{
    for (Tokens unit = 10;; unit *= 10) {
        for (const Tokens step : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
            if (step * unit >= tokens)
                return step * unit;
        }
    }
}

QString describeCacheSplit(const Snapshot& snapshot, CallId call, const WindowPicture& picture)
{
    const CallFigures& figures = snapshot.figures[call];
    if (picture.read == 0 && picture.written == 0 && !picture.broke)
        return cacheVerdictOn(snapshot, call).text;
    const QString text = picture.broke      ? Tr::tr("Cache broke here: %1 read, %2 written (%3)")
                         : picture.read > 0 ? Tr::tr("Cache prefix ends: %1 read, %2 written (%3)")
                                            : Tr::tr("Cache is cold: %1 read, %2 written (%3)");
    return text.arg(formatCount(picture.read), formatCount(picture.written), nameOf(figures.cacheBasis));
}

} // namespace

QString stageTitleOf(const Block& block)
{
    return oneLine(rowTitleOf(block), 200);
}

WindowPicture pictureOf(const Snapshot& snapshot, std::span<const CallId> calls, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    const Call& made = snapshot.trace.calls[call];
    const CallId earlier = made.role == CallRole::Side ? CallId() : figures.predecessor;
    WindowPicture picture{picturedBlocks(snapshot, call)};
    if (earlier)
        picture.departed = picturedBlocks(snapshot, earlier);
    const QSet<BlockId> before = idsOf(picture.departed);
    const QSet<BlockId> now = idsOf(picture.blocks);
    std::erase_if(picture.departed, [&](const PicturedBlock& each) { return now.contains(each.block); });
    int entered = 0;
    for (PicturedBlock& each : picture.blocks) {
        each.isNew = !before.contains(each.block);
        entered += each.isNew ? 1 : 0;
    }
    if (entered > 0)
        picture.enteredText = Tr::tr("%Ln block(s) came in", nullptr, entered);
    if (!picture.departed.empty())
        picture.departedText = Tr::tr("%Ln block(s) went out", nullptr, int(picture.departed.size()));

    constexpr Tokens mostShrinking = 6;
    Tokens own = figures.window;
    for (const std::vector<PicturedBlock>* row : {&picture.blocks, &picture.departed})
        own = row->empty() ? own : std::max(own, row->back().start + row->back().tokens);
    Tokens peak = own;
    for (const CallId other : calls)
        peak = std::max(peak, snapshot.figures[other].window);
    picture.scale = roundedUp(peak <= mostShrinking * own ? peak : own);
    constexpr Tokens mostLabels = 256;
    for (PicturedBlock& each : picture.blocks) {
        if (each.block && each.tokens >= picture.scale / mostLabels)
            each.title = stageTitleOf(snapshot.trace.blocks[each.block]);
    }
    picture.limit = snapshot.profileOf(call).window;

    if (made.status == CallStatus::Ok || made.status == CallStatus::Preview) {
        picture.read = figures.usage.cacheRead.value_or(0);
        picture.written = figures.usage.cacheWrite.value_or(0);
        picture.broke = figures.cacheBreak.has_value();
    }
    picture.cacheText = describeCacheSplit(snapshot, call, picture);
    return picture;
}

} // namespace workset
