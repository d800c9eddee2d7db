#include "core/agent/autosave.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace workset {

QString newTracePath(const QString& workspaceSource)
{
    static const QRegularExpression awkward("[^\\w.-]+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = workspaceSource.section(u'/', -1).replace(awkward, "-").left(40);
    const QString stem = dataPath("traces/" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss-") + name);
    QDir().mkpath(dataPath("traces"));
    return freeTracePath(stem);
}

Result<> Autosave::write(const Trace& trace, const QString& workspaceSource)
{
    if (!m_writer) {
        Result<TraceWriter> writer = TraceWriter::create(newTracePath(workspaceSource));
        if (!writer)
            return writer.error();
        m_writer = *std::move(writer);
    }
    const bool hadFile = m_writer->hasFile();
    Result<> saved = m_writer->save(trace);
    if (saved || !hadFile || m_writer->hasFile())
        return saved;
    saved = m_writer->save(trace);
    m_wasWrittenAgain = bool(saved);
    return saved;
}

std::optional<QString> Autosave::save(const Trace& trace, const QString& workspaceSource)
{
    const Result<> saved = write(trace, workspaceSource);
    const bool wasFailing = std::exchange(m_isFailing, !saved);
    if (!saved)
        return wasFailing ? std::nullopt : std::optional(saved.error().message);
    if (std::exchange(m_wasWrittenAgain, false))
        return Tr::tr("%1 was moved or removed during the run, so it has been written again, whole.").arg(path());
    return wasFailing ? std::optional(Tr::tr("The trace is being saved again, and nothing was lost.")) : std::nullopt;
}

QString Autosave::rescue(const Trace& trace)
{
    const std::optional<QString> copy = rescueTrace(trace);
    return copy ? Tr::tr("The run's own file could not be brought up to date, so all of it was saved to %1.").arg(*copy)
                : Tr::tr("The end of the run could not be saved anywhere, and is lost.");
}

} // namespace workset
