#include "core/base/tr.h"
#include "core/lessons/lesson_catalogue.h"
#include "ui/kit/file_chooser.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/present/stage_view.h"
#include "ui/window/commands.h"
#include "ui/window/menus.h"

#include <QShortcut>

namespace workset {
namespace {

/// Gives the window over to a lesson while one is open, and then gives the user's layout back.
class LessonLayout : public QObject {
public:
    LessonLayout(const Workbench& bench, LessonPlayer& player, LessonPanel& panel)
        : QObject(&bench.menus), m_docks(bench.docks), m_player(player), m_panel(panel)
    {
        connect(&player, &LessonPlayer::opened, this, &LessonLayout::enter);
        connect(&player, &LessonPlayer::changed, this, &LessonLayout::pointAtPanel);
        connect(&player, &LessonPlayer::closed, this, &LessonLayout::leave);
        bench.window.installEventFilter(this);
    }

protected:
    /// The window saves its layout as it closes.
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Close)
            leave();
        return false;
    }

private:
    void enter()
    {
        if (!m_usersLayout)
            m_usersLayout = m_docks.savedLayout();
        m_docks.applyLayout("learn");
        m_docks.reveal(m_panel);
        m_pointedAt.reset();
        pointAtPanel();
    }

    void pointAtPanel()
    {
        if (!m_player.isOpen() || !m_usersLayout)
            return;
        const LessonPage& page = m_player.page();
        // A tab that the learner has raised stays up until the lesson moves.
        if (const std::pair now(page.step, page.panel); std::exchange(m_pointedAt, now) != now) {
            m_docks.showPanel(m_panel.objectName());
            m_docks.highlightPanel(page.panel);
        }
    }

    void leave()
    {
        const bool hadKeyboard = m_panel.isAncestorOf(m_panel.window()->focusWidget());
        m_panel.hide();
        m_docks.highlightPanel({});
        if (m_usersLayout)
            m_docks.restoreLayout(*std::exchange(m_usersLayout, std::nullopt));
        if (hadKeyboard)
            m_docks.map().setFocus();
    }

    DockArea& m_docks;
    LessonPlayer& m_player;
    LessonPanel& m_panel;
    std::optional<QByteArray> m_usersLayout;
    std::optional<std::pair<int, QString>> m_pointedAt;
};

void startPresenting(const Workbench& bench, LessonPlayer& player)
{
    auto* stage = bench.window.findChild<StageView*>();
    // One that is hidden has been closed, and is about to go.
    if (stage && stage->isHidden())
        delete std::exchange(stage, nullptr);
    if (!stage) {
        stage = new StageView(bench.controller, player, &bench.window);
        QObject::connect(&bench.menus, &QObject::destroyed, stage, [stage] { delete stage; });
    }
    stage->present();
}

/// Adds those that it lacks, since a teacher may save a lesson while the window is open.
void addLessons(const Workbench& bench, LessonPlayer& player, QMenu* menu)
{
    for (const LessonEntry& lesson : lessonCatalogue()) {
        const QString name = "lesson-" + lesson.name;
        auto* action = bench.menus.findChild<QAction*>(name);
        if (!action)
            action = bench.menus.add(menu, name, {}, {}, [&player, path = lesson.path] { player.open(path); });
        const QString summary = lesson.problem.isEmpty() ? lesson.summary : lesson.problem;
        action->setText(withoutMnemonic(lesson.title));
        action->setStatusTip(summary);
        action->setToolTip(plainTip(summary, lesson.title));
    }
}

void addPresentCommand(const Workbench& bench, LessonPlayer& player, const LessonPanel& panel, QMenu* menu)
{
    QAction* present = bench.menus.add(menu, "present", Tr::tr("&Present"), {{"F11"}},
                                       [bench, &player] { startPresenting(bench, player); });
    QObject::connect(&panel, &LessonPanel::presentingRequested, present, &QAction::trigger);
    // A clicker's start button sends F5, which is free wherever there is nothing to run.
    auto* clicker = new QShortcut(QKeySequence(Qt::Key_F5), &bench.window, present, &QAction::trigger);
    const auto follow = [clicker, run = bench.menus.run] { clicker->setEnabled(!run->isEnabled()); };
    QObject::connect(bench.menus.run, &QAction::changed, clicker, follow);
    follow();
}

} // namespace

void addTeachingCommands(const Workbench& bench, QMenu* menu)
{
    auto* player = new LessonPlayer(bench.controller, &bench.window);
    auto* panel = new LessonPanel(*player);
    bench.docks.addSidePanel(panel);
    new LessonLayout(bench, *player, *panel);
    // The player must outlive its views, and not the controller, which goes before the window's other children.
    QObject::connect(panel, &QObject::destroyed, player, [player] { delete player; });
    QObject::connect(panel, &LessonPanel::failed, &bench.controller, &Controller::problem);
    QObject::connect(player, &LessonPlayer::changed, &bench.menus, &Menus::refresh);

    addPresentCommand(bench, *player, *panel, menu);
    menu->addSeparator();
    QMenu* lessons = menu->addMenu(Tr::tr("&Lessons"));
    lessons->setObjectName("lessons");
    lessons->setToolTipsVisible(true);
    addLessons(bench, *player, lessons);
    QObject::connect(lessons, &QMenu::aboutToShow, &bench.menus, [=] { addLessons(bench, *player, lessons); });
    bench.menus.add(menu, "openLesson", Tr::tr("&Open Lesson File…"), {{"Ctrl+Alt+O"}}, [bench, player] {
        chooseFile(&bench.window, Tr::tr("Lessons (*.yaml *.yml)"), userLessonFolder(),
                   [player](const QString& path) { player->open(path); });
    });
    menu->addSeparator();
    bench.menus.add(
        menu, "nextStep", Tr::tr("&Next Step"), {{"F12"}, {"Ctrl+Alt+N"}}, [player] { player->forward(); },
        [player] { return player->isOpen() && player->canGoForward(); });
    bench.menus.add(
        menu, "previousStep", Tr::tr("P&revious Step"), {{"Shift+F12"}, {"Ctrl+Alt+P"}}, [player] { player->back(); },
        [player] { return player->isOpen() && player->canGoBack(); });
    bench.menus.add(
        menu, "goToLesson", Tr::tr("&Go to Lesson"), {{"Ctrl+F12"}}, [bench, panel] { bench.docks.reveal(*panel); },
        [player] { return player->isOpen(); });
    bench.menus.add(
        menu, "closeLesson", Tr::tr("&Close Lesson"), {{"Ctrl+Alt+W"}}, [player] { player->close(); },
        [player] { return player->isOpen() || player->isBusy(); });
}

} // namespace workset
