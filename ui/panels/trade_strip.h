#pragma once

#include "core/compress/trade.h"
#include "ui/kit/line_label.h"

namespace workset {

/// Four figures side by side: what was saved, and the three things that it cost. Below, the net in money.
class TradeStrip : public QWidget {
    Q_OBJECT
public:
    TradeStrip();

    void setTrade(const Trade& trade);
    /// One line, with the rest in its tooltip, for a panel that is low.
    void setCompact(bool isCompact);

private:
    struct Figure {
        LineLabel* value = nullptr;
        LineLabel* caption = nullptr;

        void show(const QString& number, const QString& words, const QString& help) const;
    };

    void showMoney(std::optional<Dollars> saved);

    Figure m_saved;
    Figure m_calls;
    Figure m_cache;
    Figure m_unread;
    LineLabel* m_money;
    LineLabel* m_brief;
    QWidget* m_full;
};

} // namespace workset
