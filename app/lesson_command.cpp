#include "app/commands.h"
#include "core/base/tr.h"
#include "core/lessons/lesson_catalogue.h"
#include "core/lessons/lesson_engine.h"
#include "core/lessons/lesson_file.h"

namespace workset {
namespace {

Exit listLessons(bool asJson)
{
    Json lessons = Json::array();
    QList<QStringList> rows{{Tr::tr("Lesson"), Tr::tr("Minutes"), Tr::tr("Title")}};
    for (const LessonEntry& entry : lessonCatalogue()) {
        if (!entry.problem.isEmpty())
            printNote(entry.problem);
        lessons.append(Json::object({{"name", entry.name},
                                     {"title", entry.title},
                                     {"summary", entry.summary},
                                     {"minutes", entry.minutes > 0 ? Json(entry.minutes) : Json()},
                                     {"file", entry.isBuiltIn ? Json() : Json(entry.path)}}));
        rows.append({entry.name, entry.minutes > 0 ? QString::number(entry.minutes) : QString(), entry.title});
    }
    if (asJson)
        print(Json::object({{"lessons", lessons}}));
    else
        print(formatTable(rows, "lrl"));
    return Exit::Done;
}

Exit checkLessons(const QStringList& paths, bool asJson)
{
    Exit status = Exit::Done;
    Json reports = Json::array();
    for (const QString& path : paths) {
        auto [lesson, mistakes] = readLessonFile(path);
        if (mistakes.empty())
            mistakes = LessonEngine().check(std::make_shared<const Lesson>(lesson), interruption());
        if (interruption().stop_requested())
            return fail({Tr::tr("It was stopped.")}, Exit::Failed);
        Json found = Json::array();
        QStringList lines;
        for (const LessonMistake& mistake : mistakes) {
            found.append(Json::object({{"file", mistake.file}, {"line", mistake.line}, {"cause", mistake.cause}}));
            lines.append(mistake.text());
            status = Exit::Failed;
        }
        reports.append(Json::object({{"name", lesson.name}, {"steps", lesson.steps.size()}, {"mistakes", found}}));
        if (lines.isEmpty())
            lines.append(
                Tr::tr("%1: %Ln step(s), and no mistakes.", nullptr, int(lesson.steps.size())).arg(lesson.name));
        if (!asJson)
            print(lines.join(u'\n'));
    }
    if (asJson)
        print(Json::object({{"lessons", reports}}));
    return status;
}

Json jsonOfMeasurement(const Measurement& figure)
{
    return Json::object({{"formula", figure.formula},
                         {"text", figure.text},
                         {"value", figure.number},
                         {"unit", keyOf(figure.unit)},
                         {"basis", figure.basis ? Json(keyOf(*figure.basis)) : Json()},
                         {"source", figure.source.isEmpty() ? Json() : Json(figure.source)}});
}

Json jsonOfPage(const LessonPage& page)
{
    Json options = Json::array();
    for (const PageOption& option : page.options) {
        options.append(
            Json::object({{"text", option.text},
                          {"right", page.isDecision ? Json() : Json(option.isRight)},
                          {"figure", option.measurement ? jsonOfMeasurement(*option.measurement) : Json()}}));
    }
    Json figures = Json::array();
    for (const Measurement& figure : page.measurements())
        figures.append(jsonOfMeasurement(figure));
    for (const PageComparison& comparison : page.comparisons) {
        for (const auto& bar : comparison.bars)
            figures.append(jsonOfMeasurement(bar.second));
    }
    return Json::object({{"title", page.title},
                         {"text", page.text.plain()},
                         {"question", page.question.plain()},
                         {"options", options},
                         {"reveal", page.reveal.plain()},
                         {"figures", figures},
                         {"notes", page.notes.plain()}});
}

QString textOfPage(const LessonPage& page)
{
    QList<QStringList> options;
    for (const PageOption& option : page.options) {
        const bool isMarked = page.isDecision ? options.size() == page.chosen.value_or(0) : option.isRight;
        options.append(
            {isMarked ? QString(" →") : QString(), option.text, option.measurement.value_or(Measurement()).text});
    }
    QStringList parts{QString("%1. %2").arg(QString::number(page.step + 1), page.title), page.text.plain(),
                      page.question.plain(), formatTable(options, "llr"), page.reveal.plain()};
    for (const PageComparison& comparison : page.comparisons) {
        QList<QStringList> bars;
        for (const auto& [label, figure] : comparison.bars)
            bars.append({"", label, figure.text});
        parts << comparison.title << formatTable(bars, "llr");
    }
    parts << page.bases();
    if (!page.notes.isEmpty())
        parts << Tr::tr("For the teacher: %1").arg(page.notes.plain());
    parts.removeAll(QString());
    return parts.join(u'\n');
}

Exit playLesson(const QString& path, bool asJson)
{
    LessonReading reading = readLessonFile(path);
    if (!reading.mistakes.empty())
        return fail(errorOfMistakes(reading.mistakes));
    const Language language = installedLanguage();
    LessonWalk walk(std::make_shared<const Lesson>(std::move(reading.lesson)));
    const Lesson& lesson = walk.lesson();
    LessonEngine engine;
    Exit status = Exit::Done;
    Json steps = Json::array();
    QStringList pages{lesson.title.words(language)};
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        walk.goTo(index);
        if (walk.step().hasReveal())
            walk.forward();
        const auto [page, mistakes] = engine.pageAt(walk, language, interruption());
        if (!mistakes.empty())
            status = fail(errorOfMistakes(mistakes), Exit::Failed);
        if (!page)
            return status;
        steps.append(jsonOfPage(*page));
        pages.append(textOfPage(*page));
    }
    if (asJson)
        print(Json::object({{"name", lesson.name}, {"title", pages.first()}, {"steps", steps}}));
    else
        print(pages.join("\n\n"));
    return status;
}

} // namespace

Exit lessonCommand(const QStringList& arguments)
{
    CommandLine line("lesson [NAME|FILE] [options]",
                     Tr::tr("Lists the lessons, or makes one's runs and prints it with its answers. Yours go in %1.")
                         .arg(userLessonFolder()));
    line.add("check", {}, Tr::tr("Play it in each of its languages and print only its mistakes. With no name, all."));
    line.add("source", {}, Tr::tr("Print its file, to start your own from."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 0, 1))
        return *status;
    if (line.has("source") && (line.positional().isEmpty() || line.has("check") || line.has("json")))
        return fail({Tr::tr("--source needs a lesson's name, and no other option.")});
    if (line.positional().isEmpty()) {
        if (!line.has("check"))
            return listLessons(line.has("json"));
        QStringList paths;
        for (const LessonEntry& entry : lessonCatalogue())
            paths.append(entry.path);
        return checkLessons(paths, line.has("json"));
    }
    const Result<QString> path = findLesson(line.positional().first());
    if (!path)
        return fail(path.error());
    if (!line.has("source"))
        return line.has("check") ? checkLessons({*path}, line.has("json")) : playLesson(*path, line.has("json"));
    const Result<QByteArray> text = readText(*path);
    if (!text)
        return fail(text.error());
    print(QString::fromUtf8(*text).trimmed());
    return Exit::Done;
}

} // namespace workset
