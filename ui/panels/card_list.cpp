#include "ui/panels/card_list.h"

#include "core/base/tr.h"
#include "core/compress/trade.h"
#include "ui/kit/line_label.h"
#include "ui/kit/marks.h"
#include "ui/kit/wrapped_label.h"
#include "ui/panels/block_document.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace workset {
namespace {

/// A rounded box with a stripe down its left side.
class StripedBox : public QWidget {
public:
    explicit StripedBox(QColor Theme::*stripe) : m_stripe(stripe), m_rows(new QVBoxLayout(this))
    {
        m_rows->setContentsMargins(14, 7, 10, 7);
        m_rows->setSpacing(3);
    }

    QVBoxLayout& rows() { return *m_rows; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const QColor colour = theme().*m_stripe;
        fillRounded(painter, rect(), 7, theme().tint(colour, 0.05), theme().hairline);
        fillRounded(painter, QRectF(5, 8, 3, height() - 16), 1.5, colour);
    }

private:
    QColor Theme::*m_stripe;
    QVBoxLayout* m_rows;
};

/// A link that shortens itself to fit.
class LinkButton : public QAbstractButton {
public:
    explicit LinkButton(const QString& label)
    {
        setText(label);
        setShortcut({});
        setFont(smallFont());
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QSize sizeHint() const override { return fontMetrics().size(0, text()); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QFont shown = font();
        shown.setUnderline(isEnabled());
        if (hasFocus())
            paintFocusRing(painter, rect(), 3);
        paintText(painter, rect(), text(), shown, isEnabled() ? theme().accent : theme().muted, Qt::AlignLeft,
                  Qt::ElideMiddle);
    }
};

QString quoteVerdict(QuoteCheck check)
{
    switch (check) {
    case QuoteCheck::NotChecked: return Tr::tr("Quote not checked");
    case QuoteCheck::Found: return Tr::tr("✓ Quote found there");
    case QuoteCheck::Elsewhere: return Tr::tr("The quote is not there, but at:");
    case QuoteCheck::NotFound: return Tr::tr("The quote is not in the source");
    }
    return {};
}

QString cardsTextOf(const Block& block)
{
    return block.content.bytes().startsWith('<' + QByteArray(cardsTag.data())) && reductionKindOf(block)
               ? sourceOf(block).text
               : QString();
}

} // namespace

CardList::CardList(Controller& controller) : m_controller(controller)
{
    setAccessibleName(Tr::tr("Evidence cards"));
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    setMinimumHeight(48);
    connect(&controller.selection(), &Selection::runChanged, this, &CardList::followRun);
}

bool CardList::showBlock(CallId call, BlockId block)
{
    const Trace& trace = m_controller.selection().trace();
    const QString text = trace.blocks.contains(block) ? cardsTextOf(trace.blocks[block]) : QString();
    std::vector<EvidenceCard> cards = cardsIn(text);
    if (cards.empty())
        return false;
    QString others;
    for (const Slot& slot : trace.calls.contains(call) ? trace.windowOf(call) : std::vector<Slot>()) {
        if (trace.blocks[slot.block].origin.material != trace.blocks[block].origin.material)
            others += cardsTextOf(trace.blocks[slot.block]);
    }
    if (block == m_block && text == m_text && others == m_otherCards)
        return true;
    m_block = block;
    m_text = text;
    m_otherCards = others;

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(4, 2, 4, 2);
    column->setSpacing(6);
    const size_t own = cards.size();
    std::ranges::move(cardsIn(others), std::back_inserter(cards));
    for (const ValueConflict& conflict : conflictsAmong(cards)) {
        if (conflict.first.passage < own)
            column->addWidget(conflictBox(conflict));
    }
    for (size_t i = 0; i < own; ++i)
        column->addWidget(cardBox(cards[i], int(i)));
    column->addStretch();
    // A link on the old page may be what led here.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(page);
    followRun();
    return true;
}

QWidget* CardList::conflictBox(const ValueConflict& conflict)
{
    auto* box = new StripedBox(&Theme::bad);
    box->setObjectName("conflict");
    box->rows().addWidget(new WrappedLabel(Tr::tr("Sources may disagree"), smallFont(QFont::DemiBold), &Theme::bad));
    for (const ValueConflict::Side& side : {conflict.first, conflict.second}) {
        auto* value = new LineLabel(smallFont(QFont::DemiBold), &Theme::text);
        value->setText(side.value);
        auto* row = new QHBoxLayout;
        row->setSpacing(8);
        row->addWidget(value);
        row->addWidget(placeLink(side.place), 1);
        box->rows().addLayout(row);
    }
    return box;
}

QWidget* CardList::cardBox(const EvidenceCard& card, int index)
{
    const bool isFound = card.quoteCheck == QuoteCheck::Found;
    auto* box = new StripedBox(isFound ? &Theme::accent : &Theme::bad);
    QVBoxLayout& rows = box->rows();
    const bool hasOwnClaim = card.claim != card.quote;
    if (hasOwnClaim)
        rows.addWidget(new WrappedLabel(card.claim, strongFont()));
    rows.addWidget(new WrappedLabel(u'“' + card.quote + u'”', hasOwnClaim ? font() : strongFont()));
    if (!card.limits.isEmpty())
        rows.addWidget(new WrappedLabel(Tr::tr("Limits: %1").arg(card.limits), smallFont()));
    rows.addWidget(placeLink(card.place));
    rows.addWidget(new WrappedLabel(quoteVerdict(card.quoteCheck), smallFont(), isFound ? &Theme::good : &Theme::bad));
    if (card.quoteCheck == QuoteCheck::Elsewhere)
        rows.addWidget(placeLink(card.foundAt));

    auto* mark = new QCheckBox;
    mark->setFont(smallFont());
    mark->setToolTip(
        plainTip(Tr::tr("Tick this once you have checked the claim against its source. The model sees the mark.")));
    connect(mark, &QCheckBox::clicked, this, [this, index](bool isChecked) {
        m_controller.runner().change([block = markableBlock(), index, isChecked](Session& session) {
            return markClaim(session.journal(), block, index, isChecked);
        });
    });
    rows.addWidget(mark);
    return box;
}

QWidget* CardList::placeLink(const SourcePlace& place)
{
    const Trace& trace = m_controller.selection().trace();
    const MaterialId material = trace.materialWithKey(place.source);
    const BlockId original = material ? trace.materials[material].block : BlockId();
    auto* link = new LinkButton(placeText(place));
    link->setEnabled(bool(original));
    link->setToolTip(plainTip(placeText(place), Tr::tr("Open the original here")));
    connect(link, &QAbstractButton::clicked, this, [this, original, place] {
        if (const Trace& now = m_controller.selection().trace(); now.blocks.contains(original))
            emit originalChosen(original, rowsShowing(now.blocks[original], place));
    });
    return link;
}

/// These cards as the next call will get them, with the user's latest marks. Empty once they have left the window.
BlockId CardList::markableBlock() const
{
    const Trace& trace = m_controller.selection().trace();
    if (!trace.blocks.contains(m_block) || cardsTextOf(trace.blocks[m_block]) != m_text)
        return {};
    const History& history = m_controller.selection().run().history;
    const History::Item* item = history.find(trace, editTarget(trace, history, m_block).id);
    return item && item->isSent() && !cardsTextOf(trace.blocks[item->shown]).isEmpty() ? item->shown : BlockId();
}

void CardList::followRun()
{
    const BlockId latest = markableBlock();
    const std::vector<EvidenceCard> cards =
        cardsIn(latest ? cardsTextOf(m_controller.selection().trace().blocks[latest]) : m_text);
    const bool isByModel = unwrapCompressed(m_text).value_or(CompressedText()).by == WrittenBy::Model;
    const QList<QCheckBox*> marks = findChildren<QCheckBox*>();
    for (size_t i = 0; i < std::min(cards.size(), size_t(marks.size())); ++i) {
        QCheckBox* mark = marks[qsizetype(i)];
        mark->setChecked(cards[i].isChecked);
        mark->setEnabled(latest && m_controller.isEditable());
        mark->setText(cards[i].isChecked ? Tr::tr("Checked by you")
                      : isByModel        ? Tr::tr("Model-extracted, unchecked")
                                         : Tr::tr("Extractive, unchecked"));
    }
}

} // namespace workset
