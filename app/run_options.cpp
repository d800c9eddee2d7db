#include "app/run_options.h"

#include "app/access_options.h"
#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/tools/tool.h"
#include "core/workspace/demos.h"

#include <QTextStream>

#include <unistd.h>

namespace workset {
namespace {

Result<QString> readTask(const CommandLine& line, const QString& source)
{
    if (line.has("task") && line.has("task-file"))
        return Error{Tr::tr("Give either --task or --task-file, not both.")};
    QString task = line.text("task");
    if (line.has("task-file")) {
        const QString path = line.text("task-file");
        const Result<QByteArray> text = readText(path == "-" ? QString("/dev/stdin") : path);
        if (!text)
            return text.error();
        task = QString::fromUtf8(*text);
    } else if (!line.has("task")) {
        const std::optional<Demo> demo = findDemo(source);
        return demo ? demo->taskEnglish : QString();
    }
    if (task.trimmed().isEmpty())
        return Error{Tr::tr("The task is empty. Say what to look for.")};
    return task;
}

Result<std::vector<Parameter>> readParameters(const CommandLine& line)
{
    std::vector<Parameter> parameters;
    for (const QString& setting : line.texts("param")) {
        if (setting.indexOf(u'=') < 1)
            return Error{Tr::tr("--param takes NAME=VALUE, such as temperature=0, not “%1”.").arg(setting)};
        const QString value = setting.section(u'=', 1);
        const Result<Json> json = Json::parse(value.toUtf8());
        if (!json && (value.startsWith(u'{') || value.startsWith(u'[')))
            return Error{"--param " + setting.section(u'=', 0, 0) + ": " + json.error().message};
        parameters.push_back({setting.section(u'=', 0, 0), QString::fromUtf8((json ? *json : Json(value)).dump())});
    }
    return parameters;
}

Tokens askForWindow(const QString& model)
{
    printNote(Tr::tr("The window of %1 is unknown: it has no profile, and the server does not say.").arg(model));
    if (isatty(STDIN_FILENO) && isatty(STDERR_FILENO)) {
        printNote(Tr::tr("How many tokens does it hold? [%1]").arg(usualWindow));
        if (const Tokens given = QTextStream(stdin).readLine().remove(u',').toLongLong();
            given > 0 && given <= 1'000'000'000)
            return given;
    }
    printNote(Tr::tr("Assuming %1 tokens. Give the true size with --window.").arg(formatCount(usualWindow)));
    return usualWindow;
}

} // namespace

void addTaskOptions(CommandLine& line)
{
    line.add("task", "TEXT", Tr::tr("What to find out. The demos have a default."));
    line.add("task-file", "FILE", Tr::tr("Read the task from a file; - is standard input."));
    line.add("include", "GLOB", Tr::tr("Allow only matching files. May be repeated."));
    line.add("exclude", "GLOB", Tr::tr("Hide matching files. May be repeated."));
}

void addSetupOptions(CommandLine& line)
{
    const Limits usual;
    line.add("model", "M",
             Tr::tr("explorer (the default: an offline heuristic, not an LLM), script:FILE, anthropic:NAME, "
                    "openai:NAME, chat:NAME or gemini:NAME."));
    line.add("base-url", "URL", Tr::tr("Where the model is served, as that provider's SDK takes it."));
    line.add("key-env", "NAME", Tr::tr("Send the key in this environment variable to that URL."));
    line.add("profile", "P",
             Tr::tr("Count, cache and price under this profile: a name from “workset profiles”, or a file."));
    line.add("window", "N", Tr::tr("The window's size in tokens, in place of the profile's."));
    line.add("max-output", "N", Tr::tr("The output allowed for each call."));
    line.add("param", "NAME=VALUE", Tr::tr("Add a field to each request, such as temperature=0. May be repeated."));
    line.add("max-turns", "N",
             Tr::tr("Stop after this many calls of the main agent (default %1).").arg(usual.maxTurns));
    line.add("max-tokens", "N", Tr::tr("Stop before the input processed would pass this."));
    line.add("max-cost", "USD",
             Tr::tr("Stop before a billed model could cost more than this in all (default %1).")
                 .arg(formatCost(usual.maxCost)));
    line.add("offload-budget", "N", Tr::tr("The tokens of results kept before old ones are offloaded."));
    line.add("history", {}, Tr::tr("Also offer the history tool: git log, blame and diff."));
    addAccessOptions(line);
}

void addRunOptions(CommandLine& line)
{
    addTaskOptions(line);
    addSetupOptions(line);
    line.add("blocks", {}, Tr::tr("List each call's blocks."));
    line.add("json", {}, Tr::tr("Print JSON."));
}

Result<SetupOptions> readSetupOptions(CommandLine& line)
{
    ModelChoice model{.baseUrl = line.text("base-url"),
                      .keyVariable = line.text("key-env"),
                      .profile = line.text("profile"),
                      .window = line.count("window"),
                      .maxOutput = line.count("max-output")};
    if (line.has("model"))
        model.model = line.text("model");
    Limits limits{.tokenBudget = line.count("max-tokens")};
    limits.maxTurns = int(line.count("max-turns").value_or(limits.maxTurns));
    limits.maxCost = line.amount("max-cost").value_or(limits.maxCost);
    limits.maxUnpricedTokens = limits.tokenBudget.value_or(limits.maxUnpricedTokens);
    const std::optional<Tokens> offloadBudget = line.count("offload-budget");
    if (line.error())
        return *line.error();
    const Result<std::vector<Parameter>> parameters = readParameters(line);
    if (!parameters)
        return parameters.error();
    model.parameters = *parameters;

    const Result<Access> access = readAccessOptions(line);
    if (!access)
        return access.error();
    return SetupOptions{model, limits, offloadBudget, line.has("history"), *access};
}

Result<RunOptions> readRunOptions(CommandLine& line)
{
    const QString source = line.positional().first();
    Result<SetupOptions> setup = readSetupOptions(line);
    const Result<QString> task = setup ? readTask(line, source) : setup.error();
    if (!task)
        return task.error();
    const Result<Workspace> workspace =
        Workspace::open(source, {line.texts("include"), line.texts("exclude")}, interruption());
    if (!workspace)
        return workspace.error();
    if (const std::optional<Demo> demo = findDemo(source); demo && setup->model.isOffline() && !setup->model.window)
        setup->model.window = demo->window;
    return RunOptions{*setup, *workspace, *task};
}

Result<Strategy> SetupOptions::strategy(const QString& nameOrPath) const
{
    Result<Strategy> loaded = loadStrategy(nameOrPath, toolNames());
    if (loaded)
        *loaded = loaded->adjusted(offloadBudget, offersHistory);
    return loaded;
}

Result<std::vector<Strategy>> SetupOptions::strategies(const QString& list) const
{
    std::vector<Strategy> chosen;
    for (const QString& name : list == "all" ? presetNames() : list.split(u',')) {
        const Result<Strategy> one = strategy(name.trimmed());
        if (!one)
            return one.error();
        chosen.push_back(*one);
    }
    return chosen;
}

Result<Seat> SetupOptions::seat() const
{
    const ProfileLibrary profiles;
    for (const QString& problem : profiles.problems())
        printNote(Tr::tr("A profile was skipped. %1").arg(problem));
    Result<Seat> made = makeSeat(model, profiles, interruption());
    if (made && !made->profile.window)
        made->profile.window = askForWindow(model.model);
    return made;
}

CallObserver terminalObserver()
{
    return {.stop = interruption(), .retry = [](const Retry& retry) {
                const WordingIn shown(installedLanguage());
                printNote(Tr::tr("%1 Trying again in %2.").arg(shownText(retry.cause), formatDuration(retry.wait)));
                return true;
            }};
}

} // namespace workset
