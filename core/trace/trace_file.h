#pragma once

#include "core/base/result.h"
#include "core/trace/trace.h"

#include <memory>

namespace workset {

/// Whether the file starts as a .workset file does, whatever its name.
bool isTraceFile(const QString& path);

/// Reads and checks a whole trace. The file is not changed, except that SQLite undoes a half-written transaction.
Result<Trace> readTrace(const QString& path);

/// The one writer of a .workset file. It belongs to the thread that made it.
class TraceWriter {
public:
    /// Starts a new file, readable by its owner alone. An existing trace is replaced; any other file is refused.
    static Result<TraceWriter> create(const QString& path);
    /// Reads a trace in order to add to it; see `saved()`.
    static Result<TraceWriter> reopen(const QString& path);

    TraceWriter(TraceWriter&&) noexcept;
    TraceWriter& operator=(TraceWriter&&) noexcept;
    ~TraceWriter();

    /// Writes what has changed since the last success, in one transaction. After a failure the file is as before,
    /// and a later save catches up.
    Result<> save(const Trace& trace);
    const Trace& saved() const;
    QString path() const;

private:
    struct State;
    explicit TraceWriter(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

/// Writes a whole trace to a new file.
Result<> writeTrace(const Trace& trace, const QString& path);

} // namespace workset
