#include "core/lessons/lesson_measures.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lab/interval.h"
#include "core/lab/named_run.h"
#include "core/lessons/lesson_reader.h"
#include "core/lessons/run_places.h"

namespace workset {
namespace {

template <class Subject>
std::optional<Error> faultOfMeasure(const std::map<QString, LessonMeasure<Subject>>& measures,
                                    std::span<const FormulaName> names)
{
    const auto found = names.size() == 1 ? measures.find(names.front().name) : measures.end();
    if (found == measures.end()) {
        const QString known = formatList(namesIn(measures));
        return Error{names.empty() || measures.contains(names.front().name)
                         ? Tr::tr("It must end in one measure, from: %1.").arg(known)
                         : Tr::tr("“%1” is not a measure. The measures are: %2.").arg(names.front().name, known)};
    }
    const bool hasArgument = names.front().argument.has_value();
    if (!hasArgument && found->second.argument == LessonMeasure<Subject>::Needed)
        return Error{Tr::tr("“%1” needs something in brackets after it.").arg(found->first)};
    if (hasArgument && found->second.argument == LessonMeasure<Subject>::None)
        return Error{Tr::tr("“%1” takes nothing in brackets.").arg(found->first)};
    return std::nullopt;
}

std::optional<Error> faultOfRunPath(std::span<const FormulaName> names)
{
    const bool isNarrowed = !names.empty() && (names.front().name == "call" || names.front().name == "main");
    if (isNarrowed && names.front().name == "call") {
        if (std::optional<Error> fault = faultOfCallName(names.front().argument.value_or(QString())))
            return fault;
    }
    return faultOfMeasure(runMeasures(), names.subspan(isNarrowed ? 1 : 0));
}

struct RecallScore {
    qint64 trials = 0;
    qint64 hits = 0;
};

std::pair<Tokens, Tokens> sizesOfRecord(const RecallRecord& record)
{
    const auto [least, most] = std::ranges::minmax(record.trials, {}, &RecallTrial::size);
    return {least.size, most.size};
}

/// Over all the trials, or a group of them.
Result<RecallScore> scoreOfGroup(const RecallRecord& record, const QString& group)
{
    const std::pair<Tokens, Tokens> sizes = sizesOfRecord(record);
    RecallScore score;
    for (const RecallTrial& trial : record.trials) {
        const bool isAtEnd = trial.depth == 0 || trial.depth == 100;
        if (group.isEmpty() || group == QLatin1String(isAtEnd ? "ends" : "middle") ||
            (group == "shortest" && trial.size == sizes.first) || (group == "longest" && trial.size == sizes.second)) {
            ++score.trials;
            score.hits += trial.recalled == true;
        }
    }
    if (score.trials == 0)
        return Error{
            Tr::tr("No trial is in the group “%1”. The groups are shortest, longest, ends and middle.").arg(group)};
    return score;
}

LessonMeasure<RecallRecord> ofScore(LabUnit unit, double (*figure)(RecallScore))
{
    return {[=](const RecallRecord& record, const QString& group) -> Result<FormulaValue> {
                const Result<RecallScore> score = scoreOfGroup(record, group);
                if (!score)
                    return score.error();
                return FormulaValue{figure(*score), unit, Basis::Counted};
            },
            LessonMeasure<RecallRecord>::Optional};
}

LessonMeasure<RecallRecord> ofRecord(FormulaValue (*figure)(const RecallRecord&))
{
    return {[=](const RecallRecord& record, const QString&) { return figure(record); }};
}

} // namespace

const std::map<QString, LessonMeasure<RecallRecord>>& recallMeasures()
{
    using enum LabUnit;
    using Record = const RecallRecord&;
    static const std::map<QString, LessonMeasure<RecallRecord>> measures{
        {"model", ofRecord([](Record it) { return FormulaValue{it.model}; })},
        // The text was cut to size by the profile's estimate of the model's tokens.
        {"shortest", ofRecord([](Record it) {
             return FormulaValue{double(sizesOfRecord(it).first), Tokens, Basis::Estimated};
         })},
        {"longest", ofRecord([](Record it) {
             return FormulaValue{double(sizesOfRecord(it).second), Tokens, Basis::Estimated};
         })},
        {"trials", ofScore(Count, [](RecallScore it) { return double(it.trials); })},
        {"recalled", ofScore(Count, [](RecallScore it) { return double(it.hits); })},
        {"rate", ofScore(Percent, [](RecallScore it) { return 100 * double(it.hits) / double(it.trials); })},
        {"at_least", ofScore(Percent, [](RecallScore it) { return wilsonInterval(it.hits, it.trials).first; })},
        {"at_most", ofScore(Percent, [](RecallScore it) { return wilsonInterval(it.hits, it.trials).second; })},
    };
    return measures;
}

std::optional<Error> faultOfPath(const LessonScope& scope, const FormulaPath& path)
{
    const QString& name = path.front().name;
    const std::span<const FormulaName> rest = std::span(path).subspan(1);
    if (path.front().argument)
        return Error{Tr::tr("“%1” takes nothing in brackets.").arg(name)};
    if (scope.runs.contains(name))
        return faultOfRunPath(rest);
    if (scope.results.contains(name))
        return faultOfMeasure(recallMeasures(), rest);
    if (const auto work = scope.published.find(name); work != scope.published.end()) {
        if (rest.size() == 1 && work->second.figures.contains(rest.front().name))
            return std::nullopt;
        return Error{Tr::tr("It must end in one measure, from: %1.").arg(formatList(namesIn(work->second.figures)))};
    }
    return rest.empty() ? std::nullopt : std::optional(Error{Tr::tr("Nothing can follow “%1”.").arg(name)});
}

Result<FormulaValue> measureRun(const LessonRun& run, const FormulaPath& path, const std::stop_token& stop)
{
    RunPart part{run, successfulCalls(run.whole().trace), stop};
    if (path[1].name == "main") {
        std::erase_if(part.calls, [&](CallId id) { return part.trace().calls[id].role != CallRole::Main; });
    } else if (path[1].name == "call") {
        const Result<CallId> call = callNamed(run.whole(), *path[1].argument);
        if (!call)
            return call.error();
        part.calls = {*call};
    }
    return runMeasures().at(path.back().name).take(part, path.back().argument.value_or(QString()));
}

Result<FormulaValue> measureRecall(const RecallRecord& record, const FormulaPath& path)
{
    return recallMeasures().at(path.back().name).take(record, path.back().argument.value_or(QString()));
}

} // namespace workset
