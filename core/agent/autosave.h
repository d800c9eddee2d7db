#pragma once

#include "core/trace/trace_file.h"

namespace workset {

/// A free name in the user's folder of traces, from the time and the end of `workspaceSource`.
QString newTracePath(const QString& workspaceSource);

/// Keeps a run's file up to date. Until it is given one, it makes its own in the user's data folder.
class Autosave {
public:
    Autosave() = default;
    explicit Autosave(TraceWriter writer) : m_writer(std::move(writer)) {}

    /// After a failure, later saves try again and catch up.
    Result<> write(const Trace& trace, const QString& workspaceSource);
    /// The same, but it gives only what is news: that saving has begun to fail or works again, or that the file had
    /// vanished.
    std::optional<QString> save(const Trace& trace, const QString& workspaceSource);
    /// Whether the latest `save` failed.
    bool isFailing() const { return m_isFailing; }
    /// For a run that ends unsaved: writes it wherever that is possible, and says what became of it.
    static QString rescue(const Trace& trace);
    /// Empty while there is no file.
    QString path() const { return m_writer ? m_writer->path() : QString(); }

private:
    std::optional<TraceWriter> m_writer;
    bool m_isFailing = false;
    bool m_wasWrittenAgain = false;
};

} // namespace workset
