#pragma once

#include "core/trace/trace.h"

#include <map>

namespace workset {

/// Whether the assembler makes this block anew for each request, rather than taking it from the history.
bool isStanding(const Block& block);

/// Whether it is a copy of the progress file.
bool isProgressCopy(const Block& block);

/// An agent's history at one entry, with every later offload and edit applied to what it refers to. Copies share their
/// turns.
struct History {
    struct Item {
        BlockId original;
        /// The original, or what now stands for it.
        BlockId shown;
        bool pinned = false;
        bool removed = false;
        /// A summary or an index stands for it.
        bool folded = false;

        bool isSent() const { return !removed && !folded; }
    };
    using Items = QList<Item>;
    /// A reply and what followed it. The first turn has no reply.
    struct Turn {
        CallId call;
        Items reply;
        Items input;

        /// The item that answers a tool call of the reply, once there is one.
        const Item* resultOf(const Trace& trace, const Item& toolCall) const;
        bool isCompactedByProvider(const Trace& trace) const;
    };
    /// A compaction. The item's original is the full text that left, and it shows a summary or an index.
    struct Fold {
        Item item;
        /// The last turn that it covers.
        CallId through;
    };
    /// Edits to standing blocks go by kind and label, so that they outlast a change of strategy.
    using StandingKey = std::pair<BlockKind, QString>;

    static History at(const Trace& trace, EntryId head);

    /// By the original block or by the one shown.
    const Item* find(const Trace& trace, BlockId block) const;
    /// The latest reply's tool calls that have no result yet.
    std::vector<BlockId> pendingToolCalls(const Trace& trace) const;
    /// Whether there is no task yet, or the latest reply is an answer and nothing has been asked since.
    bool awaitsUser(const Trace& trace) const;
    /// The compaction that is shown, if any. It covers the earlier ones.
    const Fold* fold() const { return folds.empty() ? nullptr : &folds.back(); }
    /// The position of the first turn with a reply that no compaction covers.
    qsizetype firstOpenTurn() const;
    /// Whether the application or the provider has compacted since the latest call was sent.
    bool followsCompaction(const Trace& trace) const;

    EntryId head;
    QList<Turn> turns = QList<Turn>(1);
    std::map<StandingKey, Item> standing;
    std::vector<Fold> folds;
    /// The user has fallen back from a compaction, so the next waits until the window is full.
    bool keepsFullText = false;
    /// The user's own system prompt.
    BlockId system;
    /// Offloads and edits since the latest reply.
    std::vector<EntryId> recentChanges;
    /// The user's edits that still hold, oldest first.
    std::vector<EntryId> undoable;
};

} // namespace workset
