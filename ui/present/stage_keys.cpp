#include "core/base/tr.h"
#include "core/lessons/lesson_catalogue.h"
#include "ui/lessons/lesson_player.h"
#include "ui/present/stage_view.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

#include <ranges>

namespace workset {
namespace {

constexpr size_t mostListedLessons = 10;

/// 1 for the keys with which clickers go forward, -1 for back, and else 0.
int directionOf(int key)
{
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return 1;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: return -1;
    default: return 0;
    }
}

} // namespace

void StageView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int direction = directionOf(key);
    // A button that is held down must not spend a model's calls.
    if (event->isAutoRepeat() && (direction == 0 || (direction > 0 && m_remote->isLive() && m_remote->isAtEnd())))
        return;
    const auto flip = [this](Cover cover) { setCover(m_cover == cover ? Cover::None : cover); };
    showProblem({});
    switch (key) {
    case Qt::Key_B:
    case Qt::Key_Period: return flip(Cover::Blank);
    case Qt::Key_H:
    case Qt::Key_F1:
    case Qt::Key_Question: return flip(Cover::Keys);
    case Qt::Key_L: return flip(Cover::Lessons);
    case Qt::Key_S: return moveToNextScreen();
    case Qt::Key_F11: close(); return;
    default: break;
    }
    if (key >= Qt::Key_0 && key <= Qt::Key_9 && !isBlank())
        return chooseDigit(key == Qt::Key_0 ? 9 : key - Qt::Key_1);
    // The first key only takes a cover off, so that the class misses nothing.
    const bool hidesSomething = m_cover != Cover::None && (m_player.isOpen() || m_selection.call());
    if (hidesSomething && (direction != 0 || key == Qt::Key_Escape || key == Qt::Key_F5))
        return setCover(Cover::None);
    if (key == Qt::Key_Escape)
        close();
    else if (m_cover == Cover::None)
        direction != 0 ? go(direction) : command(*event);
}

void StageView::command(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Home: return m_player.isOpen() ? m_player.goTo(0) : m_remote->goToFirst();
    case Qt::Key_End: return m_player.isOpen() ? m_player.goTo(m_player.stepCount() - 1) : m_remote->goToLast();
    case Qt::Key_BracketLeft: return m_selection.stepCall(-1);
    case Qt::Key_BracketRight: return m_selection.stepCall(1);
    case Qt::Key_J: return m_detail->scrollText(1);
    case Qt::Key_K: return m_detail->scrollText(-1);
    case Qt::Key_T: return m_remote->toggle();
    case Qt::Key_R: return m_remote->runOrPause();
    case Qt::Key_N: return m_remote->restart();
    case Qt::Key_V: {
        // Beside a run, what moved has a card of its own, and it is the last topic.
        const size_t topics = keyCount<SheetTopic> - (m_player.isOpen() ? 0 : 1);
        const size_t by = event.modifiers() & Qt::ShiftModifier ? topics - 1 : 1;
        m_chosenTopic = SheetTopic((size_t(topic()) + by) % topics);
        return refresh();
    }
    default: break;
    }
}

void StageView::go(int by)
{
    if (!m_player.isOpen())
        return by > 0 ? m_remote->forward() : m_remote->back();
    if (isSettled() && m_words->turn(by))
        return showEdges();
    by > 0 ? m_player.forward() : m_player.back();
}

void StageView::chooseDigit(int index)
{
    if (m_cover == Cover::None && m_player.isOpen())
        return m_player.choose(index);
    if (m_cover != Cover::Lessons || index >= m_listedLessons.size())
        return;
    m_player.open(m_listedLessons[index]);
    setCover(Cover::None);
}

void StageView::moveToNextScreen()
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    if (screens.size() < 2)
        return showProblem(Tr::tr("There is no other screen."));
    QScreen* next = screens[(screens.indexOf(screen()) + 1) % screens.size()];
    hide();
    showOn(next);
}

void StageView::listKeys()
{
    m_list->setLines(Tr::tr("Keys"), {{{"→", "↓", "PgDn", Tr::tr("Space"), "Enter"},
                                       Tr::tr("Forward. In a live run, make the next call.")},
                                      {{"←", "↑", "PgUp"}, Tr::tr("Back")},
                                      {{"Home", "End"}, Tr::tr("The first or last call or step")},
                                      {{"1", "2", "3"}, Tr::tr("Choose an option")},
                                      {{"T"}, Tr::tr("Toggle eager and JIT")},
                                      {{"R"}, Tr::tr("Run to the end, or pause")},
                                      {{"N"}, Tr::tr("Start the run again")},
                                      {{"V"}, Tr::tr("Another view: block, cache, offloaded, subagents, map…")},
                                      {{"[", "]"}, Tr::tr("Another call of the lesson's run")},
                                      {{"J", "K"}, Tr::tr("Scroll a block's text")},
                                      {{"L"}, Tr::tr("List the lessons")},
                                      {{"B", "."}, Tr::tr("Blank the screen")},
                                      {{"S"}, Tr::tr("Move to the next screen")},
                                      {{"Esc"}, Tr::tr("Stop presenting")}});
}

void StageView::listLessons()
{
    std::vector<KeyList::Line> lines;
    m_listedLessons.clear();
    const std::vector<LessonEntry> lessons = lessonCatalogue();
    for (const LessonEntry& lesson : lessons | std::views::take(mostListedLessons)) {
        m_listedLessons.append(lesson.path);
        lines.push_back({{QString::number(m_listedLessons.size() % 10)}, lesson.title});
    }
    m_list->setLines(Tr::tr("Lessons"), std::move(lines));
}

} // namespace workset
