#include "ui/lessons/lesson_player.h"

#include "core/lessons/lesson_catalogue.h"
#include "core/lessons/lesson_engine.h"
#include "core/lessons/lesson_file.h"
#include "ui/state/controller.h"

namespace workset {

/// A lesson being played, with the runs made so far.
struct LessonSitting {
    std::shared_ptr<LessonEngine> engine;
    LessonWalk walk;
};

struct LessonBookmark {
    QString file;
    int step = 0;
};

struct TurnedPage {
    /// Empty if the lesson could not be read.
    std::optional<LessonSitting> sitting;
    std::optional<LessonPage> page;
    QString problem;
};

namespace {

TurnedPage turnTo(const LessonSitting& sitting, Language language, const std::stop_token& stop)
{
    const MadePage made = sitting.engine->pageAt(sitting.walk, language, stop);
    return {sitting, made.page, errorOfMistakes(made.mistakes).message};
}

TurnedPage firstPageOf(const QString& nameOrPath, const LessonBookmark& bookmark, Language language,
                       const std::stop_token& stop)
{
    const Result<QString> path = findLesson(nameOrPath);
    if (!path)
        return {.problem = path.error().message};
    LessonReading reading = readLessonFile(*path);
    if (!reading.mistakes.empty())
        return {.problem = errorOfMistakes(reading.mistakes).message};
    LessonWalk walk(std::make_shared<const Lesson>(std::move(reading.lesson)));
    walk.goTo(bookmark.file == *path ? bookmark.step : 0);
    return turnTo({std::make_shared<LessonEngine>(), walk}, language, stop);
}

} // namespace

struct LessonPlayer::State {
    State(LessonPlayer& player, Controller& controller)
        : player(player), controller(controller), job([this](const TurnedPage& turned) { adopt(turned); })
    {}

    /// Makes the page that `wanted` has moved to.
    void request()
    {
        job.start([sitting = LessonSitting{shown->engine, *wanted}, language = installedLanguage()](
                      const std::stop_token& stop) { return turnTo(sitting, language, stop); });
        emit player.changed();
    }

    void adopt(const TurnedPage& turned)
    {
        const bool isNewLesson = turned.page && (!shown || shown->engine != turned.sitting->engine);
        if (turned.page) {
            shown = turned.sitting;
            page = *turned.page;
            shown->walk.record(page);
            showScene();
        }
        wanted = shown ? std::optional(shown->walk) : std::nullopt;
        if (isNewLesson)
            emit player.opened();
        emit player.changed();
        if (!turned.problem.isEmpty())
            emit controller.problem(turned.problem);
    }

    void showScene()
    {
        if (!page.scene)
            return;
        const PageScene& scene = *page.scene;
        // Only another run clears the selected block, which could give an answer away after a step back.
        const bool losesBlock = !scene.block && !controller.selection().isFocusAutomatic();
        if (std::exchange(sceneKey, scene.key) != scene.key || losesBlock || !controller.showsLessonRun()) {
            // The runner counts its generations upwards.
            controller.showLessonRun(
                {.snapshot = scene.snapshot, .hasTask = true, .awaitsUser = false, .generation = --generation},
                scene.label);
        }
        if (scene.block)
            controller.selection().selectBlock(scene.call, scene.block, scene.marked);
        else
            controller.selection().selectCall(scene.call);
    }

    LessonPlayer& player;
    Controller& controller;
    LatestJob<TurnedPage> job;
    std::optional<LessonSitting> shown;
    /// Ahead of `shown` while a page is being made, so that no key press is lost. Empty while a lesson is opening.
    std::optional<LessonWalk> wanted;
    LessonPage page;
    QString sceneKey;
    /// Where a lesson was when the user turned to a run of their own.
    LessonBookmark interrupted;
    int generation = 0;
};

LessonPlayer::LessonPlayer(Controller& controller, QObject* parent)
    : QObject(parent), m_state(std::make_unique<State>(*this, controller))
{
    // The user has run or opened something of their own.
    connect(&controller, &Controller::moved, this, [this] {
        if (isOpen())
            m_state->interrupted = {lesson().file, page().step};
        close();
    });
}

LessonPlayer::~LessonPlayer() = default;

void LessonPlayer::open(const QString& nameOrPath)
{
    m_state->wanted.reset();
    m_state->sceneKey.clear();
    m_state->job.start([nameOrPath, bookmark = std::exchange(m_state->interrupted, {}), language = installedLanguage()](
                           const std::stop_token& stop) { return firstPageOf(nameOrPath, bookmark, language, stop); });
    emit changed();
}

void LessonPlayer::close()
{
    if (!isOpen() && !isBusy())
        return;
    m_state->job.cancel();
    m_state->wanted.reset();
    m_state->page = {};
    const bool wasOpen = std::exchange(m_state->shown, std::nullopt).has_value();
    m_state->controller.endLessonRun();
    if (wasOpen)
        emit closed();
    emit changed();
}

bool LessonPlayer::isOpen() const
{
    return m_state->shown.has_value();
}

bool LessonPlayer::isBusy() const
{
    return m_state->job.isBusy();
}

const Lesson& LessonPlayer::lesson() const
{
    return m_state->shown->walk.lesson();
}

QString LessonPlayer::title() const
{
    return isOpen() ? lesson().title.words(installedLanguage()) : QString();
}

int LessonPlayer::stepCount() const
{
    return isOpen() ? int(lesson().steps.size()) : 0;
}

const LessonPage& LessonPlayer::page() const
{
    return m_state->page;
}

bool LessonPlayer::canGoForward() const
{
    return m_state->wanted && m_state->wanted->canGoForward();
}

bool LessonPlayer::canGoBack() const
{
    return m_state->wanted && m_state->wanted->canGoBack();
}

void LessonPlayer::forward()
{
    // Someone who presses again during a wait does not mean to skip the page.
    if (!canGoForward() || isBusy())
        return;
    m_state->wanted->forward();
    m_state->request();
}

void LessonPlayer::back()
{
    if (!canGoBack())
        return;
    m_state->wanted->back();
    m_state->request();
}

void LessonPlayer::goTo(int step)
{
    if (!m_state->wanted)
        return;
    m_state->wanted->goTo(step);
    m_state->request();
}

void LessonPlayer::choose(int option)
{
    std::optional<LessonWalk>& wanted = m_state->wanted;
    // Nobody can choose among options that they have not been shown.
    if (!wanted || wanted->index() != page().step || !wanted->choose(option))
        return;
    if (!page().isRevealed)
        m_state->page.chosen = option;
    if (page().isDecision || isBusy())
        return m_state->request();
    m_state->shown->walk = *wanted;
    emit changed();
}

std::pair<int, int> LessonPlayer::score() const
{
    return isOpen() ? m_state->shown->walk.score() : std::pair(0, 0);
}

} // namespace workset
