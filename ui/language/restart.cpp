#include "ui/language/restart.h"

#include "core/base/language.h"
#include "core/base/tr.h"

#include <QFile>

#include <cerrno>
#include <unistd.h>

namespace workset {
namespace {

QByteArrayList& restartCommand()
{
    static QByteArrayList command;
    return command;
}

} // namespace

void askForRestart(const QString& path)
{
    restartCommand() = {QFile::encodeName(QCoreApplication::applicationFilePath())};
    if (!path.isEmpty())
        restartCommand().append(QFile::encodeName(path));
}

Result<> restartIfAsked()
{
    if (restartCommand().isEmpty())
        return {};
    std::vector<char*> arguments;
    for (QByteArray& argument : restartCommand())
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);
    // The user has just chosen, and the variable would override that.
    qunsetenv(languageVariable);
    execv(arguments.front(), arguments.data());
    const QString cause = qt_error_string(errno);
    return Error{Tr::tr("Cannot start Workset again: %1.").arg(cause)};
}

} // namespace workset
