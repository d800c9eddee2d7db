#pragma once

#include "core/context/shell_rule.h"
#include "core/tools/terminal/pane.h"
#include "core/tools/terminal/printout.h"
#include "core/tools/terminal/sandbox.h"

namespace workset {

/// What a call to the terminal saw.
struct Observation {
    enum State : quint8 { AtPrompt, Running, Closed } state = AtPrompt;
    QByteArray text;
    bool isScreen = false;
    /// Of the last command that ended during the call.
    std::optional<int> exitStatus;
    /// The shell's folder, from the top of the workspace.
    QString folder;
};

/// An interactive bash in a pane. Its start-up file, resources/terminal/bashrc, makes it signal where each command's
/// output starts and ends, so nothing is guessed from prompts or pauses.
class Bash {
public:
    /// `sandbox` goes before tmux's command line. If it is empty, `outside` is also what the programs see.
    static Result<std::unique_ptr<Bash>> start(const QStringList& sandbox, const TerminalFolders& outside,
                                               const ShellRule& rule, const std::stop_token& stop);

    /// Begins a call, whose text may take this many bytes. False if the shell has ended since the last one.
    bool attend(qsizetype outputBytes, const std::stop_token& stop);
    bool isRunning() const { return m_isRunning; }
    /// Gets back to an empty prompt, dropping what an interrupted program has written. False if it will not end.
    bool interrupt();

    Result<Observation> run(const QString& command, int seconds);
    /// Names of keys with spaces between them, or else text. With none, it only waits and looks.
    Observation type(const QString& keys, int seconds);

private:
    Bash();
    void hear(const QByteArray& signal);
    Observation observe(bool mayShowScreen);

    /// Tells the shell's signals from any that a file holds.
    QByteArray m_token;
    QString m_commandFile;
    QString m_workspace;
    Printout m_printout;
    std::optional<Pane> m_pane;
    bool m_isRunning = true;
    bool m_awaitsCommand = false;
    bool m_mayHoldInput = false;
    int m_prompts = 0;
    std::optional<int> m_exitStatus;
    QString m_folder;
};

} // namespace workset
