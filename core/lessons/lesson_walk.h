#pragma once

#include "core/lessons/lesson.h"

namespace workset {

/// Where a learner is in a lesson, and what they have chosen. A value.
class LessonWalk {
public:
    /// The lesson must have no mistakes.
    explicit LessonWalk(std::shared_ptr<const Lesson> lesson) : m_lesson(std::move(lesson)) {}

    const Lesson& lesson() const { return *m_lesson; }
    int index() const { return m_index; }
    const LessonStep& step() const { return m_lesson->steps[size_t(m_index)]; }
    bool isRevealed() const { return m_isRevealed; }
    std::optional<int> chosen() const;
    /// The id of the option that was chosen for a decision of the present step's file, or else of its first.
    QString decided(const QString& decision) const;

    bool canGoForward() const;
    bool canGoBack() const { return m_index > 0 || m_isRevealed; }
    /// Reveals the step, or else goes to the next.
    void forward();
    /// Undoes one `forward`.
    void back();
    void goTo(int index);
    /// False if the step is revealed or has no such option.
    bool choose(int option);

    /// Scores the prediction on a page that was made for this lesson.
    void record(const LessonPage& page);
    /// The predictions that were right, and those that were made and revealed.
    std::pair<int, int> score() const;

private:
    std::shared_ptr<const Lesson> m_lesson;
    int m_index = 0;
    bool m_isRevealed = false;
    /// By step.
    std::map<int, int> m_choices;
    std::map<int, bool> m_wasRight;
};

} // namespace workset
