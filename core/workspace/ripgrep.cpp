#include "core/workspace/ripgrep.h"

#include "core/base/tr.h"

#include <QProcess>
#include <QStandardPaths>

namespace workset {

Error stoppedError()
{
    return {Tr::tr("Stopped.")};
}

Result<> runRipgrep(const QString& folder, const QStringList& arguments, const OutputConsumer& consume,
                    const std::stop_token& stop)
{
    const QString program = QStandardPaths::findExecutable("rg");
    if (program.isEmpty())
        return Error{Tr::tr("Workset needs ripgrep, and found no program named rg. Install the package \"ripgrep\".")};
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(program, QStringList{"--no-config", "--no-messages", "--no-ignore-messages", "--null"} + arguments);
    if (!process.waitForStarted())
        return Error{Tr::tr("Cannot run ripgrep in %1: %2.").arg(folder, process.errorString())};

    constexpr int stopCheckMillis = 20;
    QByteArray pending;
    for (bool running = true; running;) {
        if (stop.stop_requested()) {
            process.kill();
            process.waitForFinished();
            return stoppedError();
        }
        process.waitForReadyRead(stopCheckMillis);
        running = process.state() != QProcess::NotRunning;
        pending += process.readAllStandardOutput();
        pending.remove(0, consume(pending));
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() > 2)
        return Error{Tr::tr("ripgrep ended abnormally.")};
    const QByteArray complaint = process.readAllStandardError().trimmed();
    if (process.exitCode() == 2 && !complaint.isEmpty())
        return Error{QString::fromUtf8(complaint).section("\n\n", 0, 0).left(600)}; // The rest advises on flags.
    return {};
}

} // namespace workset
