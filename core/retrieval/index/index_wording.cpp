#include "core/retrieval/index/index_wording.h"

#include "core/base/lists.h"
#include "core/base/tr.h"

namespace workset {
namespace {

QList<std::pair<QStringList, QString>> pathsByChange(const IndexChanges& changes)
{
    return {{changes.edited, Tr::tr("edited")}, {changes.added, Tr::tr("new")}, {changes.removed, Tr::tr("removed")}};
}

/// "1 new, 2 edited"
QString describeChanges(const IndexChanges& changes)
{
    QStringList parts;
    for (const auto& [paths, state] : pathsByChange(changes)) {
        if (!paths.isEmpty())
            parts += formatCount(paths.size()) + u' ' + state;
    }
    return formatList(parts);
}

} // namespace

QString describeFreshness(const IndexStatus& status)
{
    if (status.files == 0 && status.leftOut.isEmpty())
        return Tr::tr("Not built yet");
    if (status.stale.count() == 0)
        return Tr::tr("Up to date");
    return Tr::tr("Stale in %Ln file(s): %1", nullptr, int(status.stale.count())).arg(describeChanges(status.stale));
}

QString describeContents(const IndexStatus& status)
{
    return Tr::tr("%Ln chunk(s) of %1, %2 on disk", nullptr, int(status.chunks))
        .arg(Tr::tr("%Ln file(s)", nullptr, int(status.files)), formatBytes(status.fileBytes));
}

QString describeRanking(const IndexStatus& status, const std::optional<Embedder>& embedder)
{
    if (!embedder)
        return Tr::tr("Lexical (BM25), as no embeddings endpoint is set");
    return Tr::tr("%1 of %2 chunks have vectors from %3 at %4")
        .arg(formatCount(status.withVectors), formatCount(status.chunks), embedder->model, embedder->url);
}

QString describeUpdate(const IndexUpdate& update)
{
    const QString files = update.changes.count() == 0 ? Tr::tr("No file had changed.")
                                                      : Tr::tr("Files: %1.").arg(describeChanges(update.changes));
    return update.embedded == 0 ? files
                                : files + u' ' + Tr::tr("Embedded %Ln chunk(s).", nullptr, int(update.embedded));
}

QList<std::pair<QString, QString>> notableFiles(const IndexStatus& status)
{
    auto groups = pathsByChange(status.files > 0 ? status.stale : IndexChanges());
    groups.append({status.leftOut, Tr::tr("left out: over %1, or unreadable").arg(formatBytes(mostIndexedBytes))});
    QList<std::pair<QString, QString>> files;
    for (const auto& [paths, state] : groups) {
        for (const QString& path : paths)
            files.append({path, state});
    }
    return files;
}

QString embeddingQuestion(const Workspace& workspace)
{
    qint64 bytes = 0;
    for (const FileEntry& file : workspace.files())
        bytes += file.bytes;
    return Tr::tr("Send the text of %1, up to %Ln file(s) and %2, to this embeddings endpoint? It is not on this "
                  "machine, and may charge for it.",
                  nullptr, int(workspace.files().size()))
        .arg(workspace.source(), formatBytes(bytes));
}

} // namespace workset
