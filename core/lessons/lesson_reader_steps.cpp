#include "core/base/tr.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/lesson_reader.h"
#include "core/lessons/run_places.h"

namespace workset {
namespace {

QString readCallName(LessonReader& reader, const YamlValue* value)
{
    const QString name = reader.words(value);
    if (const std::optional<Error> fault = name.isEmpty() ? std::nullopt : faultOfCallName(name))
        reader.report(value->line, fault->message);
    return name;
}

/// A view that names no run stays with the one before it, and shows all of it.
LessonView readView(LessonReader& reader, const YamlValue* value, const LessonView& before)
{
    if (!value || !reader.isMapOf(*value, {"run", "until", "call", "block", "mark", "panel", "chart"}))
        return before;
    LessonView view{value->line, before.run};
    if (const YamlValue* run = value->find(u"run");
        run && reader.isAmong(run->line, run->text, namesIn(reader.scope->runs)))
        view.run = run->text;
    const YamlValue* until = value->find(u"until");
    view.until = until && until->text == "start" ? until->text : readCallName(reader, until);
    view.call = readCallName(reader, value->find(u"call"));
    view.block = reader.words(value->find(u"block"));
    view.mark = reader.words(value->find(u"mark"));
    if (!view.mark.isEmpty())
        reader.required(*value, "block");
    if (view.run.isEmpty() && !(view.until + view.call + view.block).isEmpty() && !value->find(u"run"))
        reader.required(*value, "run");
    if (const YamlValue* panel = value->find(u"panel");
        panel && reader.isAmong(panel->line, panel->text, namesIn(lessonPanels())))
        view.panel = lessonPanels().at(panel->text);
    if (const YamlValue* chart = value->find(u"chart")) {
        QStringList charts;
        for (const QString& result : namesIn(reader.scope->results))
            charts << result + ".by_size" << result + ".by_depth";
        if (reader.isAmong(chart->line, chart->text, charts)) {
            view.result = chart->text.section(u'.', 0, 0);
            view.chart = int(charts.indexOf(chart->text) % 2);
        }
    }
    return view;
}

void readOptions(LessonReader& reader, const YamlValue& value, LessonStep& step)
{
    const YamlValue* options = value.find(u"options");
    const YamlValue* pick = value.find(u"right");
    if (!options) {
        if (pick || step.isDecision())
            reader.required(value, "options");
        return;
    }
    reader.required(value, "ask");
    if (pick && step.isDecision())
        reader.report(pick->line, Tr::tr("A decision has no right option."));
    else if (pick && reader.isAmong(pick->line, pick->text, {"lowest", "highest"}))
        step.pick = pick->text == "lowest" ? LessonStep::Pick::Lowest : LessonStep::Pick::Highest;
    if (options->kind != YamlValue::List || options->items.size() < 2 || options->items.size() > 9)
        return reader.report(options->line, Tr::tr("Give a list of two to nine options."));
    const QStringList keys = step.isDecision() ? QStringList{"text", "id"}
                             : pick            ? QStringList{"text", "value"}
                                               : QStringList{"text", "when", "value"};
    for (const YamlValue& option : options->items) {
        if (!reader.isMapOf(option, keys))
            continue;
        if (const YamlValue* id = reader.required(option, keys[1]); step.isDecision())
            reader.scope->decisions[step.decides].append(reader.words(id));
        step.options.push_back({reader.text(reader.required(option, "text")), reader.formula(option.find(u"value")),
                                reader.formula(option.find(u"when"))});
        if (const std::optional<Formula>& when = step.options.back().when; when && when->paths().empty())
            reader.report(when->line(),
                          Tr::tr("“%1” measures nothing. A figure must come from a run.").arg(when->text()));
    }
}

LessonStep::Comparison readComparison(LessonReader& reader, const YamlValue& value)
{
    if (!reader.isMapOf(value, {"title", "measure", "runs"}))
        return {};
    LessonStep::Comparison comparison{reader.heading(reader.required(value, "title"))};
    const YamlValue* measure = reader.required(value, "measure");
    for (const YamlValue* run : LessonReader::items(reader.required(value, "runs"))) {
        if (!reader.isAmong(run->line, run->text, namesIn(reader.scope->runs)) || !measure)
            continue;
        if (const std::optional<Formula> bar = reader.formula(run->text + u'.' + reader.words(measure), measure->line))
            comparison.bars.emplace_back(run->text, *bar);
    }
    return comparison;
}

} // namespace

const std::map<QString, QString>& lessonPanels()
{
    static const std::map<QString, QString> panels{{"block", "block"},
                                                   {"cache", "cache"},
                                                   {"findings", "findings"},
                                                   {"map", "map"},
                                                   {"offloaded", "offloaded"},
                                                   {"reply", "reply"},
                                                   {"subagents", "subagents"},
                                                   {"tokens", "tokens"},
                                                   {"working_set", "workingSet"},
                                                   {"workspace", "workspace"}};
    return panels;
}

LessonStep readLessonStep(LessonReader& reader, const YamlValue& value, const LessonView& before)
{
    LessonStep step{reader.scope, value.line};
    if (!reader.isMapOf(value, {"id", "title", "show", "text", "ask", "options", "right", "decide", "reveal",
                                "then_show", "compare", "check", "notes", "minutes"}))
        return step;
    step.id = reader.words(value.find(u"id"));
    step.title = reader.heading(reader.required(value, "title"));
    step.text = reader.text(value.find(u"text"));
    step.question = reader.text(value.find(u"ask"));
    if (const YamlValue* decide = value.find(u"decide")) {
        step.decides = reader.words(decide);
        reader.define(decide->line, step.decides);
        reader.scope->decisions[step.decides];
    }
    readOptions(reader, value, step);
    step.reveal = reader.text(value.find(u"reveal"));
    for (const YamlValue* comparison : LessonReader::items(value.find(u"compare")))
        step.comparisons.push_back(readComparison(reader, *comparison));
    for (const YamlValue* check : LessonReader::items(value.find(u"check"))) {
        if (const std::optional<Formula> condition = reader.formula(check))
            step.checks.push_back(*condition);
    }
    step.notes = reader.text(value.find(u"notes"));
    step.view = readView(reader, value.find(u"show"), before);
    step.revealedView = readView(reader, value.find(u"then_show"), step.view);
    if (value.find(u"then_show") && !step.hasReveal() && !value.find(u"reveal") && !value.find(u"options"))
        reader.required(value, "reveal");
    return step;
}

} // namespace workset
