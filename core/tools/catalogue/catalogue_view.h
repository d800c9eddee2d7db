#pragma once

#include "core/analysis/meter.h"
#include "core/context/catalogue_rule.h"
#include "core/retrieval/catalogue/catalogue.h"
#include "core/retrieval/index/bm25.h"
#include "core/trace/retrieval.h"

namespace workset {

/// Where an entry stands before anything is admitted.
enum class EntryStanding : quint8 {
    /// The strategy has no use for it.
    Off,
    Loaded,
    OnDemand,
    /// Only the user can call for it, with /name or @name.
    ByUser,
};

/// Who is to see a catalogue.
struct CatalogueReader {
    CatalogueRule rule;
    Profile profile;
    /// The strategy's own tools.
    QStringList offered;
    /// Those of the agent's subagent type.
    QStringList toolPatterns;
};

/// A catalogue with the line drawn between what is always loaded and what must earn its place. Immutable.
class CatalogueView {
public:
    CatalogueView(Catalogue catalogue, const CatalogueReader& reader);

    const Catalogue& catalogue() const { return m_catalogue; }
    const CatalogueRule& rule() const { return m_rule; }
    /// `entry` is an element of the catalogue's.
    EntryStanding standingOf(const CatalogueEntry& entry) const { return m_standings[positionOf(entry)]; }
    std::vector<const CatalogueEntry*> entries(EntryStanding standing, std::optional<CatalogueKind> kind = {}) const;
    /// Nothing for an entry that is off.
    const CatalogueEntry* find(const QString& name) const;
    /// Its text, which keeps its count from call to call.
    const Content& contentOf(const CatalogueEntry& entry) const { return m_contents[positionOf(entry)]; }
    /// What it takes when loaded.
    Tokens tokensOf(const CatalogueEntry& entry) const;
    /// Tells the model what is on demand. Empty if nothing is.
    const Content& listing() const { return m_listing; }
    /// Ranks what is on demand by name and description. The best `most` make the cut.
    Retrieval search(const QString& query, int most) const;

private:
    size_t positionOf(const CatalogueEntry& entry) const { return size_t(&entry - m_catalogue.entries().data()); }
    void drawLine(CatalogueKind kind, const CatalogueReader& reader);

    Catalogue m_catalogue;
    CatalogueRule m_rule;
    /// Never corrected by reported usage, which would move the line from call to call and break the cache.
    Meter m_meter;
    std::vector<EntryStanding> m_standings;
    std::vector<Content> m_contents;
    Content m_listing;
    Bm25 m_ranker;
};

} // namespace workset
