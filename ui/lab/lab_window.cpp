#include "ui/lab/lab_window.h"

#include "core/base/tr.h"
#include "ui/lab/experiment_view.h"
#include "ui/lab/pages.h"

#include <QKeyEvent>
#include <QScreen>
#include <QWindow>

namespace workset {
namespace {

QString nameOfState(ExperimentView::State state)
{
    switch (state) {
    case ExperimentView::State::Running: return Tr::tr("running…");
    case ExperimentView::State::Done: return Tr::tr("done");
    case ExperimentView::State::Stopped: return Tr::tr("stopped");
    case ExperimentView::State::Failed: return Tr::tr("failed");
    case ExperimentView::State::Empty: break;
    }
    return Tr::tr("not run");
}

} // namespace

LabWindow::LabWindow(QWidget* parent, Controller& controller)
    : QDialog(parent, Qt::Window), m_list(new RowList), m_views(new QStackedWidget)
{
    setWindowTitle(Tr::tr("Lab — Workset"));
    setAttribute(Qt::WA_QuitOnClose, false);
    m_list->setObjectName("experiments");
    m_list->setAccessibleName(Tr::tr("Experiments"));
    m_list->setRootIsDecorated(false);
    m_list->setFixedWidth(fontMetrics().height() * 9);
    auto* side = new QWidget;
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);
    (new QVBoxLayout(side))->addWidget(m_list);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(side);
    layout->addWidget(m_views, 1);

    for (const auto make : {makeComparePage, makeWhatIfPage, makeSweepPage, makeFleetPage, makeStalenessPage,
                            makeBenchPage, makeRecallPage})
        add(new ExperimentView(controller, make(controller)));
    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* row) { m_views->setCurrentIndex(m_list->indexOfTopLevelItem(row)); });
    m_list->setCurrentItem(m_list->topLevelItem(0));
    const QSize comfortable(1400, 880);
    resize(comfortable.boundedTo(screen()->availableSize() * 0.9));
    if (size() != comfortable)
        setWindowState(Qt::WindowMaximized);
    // The main window, where the task and the model are chosen, must be able to come in front.
    winId();
    windowHandle()->setTransientParent(nullptr);
}

void LabWindow::add(ExperimentView* view)
{
    m_views->addWidget(view);
    auto* row = new QTreeWidgetItem(m_list);
    row->setToolTip(0, view->about().question);
    row->setSizeHint(0, {0, 2 * fontMetrics().height() + 8});
    const auto describe = [row, view] {
        RowList::setCell(row, 0, view->about().title, {.strong = true, .detail = nameOfState(view->state())});
    };
    describe();
    connect(view, &ExperimentView::stateChanged, this, describe);
    connect(view, &ExperimentView::traceRequested, this, &LabWindow::traceRequested);
}

void LabWindow::choose(const QString& experiment)
{
    for (int i = 0; i < m_views->count(); ++i) {
        if (static_cast<ExperimentView*>(m_views->widget(i))->about().key == experiment)
            m_list->setCurrentItem(m_list->topLevelItem(i));
    }
}

ExperimentView& LabWindow::current() const
{
    return *static_cast<ExperimentView*>(m_views->currentWidget());
}

void LabWindow::reject()
{
    for (ExperimentView* view : findChildren<ExperimentView*>())
        view->cancel();
    QDialog::reject();
}

void LabWindow::keyPressEvent(QKeyEvent* event)
{
    // In a dialog Enter would press Run from any table, and Esc would close the window on hours of work.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isInForm = current().findChild<ExperimentPage*>()->isAncestorOf(focusWidget());
    if (event->key() == Qt::Key_F5 || (isEnter && isInForm))
        current().run();
    else if (event->key() == Qt::Key_Escape)
        current().cancel();
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_W))
        close();
}

} // namespace workset
