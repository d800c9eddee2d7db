#pragma once

#include "ui/kit/latest_job.h"
#include "ui/start/recent_items.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;

namespace workset {

/// The commands that the start page offers.
struct StartOffers {
    QAction* demo = nullptr;
    QAction* folder = nullptr;
    QAction* log = nullptr;
    QAction* sessions = nullptr;
    QAction* record = nullptr;
    /// In teaching order, each with its summary as the status tip.
    QList<QAction*> lessons;
};

/// What a newcomer can do first, and what was opened lately.
class StartPage : public QScrollArea {
    Q_OBJECT
public:
    explicit StartPage(const StartOffers& offers);

    /// They are read once the page has been painted, so that they do not hold up the start.
    void showRecent(const QStringList& paths);
    /// While something that could be opened is dragged over the window.
    void setDropTarget(bool isDropTarget);

signals:
    void pathChosen(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* recentCard();
    void fillRecent(const std::vector<RecentItem>& items);

    QGridLayout* m_recent = nullptr;
    QLabel* m_noRecent = nullptr;
    QWidget* m_dropHint;
    std::optional<QStringList> m_unreadRecent;
    LatestJob<std::vector<RecentItem>> m_recentJob;
};

} // namespace workset
