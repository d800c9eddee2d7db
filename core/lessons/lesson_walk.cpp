#include "core/lessons/lesson_walk.h"

namespace workset {

std::optional<int> LessonWalk::chosen() const
{
    const auto found = m_choices.find(m_index);
    return found == m_choices.end() ? std::nullopt : std::optional(found->second);
}

QString LessonWalk::decided(const QString& decision) const
{
    int option = 0;
    for (const auto& [index, choice] : m_choices) {
        if (const LessonStep& other = m_lesson->steps[size_t(index)];
            other.decides == decision && other.scope->file == step().scope->file)
            option = choice;
    }
    return step().scope->decisions.at(decision).value(option);
}

bool LessonWalk::canGoForward() const
{
    return (step().hasReveal() && !m_isRevealed) || m_index + 1 < std::ssize(m_lesson->steps);
}

void LessonWalk::forward()
{
    if (step().hasReveal() && !m_isRevealed)
        m_isRevealed = true;
    else if (canGoForward())
        goTo(m_index + 1);
}

void LessonWalk::back()
{
    if (m_isRevealed) {
        m_isRevealed = false;
    } else if (m_index > 0) {
        --m_index;
        m_isRevealed = step().hasReveal();
    }
}

void LessonWalk::goTo(int index)
{
    m_index = std::clamp(index, 0, int(m_lesson->steps.size()) - 1);
    m_isRevealed = false;
}

bool LessonWalk::choose(int option)
{
    if (m_isRevealed || option < 0 || option >= std::ssize(step().options))
        return false;
    m_choices[m_index] = option;
    m_wasRight.erase(m_index);
    return true;
}

void LessonWalk::record(const LessonPage& page)
{
    if (page.isRevealed && page.chosen && !page.isDecision)
        m_wasRight[page.step] = page.options[size_t(*page.chosen)].isRight;
}

std::pair<int, int> LessonWalk::score() const
{
    return {int(std::ranges::count_if(m_wasRight, [](const auto& mark) { return mark.second; })),
            int(m_wasRight.size())};
}

} // namespace workset
