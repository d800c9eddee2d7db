#include "app/commands.h"
#include "app/lab_options.h"
#include "core/base/language.h"
#include "core/base/tr.h"

#include <QFileInfo>

using namespace workset;

namespace {

struct Command {
    const char* name;
    Exit (*run)(const QStringList&);
    const char* summary;
};

constexpr std::array commands{
    Command{"run", runCommand, QT_TRANSLATE_NOOP("Workset", "Run a task without a display")},
    Command{"compare", compareCommand, QT_TRANSLATE_NOOP("Workset", "Run one task under several strategies")},
    Command{"report", reportCommand, QT_TRANSLATE_NOOP("Workset", "Report on a trace or a log")},
    Command{"show", showCommand, QT_TRANSLATE_NOOP("Workset", "Print one call's request")},
    Command{"proxy", proxyCommand, QT_TRANSLATE_NOOP("Workset", "Record another harness")},
    Command{"sessions", sessionsCommand, QT_TRANSLATE_NOOP("Workset", "List other harnesses' sessions")},
    Command{"diff", diffCommand, QT_TRANSLATE_NOOP("Workset", "Explain why two traces differ in cost")},
    Command{"check", checkCommand, QT_TRANSLATE_NOOP("Workset", "Gate a harness's CI on findings and limits")},
    Command{"map", mapCommand, QT_TRANSLATE_NOOP("Workset", "Print the repo map of a workspace")},
    Command{"index", indexCommand, QT_TRANSLATE_NOOP("Workset", "Update, show or search a workspace's index")},
    Command{"advise", adviseCommand, QT_TRANSLATE_NOOP("Workset", "Say what to preload and what to point to")},
    Command{"whatif", whatifCommand, QT_TRANSLATE_NOOP("Workset", "Replay a trace under other terms")},
    Command{"sweep", sweepCommand, QT_TRANSLATE_NOOP("Workset", "Chart cost against the size of the workspace")},
    Command{"fleet", fleetCommand, QT_TRANSLATE_NOOP("Workset", "Simulate a team that shares a provider's cache")},
    Command{"stale", staleCommand, QT_TRANSLATE_NOOP("Workset", "Change files under a run, and chart what goes stale")},
    Command{"bench", benchCommand, QT_TRANSLATE_NOOP("Workset", "Score strategies on bug reports")},
    Command{"recall", recallCommand, QT_TRANSLATE_NOOP("Workset", "Chart a model's recall by position and noise")},
    Command{"lesson", lessonCommand, QT_TRANSLATE_NOOP("Workset", "List, check or read lessons")},
    Command{"notes", notesCommand, QT_TRANSLATE_NOOP("Workset", "Show or clear a workspace's notes")},
    Command{"tokens", tokensCommand, QT_TRANSLATE_NOOP("Workset", "Count the tokens in files")},
    Command{"profiles", profilesCommand, QT_TRANSLATE_NOOP("Workset", "List model profiles, or print one")},
};

QString overview()
{
    QList<QStringList> rows;
    for (const Command& command : commands)
        rows.append({"", QString::fromLatin1(command.name), Tr::tr(command.summary)});
    return Tr::tr("Workset shows what an LLM agent is given to see, and why.\n\n"
                  "Usage: workset [PATH]     Open the window on a folder, a trace, a log or a demo\n"
                  "       workset COMMAND    See workset COMMAND --help\n\n%1")
        .arg(formatTable(rows, "lll"));
}

bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

Exit withoutDisplay(const QString& path)
{
    if (!path.isEmpty() && QFileInfo(path).isFile()) {
        printNote(Tr::tr("There is no display, so the window cannot open. Here is the report instead."));
        return reportCommand({"--", path});
    }
    if (!path.isEmpty() && !path.startsWith("demo:"))
        return fail({Tr::tr("There is no display, so the window cannot open. Use: workset run DIR --task TEXT")});
    printNote(Tr::tr("There is no display, so the window cannot open. Here is the demo comparison instead.\n"));
    if (!path.isEmpty())
        return compareCommand({path});
    const Exit first = compareCommand({"demo:auth"});
    print(QString());
    return std::max(first, compareCommand({"demo:shop"}));
}

Exit withoutCommand(const QStringList& arguments, bool startsWithPath)
{
    const QString first = arguments.value(0);
    if (first == "--help" || first == "-h" || first == "help")
        print(overview());
    else if (first == "--version")
        print(QString("Workset " WORKSET_VERSION));
    else if (startsWithPath)
        return fail({Tr::tr("Unexpected argument “%1”.").arg(arguments.value(1))});
    else
        return fail(
            {Tr::tr("“%1” is not a command, and there is no such folder or file. See workset --help.").arg(first)});
    return Exit::Done;
}

} // namespace

int main(int argc, char** argv)
{
    survivePipesAndSizeLimits();
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromLocal8Bit(argv[i]));
    const QString first = arguments.value(0);
    const auto command =
        std::ranges::find_if(commands, [&](const Command& c) { return first == QLatin1String(c.name); });
    const bool isPath = first.isEmpty() || first.startsWith("demo:") || QFileInfo::exists(first);
    const bool wantsWindow = command == commands.end() && isPath && arguments.size() <= 1;
    const Result<Language> language = wantedLanguage();
    if (!language)
        return int(fail(language.error()));
    if (wantsWindow && hasDisplay())
        return showWindow(argc, argv, first);

    // Workset speaks UTF-8 whatever the locale, and Qt would otherwise complain about the plain "C" one.
    if (const QByteArray locale = qgetenv("LC_ALL") + qgetenv("LC_CTYPE") + qgetenv("LANG");
        locale.isEmpty() || locale == "C")
        qputenv("LC_ALL", "C.UTF-8");
    const std::unique_ptr<QCoreApplication> application = makeCommandApplication(argc, argv);
    // Scripts read JSON, so all of it is the same in every language.
    const bool printsJson = arguments.mid(0, arguments.indexOf("--")).contains("--json");
    installLanguage(printsJson ? Language::English : *language);
    return int(checkedAgainstOutput(command != commands.end() ? command->run(arguments.mid(1))
                                    : wantsWindow             ? withoutDisplay(first)
                                                              : withoutCommand(arguments, isPath)));
}
