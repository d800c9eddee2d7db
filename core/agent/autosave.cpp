#include "core/agent/autosave.h"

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
    QString path = stem + ".workset";
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = QString("%1-%2.workset").arg(stem, QString::number(copy));
    return path;
}

Result<> Autosave::write(const Trace& trace, const QString& workspaceSource)
{
    if (!m_writer) {
        Result<TraceWriter> writer = TraceWriter::create(newTracePath(workspaceSource));
        if (!writer)
            return writer.error();
        m_writer = *std::move(writer);
    }
    return m_writer->save(trace);
}

std::optional<Error> Autosave::save(const Trace& trace, const QString& workspaceSource)
{
    const Result<> saved = write(trace, workspaceSource);
    const bool wasFailing = std::exchange(m_isFailing, !saved);
    return saved || wasFailing ? std::nullopt : std::optional(saved.error());
}

} // namespace workset
