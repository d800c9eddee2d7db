#include "app/harness_process.h"

#include "core/base/tr.h"

#include <QEventLoop>
#include <QProcess>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace workset {
namespace {

std::atomic<pid_t> harnessId = 0;
/// A signal that came before the harness's id was known.
std::atomic<int> heldSignal = 0;

void passSignalOn(int number, siginfo_t* origin, void*)
{
    const int savedError = errno;
    // The terminal sends Ctrl+C to the harness too, and many take a second one as "quit".
    const bool hasReachedBoth = origin->si_code == SI_KERNEL && number != SIGHUP;
    if (const pid_t id = harnessId; id <= 0)
        heldSignal = number;
    else if (!hasReachedBoth)
        kill(id, number);
    errno = savedError;
}

void passSignalsOn()
{
    struct sigaction action {};
    action.sa_sigaction = passSignalOn;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        // Under nohup, the harness should inherit that the hang-up is ignored.
        struct sigaction before {};
        if (sigaction(number, nullptr, &before) == 0 && (number != SIGHUP || before.sa_handler != SIG_IGN))
            sigaction(number, &action, nullptr);
    }
}

} // namespace

Result<int> runHarness(const HarnessLaunch& launch)
{
    constexpr int signalled = 128;
    QProcess process;
    process.setProcessEnvironment(launch.environment);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.setChildProcessModifier([proxy = getpid()] {
        // Without the proxy it has no provider. This signal lets it put the terminal back in order.
        signal(SIGTERM, SIG_DFL);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (getppid() != proxy)
            _exit(EXIT_FAILURE);
    });
    passSignalsOn();
    process.start(launch.command.first(), launch.command.mid(1));
    if (!process.waitForStarted(-1))
        return Error{Tr::tr("Cannot start “%1”: %2").arg(launch.command.first(), process.errorString())};
    harnessId = pid_t(process.processId());
    if (const int held = heldSignal.exchange(0))
        kill(harnessId, held);

    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    if (process.state() != QProcess::NotRunning)
        loop.exec();
    harnessId = 0;
    return process.exitCode() + (process.exitStatus() == QProcess::CrashExit ? signalled : 0);
}

} // namespace workset
