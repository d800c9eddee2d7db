#pragma once

#include "core/lab/lab_result.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"

namespace workset {

/// A result's table under its title. A header sorts; a click or Enter on a row asks for its trace.
class LabTableView : public QWidget {
    Q_OBJECT
public:
    LabTableView();

    void setTable(const LabTable& table);

signals:
    void traceRequested(const QString& path);
    void failed(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void sortBy(int column);
    void fill();
    void fitColumns();
    void open(const QTreeWidgetItem* row);

    LabTable m_table;
    LineLabel* m_title;
    RowList* m_list;
    /// The widths that the columns' texts need.
    std::vector<int> m_widths;
    int m_sortColumn = -1;
    bool m_isDescending = false;
};

} // namespace workset
