#include "core/workspace/temporary_folder.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace workset {
namespace {

/// Made once the folder is locked. It also tells Workset's folders from any that a user has given such a name.
constexpr QLatin1StringView useMarker("/in-use");

int openToLock(const QString& folder)
{
    return ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

void removeAbandonedFolders(const QString& prefix)
{
    for (const QFileInfo& found : QDir::temp().entryInfoList({prefix + u'*'}, QDir::Dirs, QDir::NoSort)) {
        const bool isOurs = found.ownerId() == ::getuid() && QFile::exists(found.filePath() + useMarker);
        const int descriptor = isOurs ? openToLock(found.filePath()) : -1;
        if (descriptor < 0)
            continue;
        if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0)
            QDir(found.filePath()).removeRecursively();
        ::close(descriptor);
    }
}

} // namespace

TemporaryFolder::TemporaryFolder(const QString& purpose)
    : QTemporaryDir(QDir::temp().filePath("workset-" + purpose + "-XXXXXX"))
{
    m_descriptor = isValid() ? openToLock(path()) : -1;
    if (m_descriptor >= 0 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0)
        std::ignore = QFile(path() + useMarker).open(QIODevice::WriteOnly);
    removeAbandonedFolders("workset-" + purpose + u'-');
}

TemporaryFolder::~TemporaryFolder()
{
    if (m_descriptor >= 0) {
        remove();
        ::close(m_descriptor);
    }
}

} // namespace workset
