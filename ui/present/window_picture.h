#pragma once

#include "core/analysis/figures.h"

#include <span>

namespace workset {

struct PicturedBlock {
    BlockId block;
    BlockKind kind = BlockKind::User;
    /// Follows from the content, so it is the same in another preview or another run.
    quint64 key = 0;
    /// Empty for a block that is too narrow for a label, or has departed.
    QString title;
    Tokens start = 0;
    Tokens tokens = 0;
    /// The agent's call before did not have it.
    bool isNew = false;

    bool operator==(const PicturedBlock& other) const { return key == other.key && tokens == other.tokens; }
};

/// One call's window, against that of the same agent's call before.
struct WindowPicture {
    std::vector<PicturedBlock> blocks;
    /// Where they stood in the call before.
    std::vector<PicturedBlock> departed;
    /// The tokens that the whole width stands for.
    Tokens scale = 1;
    /// The model's limit.
    std::optional<Tokens> limit;
    Tokens read = 0;
    Tokens written = 0;
    bool broke = false;
    /// What the cache did, with its basis.
    QString cacheText;
    /// Empty where nothing did.
    QString enteredText;
    QString departedText;
};

/// On one line.
QString stageTitleOf(const Block& block);

/// The scale suits the largest of `calls`, unless this call would then be too small to see.
WindowPicture pictureOf(const Snapshot& snapshot, std::span<const CallId> calls, CallId call);

} // namespace workset
