#include "app/commands.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/sessions.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace workset {
namespace {

Json sessionsJson(const std::vector<FoundSession>& sessions)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    Json list = Json::array();
    for (const FoundSession& session : sessions) {
        const QDateTime time = QDateTime::fromMSecsSinceEpoch(session.time, QTimeZone::utc());
        list.append(Json::object({{"harness", session.harness},
                                  {"id", session.id},
                                  {"title", orNull(session.title)},
                                  {"folder", orNull(session.folder)},
                                  {"time", time.toString(Qt::ISODateWithMs)},
                                  {"bytes", session.bytes},
                                  {"path", session.path}}));
    }
    return Json::object({{"sessions", list}});
}

/// Ids and paths are never shortened, so that they can be copied into another command.
void printSessions(const std::vector<FoundSession>& sessions)
{
    for (const FoundSession& session : sessions) {
        QStringList facts{formatSessionTime(session.time), session.harness, oneLine(session.folder, 200),
                          session.bytes ? formatBytes(*session.bytes) : QString()};
        facts.removeAll(QString());
        print(facts.join("  "));
        if (!session.title.isEmpty())
            print("  " + oneLine(session.title, 100));
        print("  " + Tr::tr("id    %1").arg(session.id));
        print("  " + Tr::tr("file  %1").arg(session.path) + u'\n');
    }
    printNote(Tr::tr("Open one with: workset report FILE --session ID"));
}

} // namespace

Exit sessionsCommand(const QStringList& arguments)
{
    CommandLine line("sessions [options]",
                     Tr::tr("Lists the sessions of Claude Code, Codex, Gemini CLI, OpenCode and Cline, newest first."));
    line.add("home", "DIR", Tr::tr("Look under this home folder instead of yours."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 0, 0))
        return *status;
    const QString home = line.has("home") ? line.text("home") : QDir::homePath();
    if (!QFileInfo(home).isDir())
        return fail({Tr::tr("%1 is not a folder.").arg(home)});
    const std::vector<FoundSession> sessions = findSessions(home, interruption());
    if (interruption().stop_requested())
        return fail({Tr::tr("Stopped by you.")}, Exit::Failed);
    if (line.has("json"))
        print(sessionsJson(sessions));
    else if (sessions.empty())
        print(Tr::tr("No sessions were found in:") + "\n  " + sessionFolders(home).join("\n  "));
    else
        printSessions(sessions);
    return Exit::Done;
}

} // namespace workset
