#include "tests/support/testing.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace workset::testing {

std::map<QString, TestFactory>& registry()
{
    static std::map<QString, TestFactory> tests;
    return tests;
}

bool registerTest(const char* sourceFile, TestFactory factory)
{
    return registry().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), std::move(factory)).second;
}

QString sourcePath(const QString& relative)
{
    return QDir(QStringLiteral(WORKSET_SOURCE_DIR)).filePath(relative);
}

QString sharedPath(const QString& relative)
{
    return QDir::cleanPath(sourcePath("../shared/data/" + relative));
}

ScratchFolder::ScratchFolder(std::initializer_list<std::pair<QString, QByteArray>> files)
{
    for (const auto& [relative, bytes] : files)
        write(relative, bytes);
}

QString ScratchFolder::write(const QString& relative, const QByteArray& bytes) const
{
    QFile file(path(relative));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qUtf8Printable(file.fileName()));
    return file.fileName();
}

} // namespace workset::testing
