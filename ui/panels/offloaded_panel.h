#pragma once

#include "core/compress/trade.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/panels/trade_strip.h"
#include "ui/state/controller.h"

namespace workset {

/// What left the window or was shortened, each material that was saved, and what that saved and cost.
class OffloadedPanel : public Panel {
    Q_OBJECT
public:
    explicit OffloadedPanel(Controller& controller);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Account {
        Snapshot snapshot;
        Trade trade;
    };
    /// What a row is about. Either id may be empty.
    struct Subject {
        BlockId standIn;
        MaterialId material;
        CallId call;
        bool offersRestore = false;
    };

    void refresh();
    void showAccount(const Account& account);
    void addRows();
    void fillReduction(QTreeWidgetItem* row, const Reduction& reduction, bool offersRestore) const;
    void fillMaterial(QTreeWidgetItem* row, MaterialId material) const;
    Subject subjectOf(QTreeWidgetItem* row) const;
    void open(QTreeWidgetItem* row);
    void showMenu(QPoint at);

    Controller& m_controller;
    TradeStrip* m_strip;
    RowList* m_list;
    Account m_account;
    std::vector<Subject> m_subjects;
    LatestJob<Account> m_job;
};

} // namespace workset
