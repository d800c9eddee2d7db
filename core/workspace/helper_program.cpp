#include "core/workspace/helper_program.h"

#include <QFile>
#include <QScopeGuard>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace workset {
namespace {

class HelperPipe {
public:
    HelperPipe()
    {
        if (::pipe2(m_ends.data(), O_CLOEXEC) == 0)
            ::fcntl(readEnd(), F_SETFL, O_NONBLOCK);
    }
    ~HelperPipe()
    {
        closeWriteEnd();
        ::close(readEnd());
    }
    Q_DISABLE_COPY_MOVE(HelperPipe)

    int readEnd() const { return m_ends[0]; }
    int writeEnd() const { return m_ends[1]; }
    void closeWriteEnd()
    {
        if (writeEnd() >= 0)
            ::close(std::exchange(m_ends[1], -1));
    }

private:
    std::array<int, 2> m_ends{-1, -1};
};

/// Until it has started the program, the child shares this thread's memory, and so may only make system calls.
[[gnu::noinline]] pid_t spawnHelper(const HelperCommand& command, char* const* words, const std::array<int, 3>& streams,
                                    volatile int& failure)
{
    const pid_t parent = ::getpid();
    const char* const folder = command.folder.constData();
    const auto bytes = rlim_t(command.memoryBytes.value_or(0));
    const rlimit memory{bytes, bytes};
    const pid_t child = ::vfork();
    if (child != 0)
        return child;
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (memory.rlim_max > 0)
        ::setrlimit(RLIMIT_AS, &memory);
    if (::getppid() == parent && ::dup2(streams[0], STDIN_FILENO) >= 0 && ::dup2(streams[1], STDOUT_FILENO) >= 0 &&
        ::dup2(streams[2], STDERR_FILENO) >= 0 && ::chdir(folder) == 0)
        ::execv(words[0], words);
    failure = errno;
    ::_exit(EXIT_FAILURE);
}

/// Until the program ends, which is true, or `take` has had enough.
bool attendHelper(int output, int errors, const std::function<bool(QByteArrayView)>& take, QByteArray& complaints)
{
    constexpr int tickMillis = 5;
    constexpr qsizetype mostComplaintBytes = 64'000;
    std::array<char, 65'536> buffer;
    // Output gathers in a large pipe between ticks. Waking for each line of it would take a core from the program.
    ::fcntl(output, F_SETPIPE_SZ, 1 << 20);
    for (bool hasEnded = false; !hasEnded;) {
        pollfd ending{errors, POLLIN, 0};
        ::poll(&ending, 1, tickMillis);
        ssize_t length = ::read(errors, buffer.data(), buffer.size());
        hasEnded = length == 0;
        if (length > 0 && complaints.size() < mostComplaintBytes)
            complaints.append(buffer.data(), length);
        do {
            length = std::max<ssize_t>(::read(output, buffer.data(), buffer.size()), 0);
            if (!take({buffer.data(), length}))
                return false;
        } while (length > 0);
    }
    return true;
}

} // namespace

Result<HelperEnding> runHelper(const HelperCommand& command, const std::function<bool(QByteArrayView)>& take)
{
    QByteArray program = QFile::encodeName(command.program);
    std::vector<char*> words{program.data()};
    for (const QByteArray& argument : command.arguments)
        words.push_back(const_cast<char*>(argument.constData()));
    words.push_back(nullptr);

    HelperPipe output;
    HelperPipe errors;
    const int nothing = ::open("/dev/null", O_RDONLY | O_CLOEXEC);
    const auto closeNothing = qScopeGuard([&] { ::close(nothing); });
    const std::array streams{command.input < 0 ? nothing : command.input, output.writeEnd(), errors.writeEnd()};
    volatile int failure = 0;
    const pid_t child = std::ranges::min(streams) < 0 ? -1 : spawnHelper(command, words.data(), streams, failure);
    if (child < 0)
        return Error{qt_error_string(errno)};
    output.closeWriteEnd();
    errors.closeWriteEnd();

    HelperEnding ending;
    const bool hasEnded = failure != 0 || attendHelper(output.readEnd(), errors.readEnd(), take, ending.complaints);
    if (!hasEnded)
        ::kill(child, SIGKILL);
    int state = 0;
    while (::waitpid(child, &state, 0) < 0 && errno == EINTR) {
    }
    if (failure != 0)
        return Error{qt_error_string(failure)};
    if (hasEnded && WIFEXITED(state))
        ending.status = WEXITSTATUS(state);
    return ending;
}

} // namespace workset
