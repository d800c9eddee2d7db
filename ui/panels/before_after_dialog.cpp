#include "ui/panels/before_after_dialog.h"

#include "core/analysis/kept_figures.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"
#include "ui/panels/block_document.h"
#include "ui/panels/reduction_wording.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace workset {
namespace {

enum LossColumn : quint8 { FactColumn, SentenceColumn, PlaceColumn };

/// A card like a panel's, with a heading and something beside it.
class Pane : public QWidget {
public:
    Pane(const QString& heading, QWidget* beside, std::initializer_list<QWidget*> content)
    {
        auto* label = new LineLabel(strongFont(), &Theme::text);
        label->setText(heading);
        auto* title = new QHBoxLayout;
        title->setContentsMargins(6, 2, 6, 0);
        title->setSpacing(10);
        title->addWidget(label);
        title->addWidget(beside, 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 6, 6, 6);
        column->setSpacing(4);
        column->addLayout(title);
        for (QWidget* widget : content)
            column->addWidget(widget, 1);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        fillRounded(painter, rect(), 8, theme().surface, theme().hairline);
    }
};

QList<Segments::Segment> factSegments()
{
    QList<Segments::Segment> segments;
    for (size_t kind = 0; kind < keyCount<FactKind>; ++kind)
        segments.append(
            {nameOf(FactKind(kind)), Tr::tr("How many of these were dropped, of those found in the text before")});
    return segments;
}

void showBlockText(TextView& view, const Block& block, const FileSpan& rows)
{
    TextDocument document = blockDocument(block, rows, false).document;
    document.wrap = true;
    view.setPlaceholder(whyNoText(block));
    view.setDocument(std::move(document));
}

} // namespace

BeforeAfterDialog::BeforeAfterDialog(Controller& controller, BlockId standIn, QWidget* parent)
    : QDialog(parent), m_controller(controller), m_snapshot(controller.selection().snapshot()), m_standIn(standIn),
      m_title(new LineLabel(strongFont(), &Theme::text)), m_explanation(new WrappedLabel({}, font())),
      m_facts(new LineLabel(smallFont(), &Theme::muted)), m_beforeNote(new LineLabel(smallFont(), &Theme::muted)),
      m_afterNote(new LineLabel(smallFont(), &Theme::muted)), m_before(new TextView), m_after(new TextView),
      m_cards(new CardList(controller)), m_kinds(new Segments(Segments::Quiet, factSegments())),
      m_lost(new RowList(PlaceColumn + 1)), m_fallBack(new QPushButton(Tr::tr("Fall Back to the Fuller Text"))),
      m_job([this](const Findings& findings) { showFindings(findings); })
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Before and After"));
    auto* close = new QPushButton(Tr::tr("Close"));
    close->setDefault(true);
    m_fallBack->setObjectName("fallBack");
    auto* footer = new QHBoxLayout;
    footer->addWidget(
        new WrappedLabel(
            Tr::tr("Counts are dropped/found. It goes by wording, so a paraphrase may be listed as dropped. What bears "
                   "most on the task comes first."),
            smallFont(), &Theme::muted),
        1);
    footer->addWidget(m_fallBack);
    footer->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(8);
    auto* header = new QVBoxLayout;
    header->setSpacing(2);
    for (QWidget* line : std::initializer_list<QWidget*>{m_title, m_explanation, m_facts})
        header->addWidget(line);
    column->addLayout(header);
    column->addWidget(textPanes(), 3);
    column->addWidget(lossPane(), 2);
    column->addLayout(footer);
    const int line = fontMetrics().height();
    setMinimumSize(48 * line, 28 * line);
    resize(QSize(72 * line, 48 * line).boundedTo(parent->size() * 0.92));

    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_fallBack, &QPushButton::clicked, this, [this] {
        m_controller.edit(m_standIn, BlockEdit::Restore);
        accept();
    });
    connect(&controller.selection(), &Selection::runChanged, this, &BeforeAfterDialog::offerFallback);
    offerFallback();
    m_title->setText(titleOf(m_snapshot.trace.blocks[standIn]));
    m_title->setToolTip(tipOn(Term::Material));
    m_beforeNote->setToolTip(plainTip(Tr::tr("The text that was replaced.")));
    m_afterNote->setToolTip(plainTip(Tr::tr("What the model gets in its place, and why.")));
    m_job.start([snapshot = m_snapshot, calls = controller.selection().calls(), standIn](const std::stop_token&) {
        return examine(snapshot, calls, standIn);
    });
}

