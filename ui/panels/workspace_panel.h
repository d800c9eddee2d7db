#pragma once

#include "core/analysis/coverage.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/kit/segments.h"
#include "ui/state/controller.h"

namespace workset {

/// How much of each file the model can see at the selected call.
class WorkspacePanel : public Panel {
    Q_OBJECT
public:
    explicit WorkspacePanel(Controller& controller);

private:
    using Coverage = QHash<QString, FileCoverage>;
    enum Scope : quint8 { SeenFiles, AllFiles };

    void refresh();
    void rebuild();
    /// The rows directly in a folder ("" or ending in "/"). Those of closed folders are made when they open.
    void addFolder(QTreeWidgetItem* parent, const QString& folder);
    void fillFile(QTreeWidgetItem* row, const QString& path, const QString& name) const;
    void open(const QTreeWidgetItem* row);

    Controller& m_controller;
    Selection& m_selection;
    Segments* m_scope;
    RowList* m_list;
    LineLabel* m_summary;
    LatestJob<Coverage> m_job;
    Coverage m_coverage;
    /// Sorted: the files that the model has had lines of.
    std::vector<FileEntry> m_seen;
    /// Folders that the user opened or closed.
    QHash<QString, bool> m_opened;
    QString m_source;
};

} // namespace workset
