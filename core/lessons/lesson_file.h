#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/lesson_yaml.h"

namespace workset {

/// The lesson can be played only if there are no mistakes.
struct LessonReading {
    Lesson lesson;
    /// By file and line.
    std::vector<LessonMistake> mistakes;
};

/// A heading is the title, the summary and the minutes, which is enough for a list.
enum class LessonDepth : quint8 { Heading, Whole };

/// Makes no run.
LessonReading readLessonFile(const QString& path, LessonDepth depth = LessonDepth::Whole);
/// The first few, a line each.
Error errorOfMistakes(const std::vector<LessonMistake>& mistakes);

/// The window's key for each panel that a lesson can name.
const std::map<QString, QString>& lessonPanels();

} // namespace workset
