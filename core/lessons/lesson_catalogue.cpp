#include "core/lessons/lesson_catalogue.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/lessons/lesson_file.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {
namespace {

QStringList lessonFilesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        if (isLessonFileName(file.fileName()))
            paths.append(file.filePath());
    }
    return paths;
}

QStringList builtInLessonFiles()
{
    return lessonFilesIn(":/lessons");
}

QStringList lessonNamesOf(QStringList paths)
{
    std::ranges::transform(paths, paths.begin(), lessonNameOf);
    return paths;
}

} // namespace

std::vector<LessonEntry> lessonCatalogue()
{
    const Language language = WordingIn::current();
    std::vector<LessonEntry> entries;
    for (const QString& path : builtInLessonFiles() + lessonFilesIn(userLessonFolder())) {
        const auto [lesson, mistakes] = readLessonFile(path, LessonDepth::Heading);
        entries.push_back({lesson.name, path, mistakes.empty() ? lesson.title.words(language) : lesson.name,
                           lesson.summary.words(language), lesson.minutes, path.startsWith(u':'),
                           errorOfMistakes(mistakes).message});
    }
    return entries;
}

QString userLessonFolder()
{
    return configPath("lessons");
}

Result<QString> findLesson(const QString& nameOrPath)
{
    const QStringList paths = builtInLessonFiles() + lessonFilesIn(userLessonFolder());
    const QStringList names = lessonNamesOf(paths);
    if (names.contains(nameOrPath))
        return paths[names.indexOf(nameOrPath)];
    if (QFileInfo(nameOrPath).isFile())
        return nameOrPath;
    return Error{
        Tr::tr("“%1” is neither a lesson nor a file. The lessons are: %2.").arg(nameOrPath, formatList(names))};
}

bool isLessonFileName(const QString& path)
{
    return path.endsWith(".yaml", Qt::CaseInsensitive) || path.endsWith(".yml", Qt::CaseInsensitive);
}

QString lessonNameOf(const QString& path)
{
    static const QRegularExpression number(R"(^\d+-(?=.))");
    return QFileInfo(path).completeBaseName().remove(number);
}

QStringList builtInLessonNames()
{
    return lessonNamesOf(builtInLessonFiles());
}

std::optional<QString> builtInLessonPath(const QString& name)
{
    const qsizetype index = builtInLessonNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(builtInLessonFiles().at(index));
}

} // namespace workset
