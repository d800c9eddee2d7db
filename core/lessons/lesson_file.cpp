#include "core/lessons/lesson_file.h"

#include "core/base/fields.h"
#include "core/lessons/lesson_catalogue.h"
#include "core/lessons/lesson_reader.h"

#include <QFileInfo>

namespace workset {
namespace {

/// A lesson in a sequence cannot be one itself, which rules out circles.
enum class Nesting : quint8 { Top, InSequence };

LessonReading readLessonAt(const QString& path, LessonDepth depth, Nesting nesting);

void readHeading(LessonReader& reader, const YamlValue& root, Lesson& lesson)
{
    const YamlValue* title = reader.required(root, "title");
    if (title && title->find(u"zh"))
        reader.languages =
            title->find(u"en") ? std::vector{Language::English, Language::Chinese} : std::vector{Language::Chinese};
    reader.titleLine = title ? title->line : 1;
    lesson.languages = reader.languages;
    lesson.title = reader.heading(title);
    lesson.summary = reader.heading(root.find(u"summary"));
    lesson.minutes = int(reader.count(root.find(u"minutes"), 1, 1000).value_or(0));
    lesson.isSequence = std::ranges::any_of(LessonReader::items(root.find(u"steps")), [](const YamlValue* step) {
        return step->find(u"lesson") || step->find(u"minutes");
    });
}

void readPublished(LessonReader& reader, const YamlValue* works)
{
    for (const YamlValue& work : reader.members(works)) {
        reader.define(work.line, work.key);
        PublishedFigures& published = reader.scope->published[work.key];
        if (!reader.isMapOf(work, {"source", "figures"}))
            continue;
        published.source = reader.words(reader.required(work, "source"));
        for (const YamlValue& figure : reader.members(reader.required(work, "figures"))) {
            const std::optional<double> number = figure.toJson().number();
            if (!number)
                reader.report(figure.line, Tr::tr("Expected a plain number, found “%1”.").arg(figure.text));
            published.figures[figure.key] = number.value_or(0);
        }
    }
}

void readResults(LessonReader& reader, const YamlValue* results)
{
    for (const YamlValue& result : reader.members(results)) {
        reader.define(result.line, result.key);
        RecallRecord& kept = reader.scope->results[result.key];
        const std::optional<QString> path = reader.pathInside(&result);
        if (!path)
            continue;
        const Result<Json> json = readJsonFile(*path);
        if (const Result<RecallRecord> record = json ? recallRecordOf(*json) : json.error())
            kept = *record;
        else
            reader.report(result.line, record.error().message);
    }
}

void readFigures(LessonReader& reader, const YamlValue* figures)
{
    // Each may rest on the one before, and they are worked out by recursion.
    constexpr size_t mostFigures = 200;
    for (const YamlValue& figure : reader.members(figures)) {
        if (reader.scope->figures.size() == mostFigures)
            return reader.report(figure.line, Tr::tr("A lesson may name %1 figures at the most.").arg(mostFigures));
        reader.define(figure.line, figure.key);
        const Formula formula = reader.formula(&figure).value_or(Formula());
        for (const FormulaPath& path : formula.paths()) {
            if (const QString& name = path.front().name; figures->find(name) && !reader.scope->figures.contains(name))
                reader.report(figure.line, Tr::tr("A figure can use only those above it, and “%1” is not.").arg(name));
        }
        reader.scope->figures[figure.key] = formula;
    }
}

/// A run's set-up may turn on decisions only, or it could wait for itself.
void checkPreloadConditions(LessonReader& reader)
{
    for (const auto& [name, plan] : reader.scope->runs) {
        for (const LessonRunPlan::Preloaded& file : plan.preloaded) {
            for (const FormulaPath& path : file.when.value_or(Formula()).paths())
                reader.isAmong(file.when->line(), path.front().name, namesIn(reader.scope->decisions));
        }
    }
}

std::vector<LessonStep> stepsOfOtherLesson(LessonReader& reader, const YamlValue& entry)
{
    reader.isMapOf(entry, {"lesson", "steps", "minutes", "notes"});
    const YamlValue& name = *entry.find(u"lesson");
    std::optional<QString> path = builtInLessonPath(name.text);
    if (!path && isLessonFileName(name.text))
        path = reader.pathInside(&name);
    else if (!path)
        reader.isAmong(name.line, name.text, builtInLessonNames());
    if (!path)
        return {};
    LessonReading other = readLessonAt(*path, LessonDepth::Whole, Nesting::InSequence);
    if (other.lesson.isSequence)
        reader.report(name.line, Tr::tr("A sequence cannot be part of another."));
    std::ranges::copy(other.mistakes, std::back_inserter(reader.mistakes));
    if (!entry.find(u"steps") || !other.mistakes.empty())
        return other.lesson.steps;
    QStringList ids;
    for (const LessonStep& step : other.lesson.steps)
        ids.append(step.id);
    QStringList known = ids;
    known.removeAll(QString());
    std::vector<LessonStep> steps;
    for (const YamlValue* id : entry.find(u"steps")->asList()) {
        if (reader.isAmong(id->line, id->text, known))
            steps.push_back(other.lesson.steps[size_t(ids.indexOf(id->text))]);
    }
    return steps;
}

void readSteps(LessonReader& reader, const YamlValue& root, Lesson& lesson)
{
    const YamlValue* entries = reader.required(root, "steps");
    if (entries && (entries->kind != YamlValue::List || entries->items.empty()))
        return reader.report(entries->line, Tr::tr("Give a list of steps, each starting with a dash."));
    LessonView shown;
    QStringList ids;
    int minute = 0;
    for (const YamlValue* entry : LessonReader::items(entries)) {
        const bool isBorrowed = entry->find(u"lesson") != nullptr;
        std::vector<LessonStep> steps =
            isBorrowed ? stepsOfOtherLesson(reader, *entry) : std::vector{readLessonStep(reader, *entry, shown)};
        if (!isBorrowed) {
            const LessonStep& step = steps.front();
            shown = step.revealedView;
            if (!step.id.isEmpty() && ids.contains(step.id))
                reader.report(entry->find(u"id")->line, Tr::tr("“%1” is given twice.").arg(step.id));
            ids.append(step.id);
        }
        if (lesson.isSequence) {
            const int from = minute;
            minute += int(reader.count(reader.required(*entry, "minutes"), 1, 1000).value_or(0));
            LessonText notes = isBorrowed ? reader.heading(entry->find(u"notes")) : LessonText();
            for (LessonStep& step : steps)
                step.timing = {from, minute, std::exchange(notes, {})};
        }
        std::ranges::move(steps, std::back_inserter(lesson.steps));
    }
    if (lesson.isSequence && lesson.minutes > 0 && minute != lesson.minutes && reader.mistakes.empty())
        reader.report(root.find(u"minutes")->line, Tr::tr("The steps' minutes add up to %1.").arg(minute));
    lesson.minutes = lesson.isSequence ? minute : lesson.minutes;
}

LessonReading readLessonAt(const QString& path, LessonDepth depth, Nesting nesting)
{
    constexpr qint64 mostBytes = 2'000'000;
    Lesson lesson{lessonNameOf(path), path};
    Result<QByteArray> text = readText(path, mostBytes);
    if (!text)
        return {lesson, {{path, 0, text.error().message}}};
    text->replace('\r', '\n');
    // The window lists the built-in lessons as it starts. Their headings end with the minutes.
    if (const qsizetype last = text->indexOf("\nminutes:");
        depth == LessonDepth::Heading && path.startsWith(u':') && last > 0)
        text->truncate(text->indexOf('\n', last + 1));
    const std::variant<YamlValue, LessonMistake> parsed = parseYaml(*text);
    if (const auto* mistake = std::get_if<LessonMistake>(&parsed))
        return {lesson, {{path, mistake->line, mistake->cause}}};
    const auto& root = std::get<YamlValue>(parsed);
    LessonReader reader(path, *text);
    if (!reader.isMapOf(
            root, {"title", "summary", "minutes", "workspaces", "runs", "published", "results", "figures", "steps"}))
        return {lesson, reader.mistakes};
    readHeading(reader, root, lesson);
    if (depth == LessonDepth::Whole && !(lesson.isSequence && nesting == Nesting::InSequence)) {
        readLessonWorkspaces(reader, root.find(u"workspaces"));
        readLessonRuns(reader, root.find(u"runs"));
        readPublished(reader, root.find(u"published"));
        readResults(reader, root.find(u"results"));
        readFigures(reader, root.find(u"figures"));
        readSteps(reader, root, lesson);
        checkPreloadConditions(reader);
        reader.checkNames();
    }
    std::ranges::stable_sort(reader.mistakes, {}, [&](const LessonMistake& mistake) {
        return std::tuple(mistake.file != path, mistake.file, mistake.line);
    });
    return {std::move(lesson), reader.mistakes};
}

} // namespace

LessonReading readLessonFile(const QString& path, LessonDepth depth)
{
    return readLessonAt(path, depth, Nesting::Top);
}

Error errorOfMistakes(const std::vector<LessonMistake>& mistakes)
{
    constexpr size_t most = 4;
    QStringList lines;
    for (size_t i = 0; i < std::min(most, mistakes.size()); ++i)
        lines.append(mistakes[i].text());
    if (mistakes.size() > most)
        lines.append(Tr::tr("workset lesson --check lists %Ln more mistake(s).", nullptr, int(mistakes.size() - most)));
    return {lines.join(u'\n')};
}

} // namespace workset
