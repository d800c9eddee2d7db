#include "core/lab/bench_tasks.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {

void fields(auto& f, BenchTask& task)
{
    f("id", task.id, required);
    f("repo", task.repo, required);
    f("commit", task.commit, required);
    f("task", task.text, required);
    f("gold", task.gold, required);
}

namespace {

Result<BenchTask> benchTaskOf(Json json)
{
    static const QRegularExpression repoName(R"(\A\w[\w.-]*[/+][\w.-]+\z)");
    if (const std::optional<qint64> number = json["id"].integer())
        json.set("id", QString::number(*number));
    if (json["gold"].isString())
        json.set("gold", Json::array({json["gold"]}));
    Result<BenchTask> task = fromJson<BenchTask>(json, UnknownKeys::Ignore);
    if (!task)
        return task;
    task->commit = task->commit.trimmed();
    task->repo = task->repo.trimmed();
    for (QString& path : task->gold)
        path = QDir::cleanPath(path.trimmed().replace(u'\\', u'/'));
    task->gold.removeAll(QString());
    const std::array<std::pair<QString, bool>, 4> blanks{{{"id", task->id.trimmed().isEmpty()},
                                                          {"commit", task->commit.isEmpty()},
                                                          {"task", task->text.trimmed().isEmpty()},
                                                          {"gold", task->gold.isEmpty()}}};
    for (const auto& [key, isBlank] : blanks) {
        if (isBlank)
            return Error{Tr::tr("“%1” is empty.").arg(key)};
    }
    if (!task->repo.contains(repoName))
        return Error{Tr::tr("“repo” must be owner/name, not “%1”.").arg(oneLine(task->repo, 60))};
    return task;
}

} // namespace

QString BenchProblem::describe() const
{
    return id.isEmpty() ? Tr::tr("Line %1: %2").arg(QString::number(line), cause)
                        : Tr::tr("Line %1 (%2): %3").arg(QString::number(line), oneLine(id, 80), cause);
}

Result<BenchTasks> readBenchTasks(const QString& path)
{
    Result<QByteArray> text = readText(path, 1'000'000'000);
    if (!text)
        return text.error();
    text->replace('\r', '\n');
    BenchTasks read;
    QHash<QString, int> lineOfId;
    int number = 0;
    for (QByteArrayView line : splitLines(*text)) {
        ++number;
        // Joining files leaves their byte-order marks inside.
        if (line.startsWith("\xEF\xBB\xBF"))
            line = line.sliced(3);
        if (line.trimmed().isEmpty())
            continue;
        const Result<Json> json = Json::parseMending(line);
        Result<BenchTask> task = json ? benchTaskOf(*json) : Error{QString(json.error().message).remove("line 1, ")};
        if (const std::optional<RepeatedKey> repeated = task ? repeatedKeyIn(line) : std::nullopt)
            task = Error{repeated->cause};
        if (!json && line.end() == text->constEnd() && line.trimmed().startsWith('{'))
            task =
                Error{Tr::tr("unfinished, perhaps still being written; skipped") + " (" + task.error().message + u')'};
        if (task && lineOfId.contains(task->id))
            task = Error{Tr::tr("Line %1 has the same id.").arg(lineOfId.value(task->id))};
        if (!task) {
            read.problems.push_back({number, json ? (*json)["id"].string() : QString(), task.error().message});
            continue;
        }
        task->line = number;
        lineOfId.insert(task->id, number);
        read.tasks.push_back(*task);
    }
    if (!read.tasks.empty())
        return read;
    const QString first = read.problems.empty() ? QString() : u' ' + read.problems.front().describe();
    return Error{
        Tr::tr("%1 holds no task. Each line must be one JSON object with id, repo, commit, task and gold.").arg(path) +
        first};
}

} // namespace workset
