#pragma once

#include "core/analysis/search.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/state/selection.h"

#include <QLineEdit>

namespace workset {

/// Searches the whole trace, and marks on the context map when the model could see the text.
class SearchPanel : public Panel {
    Q_OBJECT
public:
    explicit SearchPanel(Selection& selection);

private:
    void search();
    void showResults(const std::vector<Sighting>& sightings);
    void open(QTreeWidgetItem* row);

    Selection& m_selection;
    QLineEdit* m_input;
    RowList* m_list;
    LatestJob<std::vector<Sighting>> m_job;
    std::vector<Sighting> m_sightings;
};

} // namespace workset
