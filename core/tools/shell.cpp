#include "core/context/strategy.h"
#include "core/tools/facilities.h"
#include "core/tools/page.h"
#include "core/tools/spec.h"
#include "core/tools/terminal/shown_lines.h"
#include "core/tools/terminal/terminal.h"

namespace workset {
namespace {

/// How the call ended: for a label, and what the model can do about it.
std::pair<QString, QString> endingOf(const Observation& seen, int seconds)
{
    switch (seen.state) {
    case Observation::Closed: return {"the shell has ended", ". The next call starts a new one."};
    case Observation::Running:
        return {QString("still running after %1 s").arg(seconds),
                ". Send keys to it, call without arguments to wait, or send a command to interrupt it."};
    case Observation::AtPrompt: break;
    }
    return {seen.exitStatus ? QString("exit %1").arg(*seen.exitStatus) : QString("at the prompt"), QString()};
}

Result<ToolOutput> runShell(const Arguments& arguments, const ToolContext& context)
{
    TerminalInput input{arguments.text("command"), arguments.text("keys")};
    if (!input.command.isEmpty() && !input.keys.isEmpty())
        return Error{"Give a command or keys, not both."};
    if (input.command.contains(QChar::Null))
        return Error{"A command cannot hold a NUL character."};
    if (input.keys.size() > 4000)
        return Error{"At most 4,000 characters can be typed at once. A command may be of any length."};
    if (!context.facilities || !context.strategy || !context.access)
        return Error{"A command runs only when it is sent, so its result is not known yet."};
    const ShellRule& rule = context.strategy->shell;
    input.seconds = int(
        std::min<qint64>(arguments.count("seconds", input.keys.isEmpty() ? rule.waitSeconds : 1), rule.maxWaitSeconds));

    std::shared_ptr<Terminal>& terminal = context.facilities->terminal;
    if (!terminal)
        terminal = std::make_shared<Terminal>();
    QStringList notes;
    const Result<Observation> seen = terminal->use(input, context, notes);
    if (!seen)
        return seen.error();
    if (seen->isScreen)
        notes += "The screen:";

    ToolOutput output;
    for (const QString& note : std::as_const(notes))
        output.text += '[' + note.toUtf8() + "]\n";
    const auto [ending, advice] = endingOf(*seen, input.seconds);
    output.text += seen->text + '[' + (ending + advice).toUtf8() + "]\n";
    const QString given = input.command + input.keys;
    output.files = linesShownIn(seen->text, given, seen->folder, context.workspace);
    output.label = QString("$ %1 · %2, %3").arg(oneLine(given, 60), counted(countLines(seen->text), "line"), ending);
    return output;
}

} // namespace

ToolSpec shellTool(const ToolLimits&)
{
    return {"A persistent bash terminal, starting in the workspace. Files are read-only except in /tmp; there is no "
            "network and no git history. Search with rg -n. Long output loses its middle. Without arguments, it waits "
            "and shows what is new.",
            {{"command", ArgumentType::Text, "Returns when it ends. Interrupts a program that is still running"},
             {"keys", ArgumentType::Text, "For a running program: text, with \\n for Enter, or keys such as C-c"},
             {"seconds", ArgumentType::Count, "The longest to wait"}},
            runShell};
}

} // namespace workset
