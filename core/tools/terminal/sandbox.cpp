#include "core/tools/terminal/sandbox.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

namespace workset {
namespace {

/// Not all of /usr or /etc: people keep sources in /usr/src, and settings in /usr/local/etc.
QStringList systemMounts(const QStringList& privateFolders)
{
    static const QString system("/usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec /usr/share /usr/include "
                                "/usr/local/bin /usr/local/lib /bin /sbin /lib /lib64 "
                                "/etc/alternatives /etc/ld.so.cache");
    QStringList words;
    for (const QString& path : system.split(u' ')) {
        const QFileInfo info(path);
        if (info.isSymLink()) {
            words += {"--symlink", info.symLinkTarget(), path};
        } else if (info.exists()) {
            words += {"--ro-bind", path, path};
            const QString real = info.canonicalFilePath();
            for (const QString& hidden : privateFolders) {
                if ((hidden + u'/').startsWith(real + u'/'))
                    words += {"--size", "4096", "--tmpfs", path + hidden.mid(real.size())};
            }
        }
    }
    return words;
}

} // namespace

QStringList programFolders()
{
    return {"/usr/local/bin", "/usr/bin", "/bin"};
}

Result<QStringList> Sandbox::commandLine() const
{
    const QString program = QStandardPaths::findExecutable("bwrap");
    if (program.isEmpty())
        return Error{QT_TRANSLATE_NOOP("Workset", "bubblewrap is not installed")};
    const TerminalFolders seen = inside();
    QStringList words{"--unshare-all", "--unshare-user", "--new-session", "--die-with-parent"};
    words += {"--cap-drop", "ALL", "--uid", "1000", "--gid", "1000", "--hostname", "sandbox"};
    words += systemMounts(privateFolders);
    words += {"--proc", "/proc", "--dev", "/dev", "--size", "1000000", "--tmpfs", "/dev/shm"};
    words += {"--size", QString::number(qint64(scratchMegabytes) * 1'000'000), "--tmpfs", seen.scratch};
    words += {"--ro-bind", outside.workspace, seen.workspace, "--ro-bind", outside.control, seen.control};
    for (const QString& name : QStringList{"passwd", "group"})
        words += {"--symlink", seen.control + u'/' + name, "/etc/" + name};
    // Both are held in memory, without a limit.
    words += {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", seen.workspace, "--"};

    const QString failed(QT_TRANSLATE_NOOP("Workset", "bubblewrap does not work here: %1"));
    QProcess trial;
    trial.setProcessChannelMode(QProcess::MergedChannels);
    trial.start(program, words + QStringList{"/bin/true"});
    if (!trial.waitForFinished())
        return Error{failed.arg(trial.errorString())};
    if (trial.exitStatus() != QProcess::NormalExit || trial.exitCode() != 0)
        return Error{failed.arg(oneLine(trial.readAll(), 200))};
    return QStringList(program) + words;
}

} // namespace workset
