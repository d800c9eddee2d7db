#include "core/base/user_files.h"
#include "core/lessons/lesson_engine.h"
#include "core/lessons/lesson_file.h"
#include "tests/fuzz/targets/target.h"

// Lesson files, with their YAML, prose and formulas. A short one without mistakes is also played.
namespace workset::fuzz {
namespace {

/// Runs on a demo, and a team's day, take too long.
bool isQuickToPlay(const QByteArray& input, const Lesson& lesson)
{
    constexpr qsizetype mostBytes = 3000;
    return input.size() < mostBytes && !lesson.isSequence && !input.contains("demo:") && !input.contains("team_") &&
           std::ranges::all_of(lesson.steps.front().scope->workspaces, [](const auto& workspace) {
               return std::ranges::all_of(workspace.second,
                                          [](const auto& file) { return file.second.size() < mostBytes; });
           });
}

bool runLessons(const QByteArray& input)
{
    const QString folder = emptyFolder();
    putFile(folder + "/recall.json", resource("lessons/recall.json"));
    const auto [lesson, mistakes] = readLessonFile(putFile(folder + "/input.yaml", input));
    const std::vector<LessonMistake> found = mistakes.empty() && isQuickToPlay(input, lesson)
                                                 ? LessonEngine().check(std::make_shared<const Lesson>(lesson))
                                                 : mistakes;
    for (const LessonMistake& mistake : found) {
        expect(!mistake.file.isEmpty() && !mistake.cause.isEmpty(), "a mistake has a file and a cause");
        expect(mistake.file != lesson.file ||
                   (mistake.line >= 0 && mistake.line <= input.count('\n') + input.count('\r') + 2),
               "a mistake's line is in the file");
    }
    expect(!mistakes.empty() || !lesson.steps.empty(), "a lesson without mistakes has a step");
    return found.empty();
}

} // namespace

Target lessonsTarget()
{
    return {"lessons", {"core/lessons"}, runLessons, [] { return filesIn(":/lessons", {"*.yaml"}); }};
}

} // namespace workset::fuzz
