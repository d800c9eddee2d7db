#include "core/tools/index_access.h"

#include "core/base/tr.h"

namespace workset {

ChunkIndex& indexIn(Facilities& facilities, const Workspace& workspace)
{
    if (!facilities.index)
        facilities.index = std::make_shared<ChunkIndex>(workspace.source());
    return *facilities.index;
}

IndexWatch indexWatchOf(const Access& access, const Workspace& workspace, const std::stop_token& stop)
{
    const auto agrees = [ask = access.ask, workspace, stop](const Embedder& embedder) {
        qint64 bytes = 0;
        for (const FileEntry& file : workspace.files())
            bytes += file.bytes;
        const QString question = Tr::tr("Send the text of %1, up to %Ln file(s) and %2, to this embeddings endpoint? "
                                        "It is not on this machine, and may charge for it.",
                                        nullptr, int(workspace.files().size()))
                                     .arg(workspace.source(), formatBytes(bytes));
        return ask({ConsentRequest::Embedding, question, QString("%1 (%2)").arg(embedder.url, embedder.model)}, stop);
    };
    return {stop, access.progress, agrees};
}

} // namespace workset
