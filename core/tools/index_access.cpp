#include "core/tools/index_access.h"

#include "core/base/language.h"
#include "core/retrieval/index/index_wording.h"

namespace workset {

ChunkIndex& indexIn(Facilities& facilities, const Workspace& workspace)
{
    // Consent is for one workspace.
    if (!facilities.index || facilities.index->source() != workspace.source())
        facilities.index = std::make_shared<ChunkIndex>(workspace.source());
    return *facilities.index;
}

IndexWatch indexWatchOf(const Access& access, const Workspace& workspace, const std::stop_token& stop)
{
    const auto agrees = [ask = access.ask, workspace, stop](const Embedder& embedder) {
        const WordingIn shown(installedLanguage());
        return ask({ConsentRequest::Embedding, embeddingQuestion(workspace), embedder.space()}, stop);
    };
    return {stop, access.progress, agrees};
}

} // namespace workset
