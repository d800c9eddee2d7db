#pragma once

#include "core/retrieval/symbols/tags.h"
#include "core/trace/database.h"

namespace workset {

/// Tags by content, in the user's cache folder, shared by all workspaces. It only saves time, so it has no errors:
/// what cannot be read is parsed again. For the thread that made it.
class TagCache {
public:
    TagCache();

    static Digest keyFor(const SourceLanguage& language, Digest content);
    std::optional<SourceTags> find(Digest key);
    void store(const std::vector<std::pair<Digest, const SourceTags*>>& entries);

private:
    std::optional<Database> m_database;
    std::optional<QSqlQuery> m_select;
};

} // namespace workset
