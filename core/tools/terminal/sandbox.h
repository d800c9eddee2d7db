#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace workset {

/// The folders of a terminal, as the programs in it name them.
struct TerminalFolders {
    QString workspace;
    /// Its start-up files, and the command that is to run.
    QString control;
    QString scratch;
};

/// Where a terminal looks for programs.
QStringList programFolders();

/// How bubblewrap confines a terminal.
struct Sandbox {
    /// The workspace and the control folder on this machine.
    TerminalFolders outside;
    /// These stay hidden even if they lie among the system's programs.
    QStringList privateFolders;
    int scratchMegabytes = 0;

    static TerminalFolders inside() { return {"/workspace", "/run/terminal", "/tmp"}; }
    /// The words that go before a command. It tries them, and the error is why there is no sandbox here.
    Result<QStringList> commandLine() const;
};

} // namespace workset
