#pragma once

#include <QProcessEnvironment>
#include <QUrl>

#include <vector>

// How to point other programs at the proxy.
namespace workset {

/// In `variables`, `arguments` and `commands`, {root} stands for the proxy's address and {openai} for that address as
/// OpenAI's clients take it.
struct KnownHarness {
    QString name;
    /// The program's file name. Empty for the entry that stands for all others.
    QString program;
    QString usualUpstream;
    /// Names from the table of variables.
    QStringList variables;
    /// These go straight after the program's name.
    QStringList arguments;
    /// To be run once beforehand, where no variable will do.
    QStringList commands;
    /// Where recording changes what it does.
    QStringList caveats;
    /// What to check when nothing arrives.
    QStringList checks;
};

/// The last entry is for any other program.
const std::vector<KnownHarness>& knownHarnesses();
/// The harness that this command starts, also through a launcher such as npx.
const KnownHarness& harnessOf(const QStringList& command);

/// A proxy as a harness needs to know it.
struct ProxyEndpoint {
    quint16 port = 0;
    /// Empty where a script answers.
    QUrl upstream;
};

/// Lines for a POSIX shell.
QStringList setupLines(const KnownHarness& harness, const ProxyEndpoint& proxy);

struct HarnessLaunch {
    QStringList command;
    QProcessEnvironment environment;
};
/// `launch`, changed so that its model calls go to the proxy.
HarnessLaunch throughProxy(HarnessLaunch launch, const ProxyEndpoint& proxy);

} // namespace workset
