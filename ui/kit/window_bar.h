#pragma once

#include "core/analysis/figures.h"
#include "ui/kit/painting.h"

#include <QSet>

namespace workset {

/// One call's window as a bar: its blocks in the order sent, and under them what the cache did.
class WindowBar {
public:
    WindowBar(const Snapshot& snapshot, CallId call);
    /// How many tokens long the bar is. That is more than the window where the server reported less than was sent.
    static Tokens lengthOf(const CallFigures& figures);

    struct Look {
        double pixelsPerToken = 1;
        /// For subagents and previews.
        bool faded = false;
        BlockId outlined;
        /// If set, all other blocks recede.
        const QSet<BlockId>* emphasised = nullptr;
    };
    /// `rect.left()` is token 0. The lowest pixels hold the cache strip.
    void paint(QPainter& painter, const QRectF& rect, const Look& look) const;

    struct Piece {
        BlockId block;
        BlockKind kind = BlockKind::User;
        Tokens start = 0;
        Tokens tokens = 0;
    };
    const Piece* pieceAt(double token) const;
    const Piece* pieceOf(BlockId block) const;

private:
    void paintBlocks(QPainter& painter, const QRectF& rect, const Look& look) const;

    std::vector<Piece> m_pieces;
    Tokens m_window = 0;
    Tokens m_read = 0;
    Tokens m_written = 0;
    bool m_broke = false;
    bool m_wasServed = true;
};

} // namespace workset
