#pragma once

#include "core/capture/transcript/session_log.h"

#include <QHash>
#include <QSet>

#include <functional>

namespace workset {

using ClaudeStepId = Id<struct ClaudeStep>;

/// A line of a Claude Code log that has a place in the conversation. Many have no content.
struct ClaudeRow {
    /// In the order in which they are sent between one reply and the next.
    enum class Kind : quint8 { Reply, Result, Attachment, Text, System };

    Kind kind = Kind::Text;
    std::vector<Part> parts;
    MessageNature nature = MessageNature::Unstated;
    QString label;
    /// Shared by the rows of one reply.
    QString replyId;
    /// A prompt, which is where a user can go back and take another way.
    bool opensTurn = false;
    std::optional<Millis> time;
};

/// One message of a request, in pieces that each have their own nature.
struct ClaudeMessage {
    Role role = Role::User;
    std::vector<LoggedMessage> pieces;
    /// How many blocks it had as sent, which is what cache marks count.
    qsizetype blocks = 0;
};

/// A message's `content` as parts.
std::vector<Part> claudeParts(const Json& content);
/// Adds the parts that `reply` lacks, and completes those that it has the start of.
void mergeClaudeReply(std::vector<Part>& reply, const std::vector<Part>& more);

/// The rows of a session's files as a tree of steps. A step is a prompt or a reply with the rows that follow it: the
/// results of parallel tool calls hang on different rows, so a walk from row to row would miss some.
/// A thread is one agent's rows; the main one has an empty name.
class ClaudeHistory {
public:
    /// Places the row by the record's `uuid` and `parentUuid`, or else in file order. A repeated record adds nothing.
    ClaudeStepId add(const QString& thread, const Json& record, ClaudeRow row);
    /// Starts the thread anew at a `compact_boundary`. The rows that it keeps will follow the summary.
    void compact(const QString& thread, const Json& boundary);

    /// Where the row was first placed.
    ClaudeStepId stepOf(const QString& uuid) const { return m_places.value(uuid).first; }
    ClaudeStepId parentOf(ClaudeStepId step) const { return m_steps[step].parent; }
    const QString& threadOf(ClaudeStepId step) const { return m_steps[step].thread; }
    std::optional<Millis> endOf(ClaudeStepId step) const { return m_steps[step].end; }

    /// The messages that end with `last`, from after the nearest step that `isKnown`, which is given as `start`.
    struct Stretch {
        ClaudeStepId start;
        std::vector<ClaudeMessage> messages;
    };
    Stretch stretchTo(ClaudeStepId last, const std::function<bool(ClaudeStepId)>& isKnown) const;

private:
    using RowId = Id<struct ClaudeRowTag>;

    struct Step {
        ClaudeStepId parent;
        QString thread;
        QString replyId;
        std::vector<RowId> rows;
        std::optional<Millis> end;
        /// A reply has followed it, so later rows were no part of that request.
        bool isAnswered = false;
    };
    struct PlacedRow {
        ClaudeRow row;
        QString uuid;
        /// Where a row that names this one as its parent goes on.
        ClaudeStepId step;
    };
    struct Place {
        ClaudeStepId first;
        RowId latest;
        bool isKept = false;
    };
    struct Thread {
        ClaudeStepId tip;
        std::vector<RowId> kept;
        QString anchor;
    };

    ClaudeStepId parentFor(const QString& thread, const Json& record, const ClaudeRow& row) const;
    RowId place(const QString& thread, ClaudeStepId parent, const QString& uuid, ClaudeRow row);
    std::vector<RowId> keptRows(const QString& thread, const Json& metadata) const;
    void restoreKept(const QString& thread, RowId anchor);

    Table<Step, ClaudeStepId> m_steps;
    Table<PlacedRow, RowId> m_rows;
    QHash<QString, Place> m_places;
    QSet<Digest> m_links;
    QHash<QString, Thread> m_threads;
};

} // namespace workset