QWidget* BeforeAfterDialog::textPanes()
{
    m_before->setObjectName("before");
    m_before->setAccessibleName(Tr::tr("Before"));
    m_after->setAccessibleName(Tr::tr("After"));
    const bool hasCards = m_cards->showBlock(m_controller.selection().call(), m_standIn);
    showBlockText(*m_after, m_snapshot.trace.blocks[m_standIn], {});
    connect(m_cards, &CardList::originalChosen, this, &BeforeAfterDialog::showOriginal);

    auto* panes = new QWidget;
    auto* row = new QHBoxLayout(panes);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(new Pane(Tr::tr("Before"), m_beforeNote, {m_before}), 1);
    row->addWidget(new Pane(Tr::tr("After"), m_afterNote, {m_after, m_cards}), 1);
    m_after->setHidden(hasCards);
    m_cards->setHidden(!hasCards);
    return panes;
}

QWidget* BeforeAfterDialog::lossPane()
{
    m_kinds->setAccessibleName(Tr::tr("Kind"));
    m_lost->setAccessibleName(Tr::tr("Dropped"));
    m_lost->setRootIsDecorated(false);
    m_lost->setUniformRowHeights(true);
    m_lost->setPlaceholder(Tr::tr("Comparing…"));
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_lost->header()->setSectionResizeMode(SentenceColumn, QHeaderView::Stretch);
    m_lost->header()->resizeSection(FactColumn, 18 * digit);
    m_lost->header()->resizeSection(PlaceColumn, 30 * digit);
    connect(m_kinds, &Segments::chosen, this, [this](int kind) { showKind(FactKind(kind)); });
    connect(m_lost, &RowList::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (!row || !m_findings.loss)
            return;
        const Passage& passage = m_findings.loss->lost.at(row->data(0, Qt::UserRole).toUInt()).passage;
        showOriginal(m_findings.sources.at(passage.source), {{}, passage.firstRow, passage.lastRow});
    });
    return new Pane(Tr::tr("Dropped"), m_kinds, {m_lost});
}

BeforeAfterDialog::Findings BeforeAfterDialog::examine(const Snapshot& snapshot, const std::vector<CallId>& calls,
                                                       BlockId standIn)
{
    const Trace& trace = snapshot.trace;
    const Block& shown = trace.blocks[standIn];
    const Trade trade = tradeOf(snapshot, calls);
    const auto found = std::ranges::find_if(trade.reductions, [&](const Reduction& row) {
        return row.standIn == standIn ||
               (row.material && row.material == shown.origin.material && row.kind == reductionKindOf(shown));
    });
    if (found == trade.reductions.end())
        return {};
    Findings findings{*found};
    std::vector<SourceText> sources;
    for (const BlockId id : found->originals) {
        const Block& block = trace.blocks[id];
        if (block.content.type() != ContentType::Text || block.kind == BlockKind::ToolCall)
            continue;
        const MaterialId material = trace.materialOf(id);
        sources.push_back(sourceOf(block, material ? trace.materials[material].key : QString()));
        findings.sources.push_back(id);
    }
    if (!sources.empty() && isReadableText(shown.content))
        findings.loss = lossBetween(sources, sourceOf(shown).text, trace.task());
    return findings;
}

void BeforeAfterDialog::showFindings(const Findings& findings)
{
    m_findings = findings;
    m_before->setPlaceholder(Tr::tr("The trace does not hold the text that this replaced."));
    if (findings.reduction)
        showSizes(*findings.reduction);
    if (!findings.sources.empty())
        showOriginal(findings.sources.front(), {});
    m_kinds->setEnabled(findings.loss.has_value());
    if (!findings.loss) {
        return m_lost->setPlaceholder(findings.sources.empty() ? Tr::tr("Unknown: the text before cannot be read.")
                                                               : Tr::tr("Unknown: the text after cannot be read."));
    }
    const CompressionLoss& loss = *findings.loss;
    for (size_t kind = 0; kind < keyCount<FactKind>; ++kind) {
        m_kinds->setText(int(kind), Tr::tr("%1 %2/%3")
                                        .arg(nameOf(FactKind(kind)), formatCount(loss.lostOf(FactKind(kind))),
                                             formatCount(loss.before.at(kind))));
    }
    showKind(loss.lost.empty() ? FactKind::Negation : loss.lost.front().kind);
}

