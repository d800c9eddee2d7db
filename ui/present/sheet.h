#pragma once

#include "core/analysis/figures.h"
#include "ui/kit/window_bar.h"
#include "ui/lessons/large_type.h"
#include "ui/present/window_picture.h"
#include "ui/viewer/text_document.h"

#include <span>
#include <stop_token>

// What a panel of the window says, cut down to what a room can read. Sheets are made off the GUI thread.
namespace workset {

/// The keys are those of the panels.
enum class SheetTopic : quint8 { Reply, Block, Cache, Offloaded, Subagents, Map, Tokens, Workspace, Findings, Moves };
constexpr auto keysOf(SheetTopic)
{
    return keyList("reply", "block", "cache", "offloaded", "subagents", "map", "tokens", "workspace", "findings",
                   "workingSet");
}

/// It takes time that grows with the run.
bool walksTheRun(SheetTopic topic);

/// More than any screen has room for.
constexpr size_t mostSheetRows = 48;

struct SheetRow {
    std::optional<Badge> badge;
    std::optional<BlockKind> kind;
    QString title;
    /// Shown if there is room.
    QString detail;
    QString value;
    /// The length of a bar, from 0 to 1.
    std::optional<double> share;
    /// In place of that bar, a call's window.
    std::optional<WindowBar> window;
    bool isCurrent = false;
    bool isIndented = false;
    /// Its title is code.
    bool isCode = false;
};

struct Sheet {
    QString heading;
    /// The unit and the basis of its figures.
    QString note;
    /// The one thing to take away.
    QString lead;
    QColor Theme::*leadInk = &Theme::text;
    QString body;
    std::vector<SheetRow> rows;
    /// How many more rows there would be.
    size_t unlisted = 0;
    /// The tokens that a row's `window` has room for.
    Tokens scale = 1;
    BlockId outlined;
    /// The rows run in time, so those around the current one are shown and the rest go unmentioned.
    bool scrolls = false;
    std::optional<TextDocument> document;

    /// The row is made only if there may be room for it.
    void addRow(const std::function<SheetRow()>& make);
    /// All of it, for those who cannot see it.
    QString plain() const;
};

/// What is being looked at.
struct StageSubject {
    Snapshot snapshot;
    /// Those of the branch.
    std::vector<CallId> calls;
    CallId call;
    BlockId block;
    FileSpan marked;
    /// The block was picked by the user or a lesson.
    bool isBlockChosen = false;
    std::optional<size_t> fileCount;

    std::span<const CallId> callsSoFar() const { return {calls.begin(), std::ranges::upper_bound(calls, call)}; }
    BlockId chosenBlock() const { return isBlockChosen ? block : BlockId(); }
    bool isPreview() const { return snapshot.trace.calls[call].status == CallStatus::Preview; }
};

Sheet sheetOn(SheetTopic topic, const StageSubject& subject, const std::stop_token& stop);

// About the one call.
Sheet movesSheet(const StageSubject& subject, const WindowPicture& picture);
Sheet replySheet(const StageSubject& subject);
Sheet blockSheet(const StageSubject& subject);
Sheet cacheSheet(const StageSubject& subject);
Sheet tokensSheet(const StageSubject& subject);
Sheet workspaceSheet(const StageSubject& subject);
// About the run.
Sheet mapSheet(const StageSubject& subject);
Sheet offloadedSheet(const StageSubject& subject);
Sheet subagentsSheet(const StageSubject& subject);
Sheet findingsSheet(const StageSubject& subject, const std::stop_token& stop);

/// "tokens, counted"
QString tokensNote(Basis basis);
/// A row with a bar that shows `count` out of `whole`.
SheetRow barRow(const QString& title, qint64 count, qint64 whole, std::optional<BlockKind> kind = {});

} // namespace workset
