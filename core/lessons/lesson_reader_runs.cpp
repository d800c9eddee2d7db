#include "core/analysis/profile_library.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lessons/lesson_reader.h"
#include "core/tools/tool.h"
#include "core/workspace/demos.h"

#include <QRegularExpression>

namespace workset {
namespace {

bool offersTerminal(const Strategy& strategy)
{
    return strategy.tools.offered.contains("shell") ||
           (strategy.catalogue && strategy.catalogue->deferredTools.contains("shell"));
}

/// A strategy's error starts with the path of its key, such as "pressure.offload.budget: ".
int lineOfFault(const YamlValue& strategy, const QString& message)
{
    static const QRegularExpression between(R"([.\[])");
    const YamlValue* value = &strategy;
    for (const QString& key : message.section(u':', 0, 0).split(between)) {
        if (const YamlValue* inner = value->find(key))
            value = inner;
    }
    return value->line;
}

Strategy readRunStrategy(LessonReader& reader, const YamlValue& value, const QString& run)
{
    const bool isWrittenOut = value.kind == YamlValue::Map;
    if (!isWrittenOut && !reader.isAmong(value.line, value.text, presetNames()))
        return {};
    Json json = value.toJson();
    if (isWrittenOut && !json.contains("name"))
        json.set("name", run);
    const Result<Strategy> strategy =
        isWrittenOut ? strategyFromJson(json, toolNames()) : loadStrategy(value.text, toolNames());
    if (!strategy) {
        reader.report(lineOfFault(value, strategy.error().message), strategy.error().message);
        return {};
    }
    const SubagentRule& subagent = strategy->subagent;
    const bool delegatesToTerminal = [&] {
        if (subagent.strategy.isEmpty() ||
            !reader.isAmong(lineOfFault(value, "subagent.strategy"), subagent.strategy, presetNames()))
            return false;
        const Result<Strategy> preset = loadStrategy(subagent.strategy, toolNames());
        return preset && offersTerminal(*preset);
    }();
    if (offersTerminal(*strategy) || delegatesToTerminal)
        reader.report(value.line, Tr::tr("A lesson runs no commands, so its strategies cannot offer the shell."));
    if (!subagent.model.isEmpty())
        reader.isAmong(lineOfFault(value, "subagent.model"), subagent.model, {"explorer"});
    return *strategy;
}

void readRunWorkspace(LessonReader& reader, const YamlValue& value, LessonRunPlan& plan)
{
    plan.workspace = reader.words(&value);
    if (const std::optional<Demo> demo = findDemo(plan.workspace)) {
        // In English under any language, so that a class sees the same figures in both.
        plan.task = demo->taskEnglish;
        plan.window = demo->window;
    } else if (isDemoSource(plan.workspace)) {
        QStringList known;
        for (const Demo& other : demos())
            known.append(other.source);
        reader.isAmong(value.line, plan.workspace, known);
    } else if (!reader.scope->workspaces.contains(plan.workspace)) {
        plan.workspace = reader.pathInside(&value).value_or(plan.workspace);
    }
}

QStringList readEachLine(LessonReader& reader, const YamlValue* list)
{
    QStringList lines;
    for (const YamlValue* item : LessonReader::items(list))
        lines.append(reader.words(item));
    return lines;
}

std::vector<ScriptTurn> readTurns(LessonReader& reader, const YamlValue& script)
{
    std::vector<ScriptTurn> turns;
    for (const YamlValue* turn : script.asList()) {
        if (!reader.isMapOf(*turn, {"do", "answer", "if_sees", "unless_sees"}))
            continue;
        if (!turn->find(u"do") == !turn->find(u"answer"))
            reader.report(turn->line, Tr::tr("A turn has either “do” or “answer”."));
        turns.push_back({readEachLine(reader, turn->find(u"do")), reader.words(turn->find(u"answer")),
                         reader.words(turn->find(u"if_sees")), reader.words(turn->find(u"unless_sees"))});
    }
    return turns;
}

std::vector<LessonRunPlan::Preloaded> readPreloaded(LessonReader& reader, const YamlValue& list)
{
    std::vector<LessonRunPlan::Preloaded> files;
    for (const YamlValue* item : list.asList()) {
        if (item->kind != YamlValue::Map)
            files.push_back({reader.words(item)});
        else if (reader.isMapOf(*item, {"file", "when"}))
            files.push_back({reader.words(reader.required(*item, "file")), reader.formula(item->find(u"when"))});
    }
    return files;
}

std::vector<LessonRunPlan::Edit> readRunEdits(LessonReader& reader, const YamlValue& list)
{
    static const std::map<QString, BlockEdit> kinds{{"drop", BlockEdit::Drop},
                                                    {"offload", BlockEdit::Offload},
                                                    {"pin", BlockEdit::Pin},
                                                    {"restore", BlockEdit::Restore}};
    std::vector<LessonRunPlan::Edit> edits;
    for (const YamlValue* item : list.asList()) {
        if (!reader.isMapOf(*item, QStringList("after_call") + namesIn(kinds)))
            continue;
        const int call = int(reader.count(reader.required(*item, "after_call"), 1, 1000).value_or(1));
        const size_t before = edits.size();
        for (const auto& [key, edit] : kinds) {
            if (const YamlValue* block = item->find(key))
                edits.push_back({call, edit, reader.words(block)});
        }
        if (edits.size() == before)
            reader.report(item->line, Tr::tr("An edit needs one of: %1.").arg(formatList(namesIn(kinds))));
    }
    return edits;
}

QString readRunProfile(LessonReader& reader, const YamlValue& value)
{
    // By name only: a path would open a file.
    const ProfileLibrary library;
    QStringList names;
    for (const Profile& profile : library.all())
        names.append(profile.name);
    return reader.isAmong(value.line, value.text, names) ? value.text : QString();
}

LessonRunPlan readRunPlan(LessonReader& reader, const YamlValue& run)
{
    LessonRunPlan plan;
    if (!reader.isMapOf(run, {"label", "like", "workspace", "task", "follow_ups", "strategy", "offload_budget",
                              "window", "profile", "stamp", "preload", "edits", "script"}))
        return plan;
    const size_t mistakes = reader.mistakes.size();
    if (const YamlValue* like = run.find(u"like")) {
        if (reader.isAmong(like->line, like->text, namesIn(reader.scope->runs)))
            plan = reader.scope->runs.at(like->text);
    } else {
        reader.required(run, "workspace");
        reader.required(run, "strategy");
    }
    plan.line = run.line;
    plan.label = reader.heading(run.find(u"label"));
    if (const YamlValue* value = run.find(u"workspace"))
        readRunWorkspace(reader, *value, plan);
    if (const YamlValue* value = run.find(u"task"))
        plan.task = reader.words(value);
    if (const YamlValue* value = run.find(u"follow_ups"))
        plan.followUps = readEachLine(reader, value);
    if (const YamlValue* value = run.find(u"strategy"))
        plan.strategy = readRunStrategy(reader, *value, run.key);
    if (const YamlValue* value = run.find(u"offload_budget"))
        plan.offloadBudget = reader.count(value, 1, 100'000'000);
    if (const YamlValue* value = run.find(u"window"))
        plan.window = reader.count(value, 100, 100'000'000);
    if (const YamlValue* value = run.find(u"profile"))
        plan.profile = readRunProfile(reader, *value);
    if (const YamlValue* value = run.find(u"stamp"))
        plan.stamp = reader.words(value);
    if (const YamlValue* value = run.find(u"preload"))
        plan.preloaded = readPreloaded(reader, *value);
    if (const YamlValue* value = run.find(u"edits"))
        plan.edits = readRunEdits(reader, *value);
    if (const YamlValue* value = run.find(u"script"))
        plan.script = readTurns(reader, *value);
    if (plan.task.isEmpty() && !run.find(u"like") && reader.mistakes.size() == mistakes)
        reader.required(run, "task");
    return plan;
}

} // namespace

void readLessonRuns(LessonReader& reader, const YamlValue* runs)
{
    for (const YamlValue& run : reader.members(runs)) {
        reader.define(run.line, run.key);
        LessonRunPlan plan = readRunPlan(reader, run);
        reader.scope->runs[run.key] = std::move(plan);
    }
}

} // namespace workset
