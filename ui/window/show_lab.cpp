#include "ui/window/show_lab.h"

#include "ui/lab/experiment_view.h"
#include "ui/lab/lab_window.h"
#include "ui/window/main_window.h"

namespace workset {
namespace {

void bringForward(QWidget& window)
{
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

class TraceWindows : public QObject {
public:
    using QObject::QObject;

    void open(const QString& path)
    {
        std::erase_if(m_windows, [](const auto& window) { return !window->isVisible(); });
        // One in which the user has resumed a run, or opened a folder, is theirs now.
        if (m_windows.empty() || m_windows.back()->controller().selection().run().workspace) {
            m_windows.push_back(MainWindow::create());
            m_windows.back()->setAttribute(Qt::WA_QuitOnClose, false);
        }
        m_windows.back()->controller().open(path);
        bringForward(*m_windows.back());
    }

private:
    std::vector<std::unique_ptr<MainWindow>> m_windows;
};

LabWindow& labOf(QWidget* parent, Controller& controller)
{
    auto* lab = parent->findChild<LabWindow*>({}, Qt::FindDirectChildrenOnly);
    if (!lab) {
        lab = new LabWindow(parent, controller);
        QObject::connect(lab, &LabWindow::traceRequested, new TraceWindows(lab), &TraceWindows::open);
    }
    return *lab;
}

} // namespace

void showLab(QWidget* parent, Controller& controller)
{
    bringForward(labOf(parent, controller));
}

void showComparison(QWidget* parent, Controller& controller)
{
    LabWindow& lab = labOf(parent, controller);
    lab.choose("compare");
    bringForward(lab);
    if (controller.choices().model.isOffline() && lab.current().about().uses == ExperimentPage::Uses::Task)
        lab.current().run();
}

} // namespace workset
