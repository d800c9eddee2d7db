#include "core/base/user_files.h"

#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace workset {

QString configPath(const QString& relative)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/workset/" + relative;
}

QString dataPath(const QString& relative)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/workset/" + relative;
}

QString cachePath(const QString& relative)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/workset/" + relative;
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return Error{Tr::tr("Cannot write %1: %2.").arg(path, file.errorString())};
    return {};
}

QByteArray resource(const QString& relative)
{
    QFile file(":/" + relative);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("the program was built without %s", qUtf8Printable(relative));
    return file.readAll();
}

} // namespace workset
