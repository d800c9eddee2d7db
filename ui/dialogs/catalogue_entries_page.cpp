#include "ui/dialogs/catalogue_entries_page.h"
#include "ui/kit/painting.h"

#include <QGridLayout>
#include <QHeaderView>

namespace workset {
namespace {

constexpr int entryNameRole = Qt::UserRole + 20;

QString headingOf(CatalogueKind kind)
{
    switch (kind) {
    case CatalogueKind::Skill: return Tr::tr("Skills");
    case CatalogueKind::Tool: return Tr::tr("Tools");
    case CatalogueKind::Subagent: return Tr::tr("Subagent types");
    case CatalogueKind::Policy: return Tr::tr("Policies");
    }
    return {};
}

QString standingText(const CatalogueEntry& entry, EntryStanding standing)
{
    switch (standing) {
    case EntryStanding::Off: return Tr::tr("not used");
    case EntryStanding::Loaded: return Tr::tr("always loaded");
    case EntryStanding::OnDemand: return Tr::tr("on demand");
    case EntryStanding::ByUser: return entry.kind == CatalogueKind::Skill ? Tr::tr("by /name") : Tr::tr("by @name");
    }
    return {};
}

void setTokenCell(QTreeWidgetItem* row, Tokens tokens)
{
    RowList::setCell(row, 2, formatCount(tokens));
    row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
}

} // namespace

CatalogueEntriesPage::CatalogueEntriesPage()
{
    m_totals->setObjectName("catalogueTotals");
    m_query->setObjectName("catalogueQuery");
    m_query->setPlaceholderText(Tr::tr("Try a query, as the model would"));
    m_query->setAccessibleName(m_query->placeholderText());
    m_query->setClearButtonEnabled(true);
    setFocusProxy(m_query);
    m_list->setObjectName("catalogueEntries");
    m_list->setAccessibleName(Tr::tr("Entries"));
    m_list->setRootIsDecorated(false);
    m_list->setPlaceholder(Tr::tr("Reading…"));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, fontMetrics().height() * 7);
    m_list->setColumnWidth(2, fontMetrics().height() * 4);
    m_list->explainColumn(
        1,
        plainTip(Tr::tr(
            "What is always loaded is in every call. What is on demand is only listed, until the model asks for it.")));
    m_list->explainColumn(2, plainTip(Tr::tr("The tokens that it takes once it is in the window.")));
    m_totals->setToolTip(m_list->headerItem()->toolTip(1));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(m_totals, 0, 0, 1, 2);
    grid->addWidget(m_query, 1, 0);
    grid->addWidget(m_caption, 1, 1);
    grid->addWidget(m_list, 2, 0);
    grid->addWidget(m_text, 2, 1);
    grid->setRowStretch(2, 1);
    for (const int column : {0, 1})
        grid->setColumnStretch(column, 1);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_query, &QLineEdit::textChanged, this, [this] { fillList(); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { showChosen(); });
}

void CatalogueEntriesPage::setCatalogue(const MeasuredCatalogue& catalogue, const QStringList& admitted)
{
    m_catalogue = catalogue;
    m_admitted = admitted;
    m_totals->setText(totals());
    m_totals->setVisible(!catalogue.tokens.isEmpty());
    if (catalogue.tokens.isEmpty())
        m_query->clearFocus();
    m_query->setEnabled(!catalogue.tokens.isEmpty());
    m_text->setPlaceholder(catalogue.tokens.isEmpty()
                               ? Tr::tr("Skills come from .claude/skills and .agents/skills, subagent types from "
                                        ".claude/agents, policies from .cursor/rules, and tools from MCP servers. "
                                        "Files that git ignores are not read.")
                               : Tr::tr("Select an entry to read it."));
    fillList();
}

QString CatalogueEntriesPage::totals() const
{
    const CatalogueView& view = *m_catalogue.view;
    const auto tally = [&](const std::vector<const CatalogueEntry*>& entries) {
        Tokens sum = 0;
        for (const CatalogueEntry* entry : entries)
            sum += m_catalogue.tokens[entry->name];
        return Tr::tr("%1 (%2 tokens)").arg(formatCount(std::ssize(entries)), formatCount(sum));
    };
    std::vector<const CatalogueEntry*> admitted;
    for (const CatalogueEntry& entry : view.catalogue().entries()) {
        if (m_admitted.contains(entry.name))
            admitted.push_back(&entry);
    }
    return Tr::tr("Always loaded: %1 · On demand: %2, listed in %3 tokens · Admitted in this run: %4 · Tokens are %5.")
        .arg(tally(view.entries(EntryStanding::Loaded)), tally(view.entries(EntryStanding::OnDemand)),
             formatCount(m_catalogue.listingTokens), tally(admitted), nameOf(m_catalogue.basis));
}

