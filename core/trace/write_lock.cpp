#include "core/trace/write_lock.h"

#include "core/base/tr.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace workset {
namespace {

/// In the page that SQLite keeps free for locks, after the 512 bytes that it locks itself.
constexpr off_t writersByte = 0x40000000 + 512;

Error refusalOfSystem()
{
    switch (const int code = errno) {
    case EROFS:
    case EACCES:
    case EPERM: return {Tr::tr("the file or its folder is read-only")};
    case ENOSPC:
    case EDQUOT: return {Tr::tr("the disk is full")};
    default: return {qt_error_string(code)};
    }
}

} // namespace

Result<WriteLock> WriteLock::onExisting(const QString& path)
{
    return take(path, 0);
}

Result<WriteLock> WriteLock::onEmpty(const QString& path)
{
    Result<WriteLock> lock = take(path, O_CREAT | O_NOFOLLOW);
    if (!lock)
        return lock;
    const int file = lock->m_file->handle();
    struct stat status {};
    if (::fstat(file, &status) != 0 || (status.st_size > 0 && ::ftruncate(file, 0) != 0))
        return refusalOfSystem();
    // Some file systems have no permissions to set.
    ::fchmod(file, S_IRUSR | S_IWUSR);
    return lock;
}

bool WriteLock::isAt(const QString& path) const
{
    struct stat held {};
    struct stat there {};
    return ::fstat(m_file->handle(), &held) == 0 && ::stat(QFile::encodeName(path).constData(), &there) == 0 &&
           held.st_dev == there.st_dev && held.st_ino == there.st_ino;
}

Result<WriteLock> WriteLock::take(const QString& path, int flags)
{
    const int file = ::open(QFile::encodeName(path).constData(), O_RDWR | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
    WriteLock lock;
    if (file < 0 || !lock.m_file->open(file, QIODevice::ReadWrite, QFile::AutoCloseHandle))
        return refusalOfSystem();
    // Unlike a process's lock, that of an open file also keeps out a second window of the same process.
    struct flock range {};
    range.l_type = F_WRLCK;
    range.l_start = writersByte;
    range.l_len = 1;
    const bool isHeld = ::fcntl(file, F_OFD_SETLK, &range) != 0 && (errno == EAGAIN || errno == EACCES);
    if (isHeld || !lock.isAt(path))
        return Error{Tr::tr("another Workset is writing to it")};
    return lock;
}

} // namespace workset
