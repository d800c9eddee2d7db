#include "core/base/tr.h"
#include "ui/panels/wording.h"
#include "ui/present/sheet.h"
#include "ui/present/window_picture.h"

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
    const Trace& trace = subject.snapshot.trace;
    if (way == Badge::Plus)
        return describe(trace.blocks[block].why);
    const Call& call = trace.calls[subject.call];
    const auto decision = std::ranges::find(call.decisions, block, &Decision::block);
    return decision != call.decisions.end() ? describe(decision->why)
           : call.followsCompaction         ? describe({Rule::LeftByCompaction})
                                            : Tr::tr("no longer sent");
}

/// Three or more of a kind become one row. The block that was picked keeps its own.
void addMoves(std::vector<Move>& moves, const StageSubject& subject, const std::vector<PicturedBlock>& blocks,
              Badge way)
{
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
        if (subject.isBlockChosen && each.block && each.block == subject.block)
            add(each, each.title, each.tokens, true);
        else if (way == Badge::Minus || each.isNew)
            byKind[each.kind].push_back(&each);
    }
    for (const auto& [kind, alike] : byKind) {
        Tokens sum = 0;
        for (const PicturedBlock* each : alike) {
            sum += each->tokens;
            if (alike.size() < 3)
                add(*each, each->title, each->tokens, false);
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

Sheet movesSheet(const StageSubject& subject)
{
    const WindowPicture picture = pictureOf(subject.snapshot, {}, subject.call);
    std::vector<Move> moves;
    addMoves(moves, subject, picture.blocks, Badge::Plus);
    addMoves(moves, subject, picture.departed, Badge::Minus);
    // There may be room for only a few.
    std::ranges::stable_sort(moves, std::greater(),
                             [](const Move& move) { return std::pair(move.row.isCurrent, move.tokens); });

    Sheet sheet{.heading = Tr::tr("In and out"),
                .note = tokensNote(subject.snapshot.figures[subject.call].sizeBasis),
                .lead = describeSwitch(subject.snapshot, subject.call),
                .leadInk = &Theme::accent};
    for (Move& move : moves)
        sheet.rows.push_back(std::move(move.row));
    if (moves.empty())
        sheet.body = Tr::tr("The window is the same as in the call before.");
    return sheet;
}

} // namespace workset
