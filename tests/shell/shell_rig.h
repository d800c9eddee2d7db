#pragma once

#include "core/context/strategy.h"
#include "core/tools/access.h"
#include "core/tools/facilities.h"
#include "tests/tools/toolbox.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace workset::testing {

/// Asked of bubblewrap itself, so that a fault in the product's own options fails the tests and does not skip them.
inline bool sandboxesWork()
{
    QProcess trial;
    trial.start("bwrap",
                QString("--unshare-all --unshare-user --ro-bind / / --proc /proc --dev /dev true").split(u' '));
    return trial.waitForFinished() && trial.exitCode() == 0;
}

#define NEEDS_SANDBOX()                                                                                                \
    if (!workset::testing::sandboxesWork())                                                                            \
    QSKIP("bubblewrap cannot start on this machine")

/// While it lives, bubblewrap is missing, or is this script.
class OtherBubblewrap {
public:
    explicit OtherBubblewrap(const QByteArray& script = {})
    {
        QFile::link(QStandardPaths::findExecutable("rg"), m_programs.path("rg"));
        if (!script.isEmpty())
            QFile::setPermissions(m_programs.write("bwrap", script), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(m_programs.path()));
    }
    ~OtherBubblewrap() { qputenv("PATH", m_path); }

private:
    ScratchFolder m_programs;
    QByteArray m_path = qgetenv("PATH");
};

/// The `shell` tool, for a user who approves everything, so that it also runs where there is no sandbox.
struct ShellRig {
    explicit ShellRig(const QString& folder, const WorkspaceFilter& filter = {})
        : workspace(must(Workspace::open(folder, filter)))
    {
        access.ask = [this](const ConsentRequest& request, const std::stop_token&) {
            questions.push_back(request);
            return approves;
        };
        context.strategy = &strategy;
        context.access = &access;
        context.facilities = &facilities;
    }

    ToolOutput call(std::initializer_list<Json::Member> arguments)
    {
        return runTool("shell", Json::object(arguments).dump(), context);
    }
    QString run(const QString& command, int seconds = 30)
    {
        return QString::fromUtf8(call({{"command", command}, {"seconds", seconds}}).text);
    }
    QString type(const QString& keys, int seconds = 30)
    {
        return QString::fromUtf8(call({{"keys", keys}, {"seconds", seconds}}).text);
    }
    /// Looks until the terminal shows the text, for programs that take their time.
    QString await(QString seen, const QString& text)
    {
        for (int look = 0; look < 30 && !seen.contains(text); ++look)
            seen = type({}, 1);
        return seen;
    }

    Workspace workspace;
    Strategy strategy;
    Access access;
    Facilities facilities;
    ToolContext context{workspace};
    std::vector<ConsentRequest> questions;
    bool approves = true;
};

/// Of all processes on the machine, with a zero byte after each word.
inline QByteArrayList runningCommandLines()
{
    QByteArrayList lines;
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (QFile commandLine("/proc/" + process + "/cmdline"); commandLine.open(QIODevice::ReadOnly))
            lines += commandLine.readAll();
    }
    return lines;
}

/// Whether any process has this word in its command line.
inline bool isAnyRunning(const QString& word)
{
    return runningCommandLines().join().contains(word.toUtf8());
}

/// Whether `sleep TIME` itself has started. A wrapper such as nohup does not count: its command line is empty for a
/// moment while it becomes sleep, so it would seem to come and go.
inline bool isSleeping(const QString& time)
{
    const QByteArray wanted = QByteArray("sleep") + '\0' + time.toUtf8() + '\0';
    return runningCommandLines().contains(wanted);
}

} // namespace workset::testing