void CatalogueEntriesPage::fillList()
{
    if (!m_catalogue.view)
        return;
    const bool isRanked = !m_query->text().trimmed().isEmpty();
    m_list->setPlaceholder(isRanked
                               ? Tr::tr("Nothing on demand has those words in its name or description.")
                               : Tr::tr("The catalogue is empty. Skills, tools and policies will be listed here."));
    m_list->refill([&] { isRanked ? addRanking() : addKinds(); });
    for (int i = 0; i < m_list->topLevelItemCount(); ++i) {
        if (m_list->topLevelItem(i)->data(0, entryNameRole).isValid()) {
            m_list->showRow(m_list->topLevelItem(i), false);
            break;
        }
    }
    m_list->scrollToTop();
    showChosen();
}

void CatalogueEntriesPage::addKinds()
{
    const CatalogueView& view = *m_catalogue.view;
    if (!view.listing().isEmpty()) {
        auto* row = new QTreeWidgetItem(m_list);
        row->setData(0, entryNameRole, QString());
        RowList::setCell(row, 0, Tr::tr("The listing"),
                         {.detail = Tr::tr("All that the model is told of what is on demand")});
        RowList::setCell(row, 1, standingText({}, EntryStanding::Loaded), {.small = true});
        setTokenCell(row, m_catalogue.listingTokens);
    }
    const std::vector<CatalogueEntry>& entries = view.catalogue().entries();
    for (const CatalogueKind kind : catalogueKinds) {
        if (const qint64 count = std::ranges::count(entries, kind, &CatalogueEntry::kind); count > 0)
            addDivider(headingOf(kind) + " · " + formatCount(count));
        for (const CatalogueEntry& entry : entries) {
            if (entry.kind == kind)
                addRow(entry);
        }
    }
}

void CatalogueEntriesPage::addRanking()
{
    const CatalogueView& view = *m_catalogue.view;
    const Retrieval retrieval = view.search(m_query->text(), view.rule().results);
    std::optional<bool> madeTheCut;
    for (const RankedCandidate& candidate : retrieval.candidates) {
        if (std::exchange(madeTheCut, candidate.madeTheCut) != candidate.madeTheCut)
            addDivider(candidate.madeTheCut ? Tr::tr("What the model would get, by BM25") : Tr::tr("Missed the cut"));
        RowList::setCell(addRow(*view.find(candidate.name)), 1, Tr::tr("score %1").arg(candidate.score, 0, 'f', 2),
                         {.ink = candidate.madeTheCut ? &Theme::text : &Theme::muted, .small = true});
    }
}

void CatalogueEntriesPage::addDivider(const QString& text)
{
    auto* row = new QTreeWidgetItem(m_list);
    row->setFlags(Qt::NoItemFlags);
    row->setFirstColumnSpanned(true);
    RowList::setCell(row, 0, text, {.ink = &Theme::muted, .small = true, .isDivider = true});
}

QTreeWidgetItem* CatalogueEntriesPage::addRow(const CatalogueEntry& entry)
{
    const EntryStanding standing = m_catalogue.view->standingOf(entry);
    auto* row = new QTreeWidgetItem(m_list);
    row->setData(0, entryNameRole, entry.name);
    RowList::setCell(row, 0, entry.name,
                     {.ink = standing == EntryStanding::Off ? &Theme::muted : &Theme::text,
                      .detail = oneLine(entry.description.isEmpty() ? entry.source : entry.description, 300)});
    if (m_admitted.contains(entry.name))
        RowList::setCell(row, 1, Tr::tr("admitted"), {.ink = &Theme::accent, .small = true});
    else
        RowList::setCell(row, 1, standingText(entry, standing),
                         {.ink = standing == EntryStanding::Loaded ? &Theme::text : &Theme::muted, .small = true});
    setTokenCell(row, m_catalogue.tokens[entry.name]);
    return row;
}

void CatalogueEntriesPage::showChosen()
{
    const QTreeWidgetItem* row = m_list->currentItem();
    const CatalogueEntry* entry =
        row ? m_catalogue.view->catalogue().find(row->data(0, entryNameRole).toString()) : nullptr;
    if (!entry) {
        m_caption->setText(row ? Tr::tr("Sent with every call") : QString());
        return m_text->setDocument(
            {.text = row ? m_catalogue.view->listing().bytes() : QByteArray(), .firstLine = 0, .wrap = true});
    }
    m_caption->setText(entry->kind != CatalogueKind::Tool ? entry->source
                       : entry->source.isEmpty()          ? Tr::tr("Built in")
                                                          : Tr::tr("From the MCP server %1").arg(entry->source));
    const QByteArray prompt =
        entry->kind == CatalogueKind::Subagent
            ? '\n' + Tr::tr("Its prompt, which only the subagent sees:").toUtf8() + "\n\n" + entry->body
            : QByteArray();
    m_text->setDocument({.text = entry->text() + prompt, .firstLine = 0, .wrap = true});
}

} // namespace workset
