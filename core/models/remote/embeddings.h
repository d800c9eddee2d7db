#pragma once

#include "core/retrieval/index/embedder.h"
#include "core/tools/access.h"

namespace workset {

/// Refuses an address, a model or a variable that cannot be right. Contacts nobody.
Result<> checkEmbeddingEndpoint(const EmbeddingEndpoint& endpoint);

/// The client of an OpenAI-compatible `/embeddings`, if one is granted. It looks for its key when first used.
std::optional<Embedder> embedderOf(const Grants& grants);

} // namespace workset
