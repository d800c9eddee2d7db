#pragma once

#include "core/lessons/lesson_page.h"

#include <QObject>

#include <memory>

namespace workset {

class Controller;
struct Lesson;

/// Plays one lesson at a time. Runs are made off the GUI thread and put in the controller's selection, so every view
/// of that follows. Views of the lesson read `page()` when they hear `changed`.
class LessonPlayer : public QObject {
    Q_OBJECT
public:
    LessonPlayer(Controller& controller, QObject* parent);
    ~LessonPlayer() override;

    /// A built-in lesson's name, or a file. Its mistakes go to `Controller::problem`.
    void open(const QString& nameOrPath);
    /// Brings back what was open before.
    void close();
    bool isOpen() const;
    /// While the next page's runs are being made, `page()` is still the one before.
    bool isBusy() const;

    /// These three need an open lesson.
    const Lesson& lesson() const;
    QString title() const;
    int stepCount() const;
    const LessonPage& page() const;

    bool canGoForward() const;
    bool canGoBack() const;
    /// Reveals the step, with or without a prediction, or else goes to the next.
    void forward();
    /// Undoes one `forward`.
    void back();
    void goTo(int step);
    /// From 0. Does nothing once the step is revealed, or if there is no such option.
    void choose(int option);
    /// The predictions that were right, and those that were made and revealed.
    std::pair<int, int> score() const;

signals:
    /// Another page, a choice, or a change in `isOpen` or `isBusy`.
    void changed();
    void opened();
    void closed();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace workset
