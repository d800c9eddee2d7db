#include "ui/panels/trade_strip.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QGridLayout>

namespace workset {

TradeStrip::TradeStrip()
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 0, 6, 0);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(10);
    int column = 0;
    for (Figure* figure : {&m_saved, &m_calls, &m_cache, &m_unread}) {
        *figure = {new LineLabel(strongFont(), &Theme::text), new LineLabel(smallFont(), &Theme::muted)};
        grid->addWidget(figure->value, 0, column);
        grid->addWidget(figure->caption, 1, column++);
    }
    m_saved.value->setObjectName("tradeSaved");
    m_calls.caption->setObjectName("tradeCalls");
}

void TradeStrip::Figure::show(const QString& number, const QString& words, const QString& help) const
{
    value->setText(number);
    caption->setText(words);
    value->setToolTip(plainTip(help));
    caption->setToolTip(plainTip(help));
}

void TradeStrip::setTrade(const Trade& trade)
{
    const bool isKnown =
        std::ranges::any_of(trade.reductions, [](const Reduction& row) { return row.before.has_value(); });
    m_saved.show(isKnown ? formatShort(trade.saved) : Tr::tr("unknown"), Tr::tr("saved"),
                 Tr::tr("%1 tokens of input were not sent, %2, against keeping everything. The costs beside it have "
                        "not been taken off.")
                     .arg(formatCount(trade.saved), nameOf(trade.savedBasis)));
    m_saved.value->setColour(trade.saved > trade.extraTokens ? &Theme::good : &Theme::text);

    const int calls = trade.compressionCalls + trade.readBackCalls;
    m_calls.show(formatShort(trade.extraTokens), Tr::tr("%Ln extra call(s)", nullptr, calls),
                 Tr::tr("Calls that wrote summaries or cards: %1. Calls that only asked for a material back: %2. "
                        "Their input and output: %3 tokens, %4.")
                     .arg(formatCount(trade.compressionCalls), formatCount(trade.readBackCalls),
                          formatCount(trade.extraTokens), nameOf(trade.extraBasis)));
    m_calls.value->setColour(trade.extraTokens > trade.saved ? &Theme::bad : &Theme::text);

    m_cache.show(formatShort(trade.cacheRewritten), Tr::tr("cache rewritten"),
                 Tr::tr("%1 cached tokens were lost, %2, because something among them was replaced.")
                     .arg(formatCount(trade.cacheRewritten), nameOf(trade.cacheBasis)));
    m_unread.show(trade.pointers > 0 ? Tr::tr("%1 of %2").arg(trade.unreadPointers).arg(trade.pointers) : QString("–"),
                  Tr::tr("never read"),
                  Tr::tr("Pointers whose material nobody read back. Either it was not needed, or the pointer did not "
                         "say enough."));
}

} // namespace workset
