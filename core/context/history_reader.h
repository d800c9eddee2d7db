#pragma once

#include "core/context/history.h"

#include <QHash>

namespace workset {

/// Follows one agent's history as its entries come, reading each once. A value.
class HistoryReader {
public:
    /// `trace` must extend the one given last. An undo, or a head on another path, makes it start over.
    const History& at(const Trace& trace, EntryId head);

private:
    struct Place {
        qsizetype turn = 0;
        bool inReply = false;
        qsizetype index = 0;
    };

    /// Gives the first turn in which something else may now be folded.
    qsizetype apply(const Trace& trace, EntryId id);

    History m_history;
    QHash<BlockId, Place> m_places;
};

} // namespace workset
