#include "core/tools/terminal/terminal.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/context/strategy.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {
namespace {

/// Control characters and marks of direction could make a command look like another.
QString spelledOut(const QString& command)
{
    static const QRegularExpression unseen(R"((?![\n\t])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}])");
    QString shown = command;
    for (const QRegularExpressionMatch& match : unseen.globalMatch(command))
        shown.replace(match.captured(), QString("<U+%1>").arg(match.captured().toUcs4().first(), 4, 16, QChar(u'0')));
    return shown;
}

Result<> askToRun(const TerminalInput& input, const Error& noSandbox, const ToolContext& context)
{
    const WordingIn shown(installedLanguage());
    const QString risk = Tr::tr("There is no sandbox, because %1. It would run with your rights: it could read and "
                                "change any of your files, and use the network.")
                             .arg(shownText(noSandbox.message));
    const QString wish = input.keys.isEmpty() ? Tr::tr("The model wants to run this command.")
                                              : Tr::tr("The model wants to type this into its terminal.");
    if (context.access->ask({ConsentRequest::Command, wish + u' ' + risk, spelledOut(input.command + input.keys)},
                            context.stop))
        return {};
    return Error{QString("The command was not run. Without a sandbox each needs the user's approval, which was not "
                         "given. There is no sandbox because %1.")
                     .arg(noSandbox.message)};
}

} // namespace

Result<Observation> Terminal::use(const TerminalInput& input, const ToolContext& context, QStringList& notes)
{
    const QStringList leftOutBefore = m_mirror.leftOut();
    if (const Result<> updated = m_mirror.update(context.workspace, *context.access, context.stop); !updated)
        return Error{"The command was not run. " + updated.error().message};
    if (const QStringList& leftOut = m_mirror.leftOut(); !leftOut.isEmpty() && leftOut != leftOutBefore)
        notes += "Too large or unreadable, so not in the terminal: " + oneLine(leftOut.join(", "), 100);

    Seat& seat = seatFor(context);
    if (!seat.sandbox && !(input.command.isEmpty() && input.keys.isEmpty())) {
        if (const Result<> approved = askToRun(input, seat.sandbox.error(), context); !approved)
            return approved.error();
    }

    const ShellRule& rule = context.strategy->shell;
    constexpr int roomForNotes = 400;
    const int outputBytes = std::min(rule.outputBytes, context.limits.resultBytes - roomForNotes);
    if (seat.bash && !seat.bash->attend(outputBytes, context.stop))
        seat.bash.reset();
    if (seat.bash && !input.command.isEmpty()) {
        if (seat.bash->isRunning())
            notes += "The program that was still running was interrupted.";
        if (!seat.bash->interrupt())
            seat.bash.reset();
    }
    if (!seat.bash) {
        auto started = Bash::start(seat.sandbox ? *seat.sandbox : QStringList(), seat.folders, rule, context.stop);
        if (!started)
            return started.error();
        seat.bash = *std::move(started);
        seat.bash->attend(outputBytes, context.stop);
        if (context.wasUsedBefore)
            notes += "This is a new terminal: the folder, variables and /tmp are as at the start.";
    }
    return input.command.isEmpty() ? seat.bash->type(input.keys, input.seconds)
                                   : seat.bash->run(input.command, input.seconds);
}

Terminal::Seat& Terminal::seatFor(const ToolContext& context)
{
    // A fork must not see what was done after the call that it starts from.
    m_seats.remove_if([&](const Seat& seat) { return seat.branch != context.branch; });
    if (const auto own = std::ranges::find(m_seats, context.agent, &Seat::agent); own != m_seats.end()) {
        m_seats.splice(m_seats.begin(), m_seats, own);
        return m_seats.front();
    }
    constexpr size_t mostSeats = 12;
    if (m_seats.size() >= mostSeats)
        m_seats.erase(std::prev(m_seats.end(), m_seats.back().agent == mainAgent ? 2 : 1));

    const QString home = m_mirror.beside(QString::number(++m_seatsMade));
    const TerminalFolders folders{m_mirror.folder(), home + "/control", home + "/tmp"};
    QDir().mkpath(folders.control);
    QDir().mkpath(folders.scratch);
    const Sandbox sandbox{
        folders, {QDir::home().canonicalPath(), context.workspace.root()}, context.strategy->shell.scratchMegabytes};
    m_seats.push_front({context.agent, context.branch, folders, sandbox.commandLine(), nullptr});
    return m_seats.front();
}

} // namespace workset
