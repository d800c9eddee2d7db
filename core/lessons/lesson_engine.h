#pragma once

#include "core/lessons/lesson_runs.h"
#include "core/lessons/lesson_walk.h"
#include "core/lessons/lesson_yaml.h"

namespace workset {

/// A page, and what went wrong in making it.
struct MadePage {
    /// Empty if a run failed or a figure could not be had. A claim that does not hold still leaves a page.
    std::optional<LessonPage> page;
    std::vector<LessonMistake> mistakes;
};

/// Turns a place in a lesson into a page, making the runs that it needs. One thread at a time may use it.
class LessonEngine {
public:
    MadePage pageAt(const LessonWalk& walk, Language language, const std::stop_token& stop = {});

    /// Makes every page in each of the lesson's languages, and again after each other choice in any one decision.
    std::vector<LessonMistake> check(const std::shared_ptr<const Lesson>& lesson, const std::stop_token& stop = {});

private:
    class PageMaker;

    LessonRuns m_runs;
    /// By run and path. A team's day takes a while.
    std::map<QString, FormulaValue> m_measured;
};

} // namespace workset
