#include "core/tools/terminal/pane.h"

#include "core/base/text.h"

#include <QFile>

#include <csignal>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace workset {
namespace {

constexpr int tmuxPatienceMs = 20'000;

struct CStrings {
    explicit CStrings(const QStringList& words)
    {
        for (const QString& word : words)
            bytes.append(QFile::encodeName(word));
        for (QByteArray& word : bytes)
            pointers.push_back(word.data());
        pointers.push_back(nullptr);
    }

    QByteArrayList bytes;
    std::vector<char*> pointers;
};

/// Zero, or the number of the error.
int spawnOn(int socket, const QStringList& commandLine, const QStringList& environment, pid_t& process)
{
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&files, socket, standard);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t every;
    sigfillset(&every);
    posix_spawnattr_setsigdefault(&attributes, &every);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    const CStrings arguments(commandLine);
    const CStrings variables(environment);
    const int error = posix_spawn(&process, arguments.pointers.front(), &files, &attributes, arguments.pointers.data(),
                                  variables.pointers.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

/// tmux writes control characters and the backslash as \ooo.
QByteArray withoutOctal(QByteArrayView escaped)
{
    QByteArray bytes;
    bytes.reserve(escaped.size());
    for (qsizetype i = 0; i < escaped.size(); ++i) {
        if (escaped[i] != '\\' || i + 3 >= escaped.size()) {
            bytes += escaped[i];
        } else {
            bytes += char((escaped[i + 1] - '0') * 64 + (escaped[i + 2] - '0') * 8 + (escaped[i + 3] - '0'));
            i += 3;
        }
    }
    return bytes;
}

} // namespace

Pane::Pane(const QStringList& commandLine, const QStringList& environment, std::function<void(QByteArrayView)> onOutput)
    : m_onOutput(std::move(onOutput))
{
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        m_complaint = qt_error_string(errno);
        return;
    }
    m_socket = ends[0];
    const timeval patience{tmuxPatienceMs / 1000, 0};
    ::setsockopt(m_socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    pid_t process = -1;
    if (const int error = spawnOn(ends[1], commandLine, environment, process); error != 0) {
        m_complaint = qt_error_string(error);
    } else {
        m_process = process;
        m_isOpen = true;
    }
    ::close(ends[1]);
}

Pane::~Pane()
{
    m_onStop.reset();
    kill();
    if (m_socket >= 0)
        ::close(m_socket);
    while (m_process > 0 && ::waitpid(m_process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

void Pane::endAt(const std::stop_token& stop)
{
    m_onStop.emplace(stop, [this] { kill(); });
}

/// The sandbox dies with its first process, and a server without one leaves when its client does.
void Pane::kill() const
{
    if (m_process > 0) {
        ::kill(m_process, SIGKILL);
        ::shutdown(m_socket, SHUT_RDWR);
    }
}

void Pane::type(const QByteArray& text)
{
    constexpr qsizetype atOnce = 256;
    for (qsizetype start = 0; start < text.size(); start += atOnce)
        send("send-keys -t %0 -H " + text.mid(start, atOnce).toHex(' '));
}

void Pane::press(const QString& key)
{
    send("send-keys -t %0 '" + key.toLatin1() + '\'');
}

bool Pane::waitUntil(const std::function<bool()>& isDone, QDeadlineTimer deadline)
{
    constexpr qsizetype longestLine = 16'000'000;
    std::vector<char> buffer(65'536);
    while (!isDone()) {
        if (!m_isOpen || deadline.hasExpired())
            return false;
        pollfd socket{m_socket, POLLIN, 0};
        if (::poll(&socket, 1, int(deadline.remainingTime())) <= 0)
            continue;
        const ssize_t length = ::recv(m_socket, buffer.data(), buffer.size(), 0);
        m_isOpen = (length > 0 || (length < 0 && errno == EINTR)) && m_unread.size() + m_reply.size() < longestLine;
        m_unread.append(buffer.data(), std::max<ssize_t>(length, 0));
        qsizetype start = 0;
        for (qsizetype end = 0; (end = m_unread.indexOf('\n', start)) >= 0; start = end + 1)
            readLine(QByteArrayView(m_unread).sliced(start, end - start));
        m_unread.remove(0, start);
    }
    return true;
}

void Pane::catchUp()
{
    ask("display-message -p ''");
}

QByteArray Pane::screen()
{
    QByteArray rows = ask("capture-pane -p -t %0");
    while (rows.endsWith("\n\n"))
        rows.chop(1);
    return rows;
}

bool Pane::isFullScreen()
{
    return ask("display-message -p -t %0 '#{alternate_on}'").startsWith('1');
}

void Pane::send(const QByteArray& command)
{
    const QByteArray line = command + '\n';
    m_isOpen = m_isOpen && ::send(m_socket, line.constData(), size_t(line.size()), MSG_NOSIGNAL) == line.size();
    ++m_repliesDue;
}

QByteArray Pane::ask(const QByteArray& command)
{
    send(command);
    if (waitUntil([this] { return m_repliesDue <= 0; }, QDeadlineTimer(tmuxPatienceMs)))
        return m_reply;
    m_isOpen = false;
    return {};
}

void Pane::readLine(QByteArrayView line)
{
    constexpr QByteArrayView output("%output %0 ");
    constexpr QByteArrayView begin("%begin ");
    if (m_replyTag) {
        if (line == QByteArray("%end " + *m_replyTag) || line == QByteArray("%error " + *m_replyTag)) {
            // The last figure is 1 for a command that was sent from here.
            m_repliesDue -= m_replyTag->endsWith(" 1") ? 1 : 0;
            m_replyTag.reset();
        } else {
            m_reply.append(line).append('\n');
        }
    } else if (line.startsWith(output)) {
        m_onOutput(withoutOctal(line.sliced(output.size())));
    } else if (line.startsWith(begin)) {
        m_replyTag = line.sliced(begin.size()).toByteArray();
        m_reply.clear();
    } else if (line.startsWith("%exit")) {
        m_isOpen = false;
    } else if (!line.startsWith('%') && m_complaint.isEmpty()) {
        m_complaint = oneLine(line, 200);
    }
}

} // namespace workset
