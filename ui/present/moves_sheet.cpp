#include "core/base/tr.h"
#include "ui/panels/wording.h"
#include "ui/panels/working_set_rows.h"
#include "ui/present/sheet.h"

#include <map>

namespace workset {
namespace {

struct Move {
    SheetRow row;
    Tokens tokens = 0;
};

QString nameOfSeveral(BlockKind kind, int count)
{
    switch (kind) {
    case BlockKind::Tools: return Tr::tr("%Ln tool definition(s)", nullptr, count);
    case BlockKind::Preload: return Tr::tr("%Ln preloaded block(s)", nullptr, count);
    case BlockKind::ToolCall: return Tr::tr("%Ln tool call(s)", nullptr, count);
    case BlockKind::Result: return Tr::tr("%Ln result(s)", nullptr, count);
    case BlockKind::Pointer: return Tr::tr("%Ln pointer(s)", nullptr, count);
    default: return Tr::tr("%Ln block(s): %1", nullptr, count).arg(nameOf(kind));
    }
}

QString whyMoved(const StageSubject& subject, BlockId block, Badge way)
{
    return way == Badge::Plus ? describe(subject.snapshot.trace.blocks[block].why)
                              : whyLeft(subject.snapshot, subject.call, block);
}

/// Three or more of a kind become one row. The block that was picked keeps its own, and so do those that are pinned.
void addMoves(std::vector<Move>& moves, const StageSubject& subject, const std::vector<PicturedBlock>& blocks,
              Badge way, const QSet<BlockId>& pinned)
{
    const auto titleFor = [&](const PicturedBlock& each) {
        const QString title = stageTitleOf(subject.snapshot.trace.blocks[each.block]);
        // First, because a long title is cut and the detail may have no room.
        return pinned.contains(each.block) ? QString(nameOf(WorkingSetRow::Change::Pinned) + " · " + title) : title;
    };
    const auto add = [&](const PicturedBlock& first, const QString& title, Tokens tokens, bool isCurrent) {
        const bool isCarried = way == Badge::Plus && !first.isNew;
        moves.push_back({{.badge = isCarried ? std::nullopt : std::optional(way),
                          .kind = first.kind,
                          .title = title,
                          .detail = whyMoved(subject, first.block, way),
                          .value = formatCount(tokens),
                          .isCurrent = isCurrent},
                         tokens});
    };
    std::map<BlockKind, std::vector<const PicturedBlock*>> byKind;
    for (const PicturedBlock& each : blocks) {
        const bool isPicked = each.block && each.block == subject.chosenBlock();
        if (isPicked || pinned.contains(each.block))
            add(each, titleFor(each), each.tokens, isPicked);
        else if (way == Badge::Minus || each.isNew)
            byKind[each.kind].push_back(&each);
    }
    for (const auto& [kind, alike] : byKind) {
        Tokens sum = 0;
        for (const PicturedBlock* each : alike) {
            sum += each->tokens;
            if (alike.size() < 3)
                add(*each, titleFor(*each), each->tokens, false);
        }
        if (alike.size() < 3)
            continue;
        add(*alike.front(), nameOfSeveral(kind, int(alike.size())), sum, false);
        QString& reason = moves.back().row.detail;
        if (std::ranges::any_of(alike, [&](const auto* each) { return whyMoved(subject, each->block, way) != reason; }))
            reason.clear();
    }
}

} // namespace

Sheet movesSheet(const StageSubject& subject, const WindowPicture& picture)
{
    std::vector<Move> moves;
    addMoves(moves, subject, picture.blocks, Badge::Plus, pinnedIn(subject.snapshot.trace, subject.call));
    addMoves(moves, subject, picture.departed, Badge::Minus, {});
    // There may be room for only a few.
    std::ranges::stable_sort(moves, std::greater(), [](const Move& move) {
        return std::tuple(move.row.isCurrent, move.row.badge.has_value(), move.tokens);
    });

    Sheet sheet{.heading = Tr::tr("In and out"),
                .note = tokensNote(subject.snapshot.figures[subject.call].sizeBasis),
                .lead = describeSwitch(subject.snapshot, subject.call),
                .leadInk = &Theme::accent};
    for (const Move& move : moves)
        sheet.addRow([&] { return move.row; });
    if (moves.empty() || (!moves.front().row.isCurrent && !moves.front().row.badge))
        sheet.body = Tr::tr("The window is the same as in the call before.");
    return sheet;
}

} // namespace workset
