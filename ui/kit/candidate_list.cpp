#include "ui/kit/candidate_list.h"

#include "core/analysis/retrievals.h"
#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace workset {
namespace {

enum CandidateColumn : quint8 { CandidatePlace, CandidateBar, CandidateScore, CandidateColumns };

} // namespace

CandidateList::CandidateList()
    : m_caveat(new WrappedLabel({}, smallFont(), &Theme::bad)), m_rows(new RowList(CandidateColumns))
{
    m_caveat->setObjectName("candidateCaveat");
    m_caveat->setContentsMargins(6, 0, 6, 0);
    m_caveat->hide();
    m_rows->setObjectName("candidates");
    m_rows->setAccessibleName(Tr::tr("Candidates"));
    m_rows->setRootIsDecorated(false);
    m_rows->header()->setSectionResizeMode(CandidatePlace, QHeaderView::Stretch);
    m_rows->header()->resizeSection(CandidateBar, fontMetrics().height() * 4);
    m_rows->header()->setSectionResizeMode(CandidateScore, QHeaderView::ResizeToContents);
    for (const int column : {CandidateBar, CandidateScore})
        m_rows->explainColumn(column, tipOn(Term::Score));
    setFocusProxy(m_rows);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_caveat);
    layout->addWidget(m_rows, 1);

    for (const auto signal : {&RowList::itemClicked, &RowList::itemActivated}) {
        connect(m_rows, signal, this, [this](const QTreeWidgetItem* row) {
            if (const std::optional<FileSpan> place = placeIn(row))
                emit placeChosen(*place);
        });
    }
    connect(m_rows, &RowList::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (const std::optional<FileSpan> place = placeIn(row))
            emit placeHighlighted(*place);
    });
}

void CandidateList::showRetrieval(const std::optional<Retrieval>& retrieval, const QString& placeholder)
{
    m_rows->setPlaceholder(retrieval ? Tr::tr("Nothing matched. Other words may find something.") : placeholder);
    if (retrieval == m_retrieval)
        return;
    m_retrieval = retrieval;
    m_caveat->setText(retrieval ? shownText(retrieval->caveat) : QString());
    m_caveat->setHidden(m_caveat->text().isEmpty());
    m_rows->refill([&] {
        if (!retrieval)
            return;
        double best = 0;
        for (const RankedCandidate& candidate : retrieval->candidates)
            best = std::max(best, candidate.score);
        for (size_t i = 0; i < retrieval->candidates.size(); ++i)
            addRow(i, best);
    });
    m_rows->scrollToTop();
}

void CandidateList::addRow(size_t position, double bestScore)
{
    if (const QString words = ruleBefore(*m_retrieval, position); !words.isEmpty()) {
        auto* rule = new QTreeWidgetItem(m_rows);
        rule->setFlags(Qt::ItemIsEnabled);
        RowList::setCell(rule, CandidatePlace, words, {.ink = &Theme::muted, .isDivider = true});
    }
    const RankedCandidate& candidate = m_retrieval->candidates[position];
    const auto ink = candidate.madeTheCut ? &Theme::text : &Theme::muted;
    const QString name = candidate.place.path.isEmpty() ? QString() : candidate.name;
    const QString place = placeOfCandidate(candidate);
    auto* row = new QTreeWidgetItem(m_rows);
    row->setData(CandidatePlace, Qt::UserRole, qulonglong(position));
    row->setToolTip(CandidatePlace, (place + u' ' + name).trimmed() + u'\n' +
                                        (candidate.madeTheCut ? Tr::tr("Made the cut") : Tr::tr("Left out")));
    row->setTextAlignment(CandidateScore, Qt::AlignRight);
    RowList::setCell(row, CandidatePlace, place, {.ink = ink, .elidesMiddle = true, .detail = name});
    RowList::setCell(row, CandidateBar, {},
                     {.bar = candidate.madeTheCut ? BlockKind::Result : BlockKind::Unlogged,
                      .share = bestScore > 0 ? candidate.score / bestScore : 0});
    RowList::setCell(row, CandidateScore, formatScore(candidate.score, *m_retrieval), {.ink = ink});
}

std::optional<FileSpan> CandidateList::placeIn(const QTreeWidgetItem* row) const
{
    const QVariant position = row ? row->data(CandidatePlace, Qt::UserRole) : QVariant();
    if (!position.isValid() || !m_retrieval)
        return std::nullopt;
    const FileSpan& place = m_retrieval->candidates[position.toULongLong()].place;
    return place.path.isEmpty() ? std::nullopt : std::optional(place);
}

} // namespace workset
