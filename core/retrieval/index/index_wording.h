#pragma once

#include "core/retrieval/index/chunk_index.h"

namespace workset {

/// "Up to date", "Stale: 1 new, 2 edited" or "Not built yet"
QString describeFreshness(const IndexStatus& status);
/// "412 chunks of 58 files, 1.2 MB on disk"
QString describeContents(const IndexStatus& status);
/// What a search would rank by, and how many vectors it has for that.
QString describeRanking(const IndexStatus& status, const std::optional<Embedder>& embedder);
QString describeUpdate(const IndexUpdate& update);
/// Each stale or left-out path, with a word for its state.
QList<std::pair<QString, QString>> notableFiles(const IndexStatus& status);
/// What the user is asked before the workspace goes to a remote endpoint.
QString embeddingQuestion(const Workspace& workspace);

} // namespace workset
