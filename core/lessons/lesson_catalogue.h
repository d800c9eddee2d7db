#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace workset {

/// A lesson as a list shows it, in the thread's language.
struct LessonEntry {
    QString name;
    /// For `LessonPlayer::open`.
    QString path;
    QString title;
    QString summary;
    /// 0 where the lesson does not say.
    int minutes = 0;
    bool isBuiltIn = false;
    /// Why its heading cannot be read. The title is then its name.
    QString problem;
};

/// The built-in lessons in their order, and then the user's. It reads only their headings.
std::vector<LessonEntry> lessonCatalogue();
/// Usually ~/.config/workset/lessons.
QString userLessonFolder();
/// The file of a built-in lesson or of one of the user's, by name; or else the file that is named.
Result<QString> findLesson(const QString& nameOrPath);

/// Whether it ends as a lesson's file does.
bool isLessonFileName(const QString& path);
/// "02-eager-or-jit.yaml" is "eager-or-jit".
QString lessonNameOf(const QString& path);
QStringList builtInLessonNames();
std::optional<QString> builtInLessonPath(const QString& name);

} // namespace workset
