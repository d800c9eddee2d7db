#include "core/tools/terminal/bash.h"

#include "core/base/user_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QUuid>

namespace workset {
namespace {

QDeadlineTimer afterSeconds(int seconds)
{
    return {std::chrono::seconds(seconds)};
}

QStringList environmentIn(const TerminalFolders& folders)
{
    return {"PATH=" + programFolders().join(u':'),
            "HOME=" + folders.scratch,
            "TMPDIR=" + folders.scratch,
            "RIPGREP_CONFIG_PATH=" + folders.control + "/ripgreprc",
            "SHELL=/bin/bash",
            "LANG=C.UTF-8",
            "TZ=UTC",
            "PAGER=cat",
            "NO_COLOR=1"};
}

Result<> writeStartUpFiles(const QString& folder, const QByteArray& token)
{
    for (const QString& name : QDir(":/terminal").entryList(QDir::Files)) {
        if (Result<> written = writeFile(folder + u'/' + name, resource("terminal/" + name).replace("@TOKEN@", token));
            !written)
            return written;
    }
    return {};
}

/// Without a rename or a sync: it is written for every call.
Result<> writeCommand(const QString& path, const QString& command)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(command.toUtf8()) < 0 || !file.flush())
        return Error{QString("The command cannot be handed to the terminal: %1.").arg(file.errorString())};
    return {};
}

bool areKeyNames(const QStringList& words)
{
    static const QRegularExpression name(R"(\A(?:[CM]-[A-Za-z\\\[\]]|F[1-9]|F1[0-2]|Enter|Escape|Tab|Space|BSpace)"
                                         R"(|Up|Down|Left|Right|Home|End|PageUp|PageDown)\z)");
    return !words.isEmpty() && std::ranges::all_of(words, [](const QString& word) { return word.contains(name); });
}

} // namespace

Bash::Bash()
    : m_token(QUuid::createUuid().toByteArray(QUuid::Id128).left(12)),
      m_printout([this](const QByteArray& signal) { hear(signal); })
{}

Result<std::unique_ptr<Bash>> Bash::start(const QStringList& sandbox, const TerminalFolders& outside,
                                          const ShellRule& rule, const std::stop_token& stop)
{
    const QString tmux = QStandardPaths::findExecutable("tmux", programFolders());
    if (tmux.isEmpty())
        return Error{"The terminal needs tmux, which is not installed."};
    std::unique_ptr<Bash> bash(new Bash);
    if (const Result<> written = writeStartUpFiles(outside.control, bash->m_token); !written)
        return written.error();
    const TerminalFolders seen = sandbox.isEmpty() ? outside : Sandbox::inside();
    bash->m_commandFile = outside.control + "/command";
    bash->m_workspace = seen.workspace;

    QStringList words = sandbox;
    words += {tmux, "-C", "-u", "-S", seen.scratch + "/.tmux", "-f", seen.control + "/tmux.conf"};
    words += {"new-session", "-x", QString::number(rule.columns), "-y", QString::number(rule.rows)};
    words += {"-c", seen.workspace, "bash", "--noediting", "--noprofile", "--rcfile", seen.control + "/bashrc"};
    Pane& pane = bash->m_pane.emplace(words, environmentIn(seen),
                                      [to = bash.get()](QByteArrayView bytes) { to->m_printout.add(bytes); });
    pane.endAt(stop);
    if (!pane.waitUntil([&] { return bash->m_prompts > 0; }, afterSeconds(30)))
        return Error{QString("The terminal did not start. %1").arg(pane.complaint()).trimmed()};
    bash->m_printout.take();
    return bash;
}

bool Bash::attend(qsizetype outputBytes, const std::stop_token& stop)
{
    m_printout.setLimit(outputBytes);
    m_exitStatus.reset();
    m_pane->endAt(stop);
    m_pane->catchUp();
    return m_pane->isOpen();
}

bool Bash::interrupt()
{
    if (!m_isRunning && !m_mayHoldInput)
        return true;
    if (m_isRunning)
        m_printout.take();
    m_printout.setMuted(true);
    const int prompts = m_prompts;
    for (const QString& key : QStringList{"C-c", "C-\\"}) {
        m_pane->press(key);
        if (m_pane->waitUntil([&] { return m_prompts > prompts; }, afterSeconds(1))) {
            m_mayHoldInput = false;
            return true;
        }
    }
    return false;
}

Result<Observation> Bash::run(const QString& command, int seconds)
{
    // Read from a file, a command may be of any length and hold any character, and an open quote cannot hang it.
    if (const Result<> written = writeCommand(m_commandFile, command); !written)
        return written.error();
    m_printout.setMuted(true);
    m_awaitsCommand = m_isRunning = true;
    m_pane->type("_fetch; eval \"$_command\"\n");
    m_pane->waitUntil([this] { return !m_awaitsCommand && !m_isRunning; }, afterSeconds(seconds));
    return observe(false);
}

Observation Bash::type(const QString& keys, int seconds)
{
    if (const QStringList words = keys.split(u' ', Qt::SkipEmptyParts); areKeyNames(words)) {
        for (const QString& word : words)
            m_pane->press(word);
    } else {
        m_pane->type(keys.toUtf8().replace('\n', '\r'));
    }
    m_mayHoldInput = m_mayHoldInput || !keys.isEmpty();
    const int prompts = keys.isEmpty() ? 0 : m_prompts;
    const QDeadlineTimer deadline = afterSeconds(seconds);
    // After a prompt, the next of several lines starts at once or not at all.
    while (m_pane->waitUntil([&] { return !m_isRunning && m_prompts > prompts; }, deadline) && !keys.isEmpty() &&
           m_pane->waitUntil([this] { return m_isRunning; }, QDeadlineTimer(50))) {
    }
    return observe(true);
}

void Bash::hear(const QByteArray& signal)
{
    if (!signal.startsWith("7770;" + m_token + ';'))
        return;
    const QString event = QString::fromUtf8(signal).section(u';', 2, 2);
    const QString value = QString::fromUtf8(signal).section(u';', 3);
    if (event == "busy") {
        m_isRunning = true;
    } else if (event == "output") {
        m_awaitsCommand = false;
        m_printout.setMuted(false);
    } else if (event == "exit") {
        m_exitStatus = value.toInt();
        m_printout.setMuted(true);
    } else if (event == "prompt") {
        ++m_prompts;
        m_isRunning = m_awaitsCommand;
        m_folder = value.startsWith(m_workspace + u'/') ? value.mid(m_workspace.size() + 1) : QString();
        m_printout.setMuted(m_awaitsCommand);
    }
}

Observation Bash::observe(bool mayShowScreen)
{
    Observation seen;
    seen.text = m_printout.take();
    seen.folder = m_folder;
    seen.exitStatus = m_exitStatus;
    seen.state = !m_pane->isOpen() ? Observation::Closed : m_isRunning ? Observation::Running : Observation::AtPrompt;
    seen.isScreen = m_pane->isOpen() && ((mayShowScreen && seen.text.isEmpty() && !m_exitStatus) ||
                                         (m_isRunning && m_pane->isFullScreen()));
    if (seen.isScreen) {
        Printout screen([](const QByteArray&) {});
        screen.setLimit(m_printout.limit());
        screen.add(m_pane->screen());
        seen.text = screen.take();
    }
    m_awaitsCommand = false;
    return seen;
}

} // namespace workset
