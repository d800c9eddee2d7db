#include "ui/panels/trade_strip.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

#include <QGridLayout>

namespace workset {
namespace {

QString shortTokens(Tokens tokens)
{
    return Tr::tr("%1 tokens").arg((tokens < 0 ? QString("−") : QString()) + formatShort(std::abs(tokens)));
}

} // namespace

TradeStrip::TradeStrip()
    : m_money(new LineLabel(smallFont(), &Theme::text)), m_brief(new LineLabel(smallFont(QFont::Medium), &Theme::text)),
      m_full(new QWidget)
{
    auto* either = new QVBoxLayout(this);
    either->setContentsMargins(4, 0, 4, 0);
    either->addWidget(m_brief);
    either->addWidget(m_full);
    m_brief->setObjectName("tradeBrief");
    setCompact(false);

    auto* grid = new QGridLayout(m_full);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(10);
    int column = 0;
    for (Figure* figure : {&m_saved, &m_calls, &m_cache, &m_unread}) {
        *figure = {new LineLabel(strongFont(), &Theme::text), new LineLabel(smallFont(), &Theme::muted)};
        grid->addWidget(figure->value, 0, column);
        grid->addWidget(figure->caption, 1, column++);
    }
    grid->addWidget(m_money, 2, 0, 1, column);
    m_money->setObjectName("tradeMoney");
    m_money->setToolTip(plainTip(Tr::tr("The cost of this run against the same steps with everything kept, at the "
                                        "profile's prices. Extra calls and the rewritten cache are included. Saved "
                                        "tokens are worth little where the cache would have held them.")));
    m_saved.value->setObjectName("tradeSaved");
    m_calls.caption->setObjectName("tradeCalls");
}

void TradeStrip::setCompact(bool isCompact)
{
    m_brief->setVisible(isCompact);
    m_full->setVisible(!isCompact);
}

void TradeStrip::Figure::show(const QString& number, const QString& words, const QString& help) const
{
    value->setText(number);
    caption->setText(words);
    value->setToolTip(plainTip(help, number + " · " + words));
    caption->setToolTip(value->toolTip());
}

void TradeStrip::showMoney(std::optional<Dollars> saved)
{
    const Dollars amount = saved.value_or(0);
    m_money->setVisible(saved.has_value());
    m_money->setText((amount < 0 ? Tr::tr("%1 dearer than keeping everything, %2")
                                 : Tr::tr("%1 cheaper than keeping everything, %2"))
                         .arg(formatCost(std::abs(amount)), nameOf(Basis::Simulated)));
    m_money->setColour(amount < 0 ? &Theme::bad : &Theme::text);
}

void TradeStrip::setTrade(const Trade& trade)
{
    const bool isKnown =
        std::ranges::any_of(trade.reductions, [](const Reduction& row) { return row.before.has_value(); });
    m_saved.show(isKnown ? shortTokens(trade.saved) : Tr::tr("unknown"), Tr::tr("saved"),
                 Tr::tr("%1 tokens of input were not sent, %2, against keeping everything. What was read back has been "
                        "taken off; the extra calls have not.")
                     .arg(formatCount(trade.saved), nameOf(trade.savedBasis)));
    showMoney(isKnown ? trade.moneySaved : std::nullopt);
    const bool isGain = trade.saved > trade.extraTokens && trade.moneySaved.value_or(0) >= 0;
    m_saved.value->setColour(isGain ? &Theme::good : &Theme::text);

    const int calls = trade.compressionCalls + trade.readBackCalls;
    m_calls.show(shortTokens(trade.extraTokens), Tr::tr("%Ln extra call(s)", nullptr, calls),
                 Tr::tr("Calls that wrote summaries or cards: %1. Calls that only asked for a material back: %2. "
                        "Their input: %3 tokens, %4.")
                     .arg(formatCount(trade.compressionCalls), formatCount(trade.readBackCalls),
                          formatCount(trade.extraTokens), nameOf(trade.extraBasis)));
    m_calls.value->setColour(trade.extraTokens > trade.saved ? &Theme::bad : &Theme::text);

    m_cache.show(shortTokens(trade.cacheRewritten), Tr::tr("cache rewritten"),
                 Tr::tr("%1 cached tokens were lost, %2, because something among them was replaced.")
                     .arg(formatCount(trade.cacheRewritten), nameOf(trade.cacheBasis)));
    m_unread.show(trade.pointers > 0
                      ? Tr::tr("%1 of %2").arg(formatCount(trade.unreadPointers), formatCount(trade.pointers))
                      : QString("–"),
                  Tr::tr("never read"),
                  Tr::tr("Pointers whose material nobody read back. Either it was not needed, or the pointer did not "
                         "say enough."));

    const Dollars money = trade.moneySaved.value_or(0);
    const bool hasMoney = isKnown && trade.moneySaved;
    m_brief->setText(!isKnown ? Tr::tr("What this saved is unknown")
                              : (!hasMoney ? Tr::tr("%1 saved").arg(m_saved.value->text())
                                           : (money < 0 ? Tr::tr("%1 saved, but %2 dearer (simulated)")
                                                        : Tr::tr("%1 saved, and %2 cheaper (simulated)"))
                                                 .arg(m_saved.value->text(), formatCost(std::abs(money)))));
    m_brief->setColour(hasMoney && money < 0 ? &Theme::bad : &Theme::text);
    QString tip = hasMoney ? plainTip(m_money->text()) : QString();
    for (const Figure& figure : {m_saved, m_calls, m_cache, m_unread})
        tip += figure.value->toolTip();
    m_brief->setToolTip(tip);
}

} // namespace workset
