#pragma once

#include "app/command_line.h"

// Each takes the arguments after the command's name.
namespace workset {

Exit runCommand(const QStringList& arguments);
Exit compareCommand(const QStringList& arguments);
Exit reportCommand(const QStringList& arguments);
Exit showCommand(const QStringList& arguments);
Exit proxyCommand(const QStringList& arguments);
Exit sessionsCommand(const QStringList& arguments);
Exit diffCommand(const QStringList& arguments);
Exit checkCommand(const QStringList& arguments);
Exit mapCommand(const QStringList& arguments);
Exit indexCommand(const QStringList& arguments);
Exit adviseCommand(const QStringList& arguments);
Exit whatifCommand(const QStringList& arguments);
Exit sweepCommand(const QStringList& arguments);
Exit fleetCommand(const QStringList& arguments);
Exit staleCommand(const QStringList& arguments);
Exit benchCommand(const QStringList& arguments);
Exit recallCommand(const QStringList& arguments);
Exit lessonCommand(const QStringList& arguments);
Exit notesCommand(const QStringList& arguments);
Exit tokensCommand(const QStringList& arguments);
Exit profilesCommand(const QStringList& arguments);

/// Opens the window on a folder, a demo or a trace; with no path, on the demo.
int showWindow(int& argc, char** argv, const QString& path);

} // namespace workset
