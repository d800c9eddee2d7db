#pragma once

#include "core/base/result.h"
#include "core/trace/trace.h"

#include <memory>

namespace workset {

/// Whether the file starts as a .workset file does, whatever its name.
bool isTraceFile(const QString& path);
/// Also by its name alone, so that one whose start is damaged is not taken for a log.
bool isMeantAsTrace(const QString& path);
/// "STEM.workset", or "STEM-2.workset" and so on if that is taken.
QString freeTracePath(const QString& stem);

/// Reads and checks a whole trace. The file is not changed, except that SQLite undoes a half-written transaction.
Result<Trace> readTrace(const QString& path);

/// The one writer of a .workset file. It belongs to the thread that made it.
class TraceWriter {
public:
    /// Starts a new file, readable by its owner alone, which appears with the first save. An existing trace is then
    /// replaced; any other file is refused.
    static Result<TraceWriter> create(const QString& path);
    /// Reads a trace in order to add to it; see `saved()`.
    static Result<TraceWriter> reopen(const QString& path);

    TraceWriter(TraceWriter&&) noexcept;
    TraceWriter& operator=(TraceWriter&&) noexcept;
    ~TraceWriter();

    /// Writes what has changed since the last success, in one transaction. After a failure the file is as before,
    /// and a later save catches up. A file that has vanished fails one save, and the next writes it anew.
    Result<> save(const Trace& trace);
    /// False before the first save, and once the file has been found to be gone.
    bool hasFile() const;
    const Trace& saved() const;
    QString path() const;

private:
    struct State;
    explicit TraceWriter(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

/// Writes a whole trace to a new file.
Result<> writeTrace(const Trace& trace, const QString& path);
/// For a trace whose own file cannot be written: saves it under a new name among the user's traces, or else among the
/// temporary files, and gives that path.
std::optional<QString> rescueTrace(const Trace& trace);

} // namespace workset
