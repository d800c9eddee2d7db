#pragma once

#include "core/retrieval/catalogue/catalogue_entry.h"
#include "core/retrieval/instructions/rule_files.h"

namespace workset {

/// Entries under names that are unique across the kinds, and the files that gave none.
class Catalogue {
public:
    /// The workspace's skills, subagent types and policies, and `withHome` those of the home folder too.
    static Catalogue read(const Workspace& workspace, const QStringList& ruleFolders, bool withHome);

    /// Of two of one kind and name the first stays. Across kinds, the later one gains its kind, as in "review-policy".
    void add(CatalogueEntry entry);
    /// Under a name that every provider accepts, such as mcp__git__git_log.
    void addServerTool(const QString& server, const ToolDefinition& tool, qsizetype descriptionCharacters);
    void refuse(Refusal refusal);

    const std::vector<CatalogueEntry>& entries() const { return m_entries; }
    const std::vector<Refusal>& refused() const { return m_refused; }
    const CatalogueEntry* find(const QString& name) const;

private:
    std::vector<CatalogueEntry> m_entries;
    QHash<QString, size_t> m_positions;
    std::vector<Refusal> m_refused;
};

inline constexpr QLatin1StringView serverToolPrefix("mcp__");

} // namespace workset
