#include "core/lab/scratch_tree.h"

#include "core/base/tr.h"

#include <QDateTime>

namespace workset {

Result<> ScratchTree::write(const QString& path, const QByteArray& bytes, int minute)
{
    constexpr Millis firstDate = 1'767'225'600'000;
    if (!m_folder.isValid())
        return Error{Tr::tr("Cannot make a scratch folder: %1").arg(m_folder.errorString())};
    QFile file(root() + u'/' + path);
    if (QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() &&
        file.flush() &&
        file.setFileTime(QDateTime::fromMSecsSinceEpoch(firstDate + Millis(minute) * 60'000),
                         QFile::FileModificationTime))
        return {};
    return Error{Tr::tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString())};
}

Result<> ScratchTree::copy(const Workspace& from, const QString& path)
{
    const Result<std::unique_ptr<QFile>> file = from.openFile(path);
    if (!file)
        return file.error();
    if ((*file)->size() > Workspace::maxTextBytes)
        return Error{Tr::tr("%1 is too large to copy. Exclude it.").arg(path)};
    return write(path, (*file)->readAll());
}

Result<> ScratchTree::remove(const QString& path)
{
    QFile file(root() + u'/' + path);
    if (!file.remove())
        return Error{Tr::tr("Cannot remove %1: %2.").arg(file.fileName(), file.errorString())};
    return {};
}

Result<Workspace> ScratchTree::open(const std::stop_token& stop) const
{
    return Workspace::open(root(), {}, stop);
}

} // namespace workset
