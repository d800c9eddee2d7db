#pragma once

#include "core/analysis/search.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/state/controller.h"

#include <QLineEdit>

namespace workset {

/// Searches the whole trace, and marks on the context map when the model could see the text.
class SearchPanel : public Panel {
    Q_OBJECT
public:
    explicit SearchPanel(Controller& controller);

private:
    void search();
    void showResults(const std::vector<Sighting>& sightings);
    void fillRow(QTreeWidgetItem* row, const Sighting& sighting) const;
    void open(QTreeWidgetItem* row);
    void visit(Sighting sighting);
    bool isOnBranch(CallId call) const;
    /// The first call that had it, on this branch if there is one.
    CallId callToShow(const Sighting& sighting) const;

    Controller& m_controller;
    Selection& m_selection;
    QLineEdit* m_input;
    RowList* m_list;
    LatestJob<std::vector<Sighting>> m_job;
    /// What the sightings are in; it may lag behind the selection's.
    Trace m_searched;
    std::vector<Sighting> m_sightings;
    /// A hit on another branch, to be shown once that branch is.
    std::optional<Sighting> m_afterSwitch;
    bool m_isInSight = false;
};

} // namespace workset
