#pragma once

#include "ui/kit/banner.h"
#include "ui/kit/tab_order.h"
#include "ui/state/controller.h"

#include <QMainWindow>

namespace workset {

class DockArea;
class PageStack;

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// Applies the saved theme, so make it before any other widget.
    static std::unique_ptr<MainWindow> create();
    ~MainWindow() override;

    Controller& controller() { return m_controller; }
    /// Opens what the program was started on, or with no path shows the start page.
    void start(const QString& path);
    DockArea& docks() { return *m_docks; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool focusNextPrevChild(bool next) override { return moveFocusAsSeen(*this, next); }

private:
    MainWindow();

    void open(const QString& path);
    void followRun();
    /// Tells of stops, warnings and breakpoints, each once.
    void announceWarnings(const Trace& trace);
    void announce(const RunState& run);

    Controller m_controller;
    Banner* m_banner;
    DockArea* m_docks;
    PageStack* m_pages = nullptr;
    int m_generation = -1;
    EventId m_announcedEvent;
    std::optional<Reason> m_announcedNotice;
    QSet<QString> m_announcedWarnings;
    QString m_unfinishedTrace;
    qint32 m_bookmarks = 0;
    bool m_announcedNotes = false;
    bool m_isAsking = false;
};

} // namespace workset
