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
    QFile device(path);
    QSaveFile draft(path);
    // A pipe or a device takes the bytes itself. A draft would replace it.
    const bool isDevice = device.exists() && !QFileInfo(path).isFile();
    QFileDevice& file = isDevice ? static_cast<QFileDevice&>(device) : draft;
    // Unbuffered, as commit() does not notice that buffered bytes found no room. Only the write after a short one tells
    // its cause.
    qint64 done = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ? 0 : -1;
    while (done >= 0 && done < bytes.size()) {
        const qint64 written = file.write(bytes.constData() + done, bytes.size() - done);
        done = written > 0 ? done + written : -1;
    }
    if (done < 0 || !(isDevice || draft.commit()))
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
