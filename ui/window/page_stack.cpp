#include "ui/window/page_stack.h"

#include "core/workspace/demos.h"
#include "ui/start/start_page.h"
#include "ui/window/menus.h"

namespace workset {
namespace {

const QString firstDemo = "demo:shop";

QString layoutFor(const RunState& run)
{
    if (run.isRecording())
        return "debug";
    return run.workspace && isDemoSource(run.workspace->source()) ? QString("learn") : QString("everything");
}

} // namespace

PageStack::PageStack(const Workbench& bench) : m_bench(bench)
{
    addWidget(&bench.docks);
    Controller* controller = &bench.controller;
    connect(&bench.menus, &Menus::startPageRequested, this, &PageStack::showStart);
    connect(&bench.menus, &Menus::demoRequested, this, &PageStack::runDemo);
    connect(&bench.docks, &DockArea::wanted, this, &PageStack::showPanels);
    connect(&bench.docks, &DockArea::layoutChanged, this, [this] { m_picksLayout = false; });
    connect(controller, &Controller::moved, this, [this] { m_isAwaiting = true; });
    connect(controller, &Controller::problem, this, [this] { m_isAwaiting = m_runsDemo = false; });
    connect(&controller->selection(), &Selection::runChanged, this, &PageStack::followRun);
    connect(controller, &Controller::choicesChanged, this, [this, controller] {
        const Choices& choices = controller->choices();
        if (currentWidget() == m_start && (choices.strategy.name != m_strategy || choices.byHand != m_wasByHand))
            showPanels();
    });
}

void PageStack::welcome()
{
    m_bench.controller.open(firstDemo);
    showStart();
}

void PageStack::makeStartPage()
{
    const auto action = [this](const QString& name) { return m_bench.menus.findChild<QAction*>(name); };
    StartOffers offers{action("runDemo"), action("openFolder"), action("openTrace"), action("sessions"),
                       action("record")};
    if (const QMenu* lessons = m_bench.window.findChild<QMenu*>("lessons"))
        offers.lessons = lessons->actions();
    offers.lessons.removeIf([](const QAction* each) { return !each->objectName().startsWith("lesson-"); });
    m_start = new StartPage(offers);
    addWidget(m_start);
    connect(m_start, &StartPage::pathChosen, this, [this](const QString& path) { m_bench.controller.open(path); });
}

void PageStack::showStart()
{
    if (!m_start)
        makeStartPage();
    m_isAwaiting = false;
    m_strategy = m_bench.controller.choices().strategy.name;
    m_wasByHand = m_bench.controller.choices().byHand;
    m_start->showRecent(m_bench.controller.preferences().recent());
    setCurrentWidget(m_start);
    m_start->setFocus();
}

void PageStack::setDropTarget(bool isDropTarget)
{
    if (m_start)
        m_start->setDropTarget(isDropTarget);
}

void PageStack::runDemo()
{
    m_bench.controller.open(firstDemo);
    m_runsDemo = true;
}

void PageStack::followRun()
{
    Controller& controller = m_bench.controller;
    const RunState& run = controller.selection().run();
    const bool isNew = std::exchange(m_generation, run.generation) != run.generation;
    if (isNew && run.workspace && run.workspace->source() == firstDemo && std::exchange(m_runsDemo, false)) {
        // The controller takes on the demo's settings once the selection has them.
        QMetaObject::invokeMethod(
            this,
            [&controller] {
                controller.setTask(taskOf(findDemo(firstDemo).value_or(Demo())));
                if (controller.choices().byHand || !controller.choices().model.isOffline())
                    controller.chooseModel(controller.offlineChoice());
                controller.run();
            },
            Qt::QueuedConnection);
    }
    if ((m_isAwaiting && (isNew || run.hasTask)) || (isNew && run.feed == RunState::Feed::Proxy))
        showPanels();
}

void PageStack::showPanels()
{
    m_isAwaiting = false;
    if (std::exchange(m_picksLayout, false))
        m_bench.docks.applyLayout(layoutFor(m_bench.controller.selection().run()));
    if (currentWidget() == &m_bench.docks)
        return;
    const bool hadKeyboard = m_start->isAncestorOf(window()->focusWidget());
    setCurrentWidget(&m_bench.docks);
    if (hadKeyboard)
        m_bench.docks.map().setFocus();
}

} // namespace workset