void BeforeAfterDialog::showSizes(const Reduction& reduction)
{
    const Trace& trace = m_snapshot.trace;
    const Block& shown = trace.blocks[m_standIn];
    const QString name = reductionName(reduction.kind, shown);
    const QString basis = nameOf(m_snapshot.figures[reduction.firstCall].sizeBasis);
    QStringList facts{Tr::tr("%1 tokens, %2").arg(sizeChangeOf(reduction), basis)};
    if (reduction.before)
        facts += Tr::tr("%1 saved so far").arg(formatCount(reduction.saved));
    if (reduction.material)
        facts += materialFacts(trace, reduction.material);
    m_title->setText(reduction.material ? name + " · " + materialTitle(trace, reduction.material) : name);
    m_explanation->setText(explainReduction(reduction.kind, shown));
    m_facts->setText(facts.join(" · "));
    m_facts->setToolTip(plainTip(Tr::tr("Its tokens before and after. The saving is summed over the calls since.")) +
                        tipOn(m_snapshot.figures[reduction.firstCall].sizeBasis));
    m_afterNote->setText(describe(shown.why));
}

void BeforeAfterDialog::showKind(FactKind kind)
{
    constexpr int mostRows = 2000;
    if (!m_findings.loss)
        return;
    const CompressionLoss& loss = *m_findings.loss;
    m_kinds->setCurrent(int(kind));
    m_lost->setPlaceholder(loss.before.at(size_t(kind)) == 0 ? Tr::tr("None were found in the text before.")
                                                             : Tr::tr("None were dropped."));
    m_lost->refill([&] {
        for (size_t i = 0; i < loss.lost.size() && m_lost->topLevelItemCount() < mostRows; ++i) {
            const LostFact& fact = loss.lost[i];
            if (fact.kind != kind)
                continue;
            const SourcePlace& place = fact.passage.place;
            const QString where = place.path.isEmpty()
                                      ? titleOf(m_snapshot.trace.blocks[m_findings.sources[fact.passage.source]])
                                      : placeText(place);
            auto* row = new QTreeWidgetItem(m_lost);
            RowList::setCell(row, FactColumn, fact.text, {.ink = &Theme::bad, .strong = true, .small = true});
            RowList::setCell(row, SentenceColumn, fact.passage.text);
            RowList::setCell(row, PlaceColumn, where, {.ink = &Theme::muted, .small = true, .elidesMiddle = true});
            row->setData(0, Qt::UserRole, uint(i));
        }
        if (const int more = loss.lostOf(kind) - mostRows; more > 0) {
            auto* row = new QTreeWidgetItem(m_lost);
            RowList::setCell(row, 0, Tr::tr("and %1 more").arg(formatCount(more)),
                             {.ink = &Theme::muted, .isDivider = true});
            row->setFlags(Qt::NoItemFlags);
        }
    });
    m_lost->setCurrentItem(m_lost->topLevelItem(0));
    m_lost->scrollToTop();
    m_lost->setFocus();
}

void BeforeAfterDialog::showOriginal(BlockId id, const FileSpan& rows)
{
    if (!m_snapshot.trace.blocks.contains(id))
        return;
    const Block& block = m_snapshot.trace.blocks[id];
    const std::vector<BlockId>& sources = m_findings.sources;
    const auto position = std::ranges::find(sources, id);
    m_beforeNote->setText(
        sources.size() > 1 && position != sources.end()
            ? Tr::tr("text %1 of %2 · %3").arg(position - sources.begin() + 1).arg(sources.size()).arg(titleOf(block))
            : titleOf(block));
    showBlockText(*m_before, block, rows);
}

void BeforeAfterDialog::offerFallback()
{
    // Ids from a preview are given out again by the next one.
    const Trace& now = m_controller.selection().trace();
    const bool isSame = now.blocks.contains(m_standIn) && now.blocks[m_standIn] == m_snapshot.trace.blocks[m_standIn];
    const bool applies = isSame && m_controller.canEdit(m_standIn, BlockEdit::Restore);
    m_fallBack->setEnabled(applies);
    m_fallBack->setVisible(now.source == TraceSource::Run);
    m_fallBack->setToolTip(applies ? Tr::tr("The next call gets the text before. Undo takes this back.")
                           : m_controller.isEditable() ? Tr::tr("This is not in the main agent's next request.")
                                                       : Tr::tr("Pause the run, or resume the saved trace, first."));
}

void showBeforeAndAfter(Controller& controller, BlockId standIn, QWidget* parent)
{
    if (controller.selection().trace().blocks.contains(standIn))
        (new BeforeAfterDialog(controller, standIn, parent->window()))->open();
}

} // namespace workset
