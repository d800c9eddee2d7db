#include "core/tools/mcp/mcp_launch.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace workset {

Result<RpcLaunch> launchOf(const McpServer& server, const QString& workspaceRoot)
{
    static const QStringList basics{"PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TMPDIR", "TZ"};
    static const QRegularExpression reference(R"(\$\{(?:env:)?(\w+)(?::-([^}]*))?\})");
    QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    own.insert("workspaceFolder", workspaceRoot);
    QStringList unset;
    const auto expanded = [&](const QString& text) {
        QString result = text.startsWith("~/") ? QDir::homePath() : QString();
        qsizetype done = result.isEmpty() ? 0 : 1;
        for (const QRegularExpressionMatch& match : reference.globalMatch(text)) {
            if (!own.contains(match.captured(1)) && match.lastCapturedIndex() < 2)
                unset += match.captured(1);
            result += text.sliced(done, match.capturedStart() - done) + own.value(match.captured(1), match.captured(2));
            done = match.capturedEnd();
        }
        return QString(result + text.sliced(done));
    };

    RpcLaunch launch{
        expanded(server.command), {}, {}, server.folder.isEmpty() ? QDir::homePath() : expanded(server.folder)};
    std::ranges::transform(server.arguments, std::back_inserter(launch.arguments), expanded);
    // Never empty, which would make QProcess pass everything on.
    launch.environment.insert("PATH", "/usr/bin:/bin");
    for (const QString& name : basics + server.variables) {
        if (own.contains(name))
            launch.environment.insert(name, own.value(name));
    }
    for (const QString& setting : server.settings)
        launch.environment.insert(setting.section(u'=', 0, 0), expanded(setting.section(u'=', 1)));
    if (!unset.isEmpty())
        return Error{
            QString(QT_TRANSLATE_NOOP("Workset", "it needs the variable %1, which is not set")).arg(unset.first())};
    if (!QFileInfo(launch.folder).isDir())
        return Error{QString(QT_TRANSLATE_NOOP("Workset", "its folder %1 does not exist")).arg(launch.folder)};
    launch.program = QStandardPaths::findExecutable(
        launch.program.contains(u'/') ? QDir(launch.folder).absoluteFilePath(launch.program) : launch.program,
        launch.environment.value("PATH").split(u':', Qt::SkipEmptyParts));
    if (launch.program.isEmpty())
        return Error{
            QString(QT_TRANSLATE_NOOP("Workset", "there is no program named %1")).arg(oneLine(server.command, 200))};
    return launch;
}

QByteArrayList secretsOf(const RpcLaunch& launch)
{
    static const QRegularExpression secretName("(?:^|_)(?:(?:API)?KEY|TOKEN|SECRET|PASSWORD|PAT)(?:_|$)",
                                               QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype shortestSecret = 8;
    QByteArrayList secrets;
    for (const QProcessEnvironment& environment : {launch.environment, QProcessEnvironment::systemEnvironment()}) {
        for (const QString& name : environment.keys().filter(secretName)) {
            if (environment.value(name).size() >= shortestSecret)
                secrets += environment.value(name).toUtf8();
        }
    }
    return secrets;
}

} // namespace workset
