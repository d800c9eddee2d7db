#pragma once

#include "ui/kit/linked_text.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/state/controller.h"

#include <QPushButton>

namespace workset {

/// The user's own notes on a hunt: bookmarked lines, and a pasted log whose frames are links. The model sees neither
/// unless the log is added.
class HuntPanel : public Panel {
    Q_OBJECT
public:
    explicit HuntPanel(Controller& controller);

    void pasteLog();

private:
    struct PricedLog {
        LinkedText::Passage passage;
        QString price;
    };

    void showBookmarks();
    Bookmark bookmarkOf(const QTreeWidgetItem* row) const;

    Controller& m_controller;
    RowList* m_bookmarks;
    LinkedText* m_logView;
    QPushButton* m_addLog;
    LatestJob<PricedLog> m_job;
    QString m_log;
};

} // namespace workset
