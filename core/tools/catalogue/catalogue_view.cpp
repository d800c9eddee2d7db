#include "core/tools/catalogue/catalogue_view.h"

#include "core/tools/catalogue/catalogue_listing.h"
#include "core/trace/request_blocks.h"

namespace workset {
namespace {

Tokens shareOfWindow(double share, const Profile& profile)
{
    return Tokens(share * double(profile.window.value_or(profile.inputRoom())));
}

Admission admissionOf(CatalogueKind kind, const CatalogueReader& reader)
{
    switch (kind) {
    case CatalogueKind::Skill: return allowsTool(reader.toolPatterns, "load") ? reader.rule.skills : Admission::Never;
    case CatalogueKind::Tool: return reader.rule.tools;
    case CatalogueKind::Subagent:
        return reader.offered.contains("explore") && allowsTool(reader.toolPatterns, "explore") ? reader.rule.subagents
                                                                                                : Admission::Never;
    case CatalogueKind::Policy: return reader.rule.policies;
    }
    return Admission::Never;
}

} // namespace

CatalogueView::CatalogueView(Catalogue catalogue, const CatalogueReader& reader)
    : m_catalogue(std::move(catalogue)), m_rule(reader.rule), m_meter(reader.profile.tokens),
      m_standings(m_catalogue.entries().size(), EntryStanding::Off)
{
    for (const CatalogueEntry& entry : m_catalogue.entries())
        m_contents.push_back(Content::text(entry.text()));
    for (const CatalogueKind kind : catalogueKinds)
        drawLine(kind, reader);
    const std::vector<const CatalogueEntry*> onDemand = entries(EntryStanding::OnDemand);
    m_listing = catalogueListing(onDemand, m_rule.descriptionCharacters,
                                 shareOfWindow(m_rule.listingShare, reader.profile), m_meter);
    // A name says more than any one word of a description.
    for (const CatalogueEntry* entry : onDemand)
        m_ranker.add(QString(entry->name + u' ' + entry->name + u' ' + entry->description).toUtf8());
}

void CatalogueView::drawLine(CatalogueKind kind, const CatalogueReader& reader)
{
    const Admission admission = admissionOf(kind, reader);
    std::vector<size_t> forModel;
    Tokens tokens = 0;
    for (size_t i = 0; i < m_standings.size() && admission != Admission::Never; ++i) {
        const CatalogueEntry& entry = m_catalogue.entries()[i];
        if (entry.kind != kind || (kind == CatalogueKind::Tool && !allowsTool(reader.toolPatterns, entry.name)))
            continue;
        if (matchesAnyName(m_rule.alwaysLoad, entry.name)) {
            m_standings[i] = EntryStanding::Loaded;
        } else if (entry.isForModel) {
            forModel.push_back(i);
            tokens += admission == Admission::ByShare ? tokensOf(entry) : 0;
        } else if (entry.isForUser) {
            m_standings[i] = EntryStanding::ByUser;
        }
    }
    const bool loadsAll = admission != Admission::OnDemand && tokens <= shareOfWindow(m_rule.share, reader.profile);
    for (const size_t i : forModel)
        m_standings[i] = loadsAll ? EntryStanding::Loaded : EntryStanding::OnDemand;
}

std::vector<const CatalogueEntry*> CatalogueView::entries(EntryStanding standing,
                                                          std::optional<CatalogueKind> kind) const
{
    std::vector<const CatalogueEntry*> found;
    for (const CatalogueEntry& entry : m_catalogue.entries()) {
        if (standingOf(entry) == standing && entry.kind == kind.value_or(entry.kind))
            found.push_back(&entry);
    }
    return found;
}

const CatalogueEntry* CatalogueView::find(const QString& name) const
{
    const CatalogueEntry* entry = m_catalogue.find(name);
    return entry && standingOf(*entry) != EntryStanding::Off ? entry : nullptr;
}

Tokens CatalogueView::tokensOf(const CatalogueEntry& entry) const
{
    return entry.kind == CatalogueKind::Tool ? m_meter.of(toolBlock(entry.definition(), {}))
                                             : m_meter.of(contentOf(entry));
}

Retrieval CatalogueView::search(const QString& query, int most) const
{
    constexpr size_t nearestMisses = 15;
    const std::vector<const CatalogueEntry*> onDemand = entries(EntryStanding::OnDemand);
    const std::vector<double> scores = m_ranker.scores(query);
    Retrieval retrieval{.query = query, .considered = std::ssize(onDemand)};
    for (const size_t i : highestScores(scores, size_t(most) + nearestMisses))
        retrieval.candidates.push_back(
            {onDemand[i]->span, onDemand[i]->name, scores[i], std::ssize(retrieval.candidates) < most});
    return retrieval;
}

} // namespace workset
