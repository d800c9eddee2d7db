#include "core/tools/terminal/mirror.h"

#include "core/workspace/folders.h"
#include "core/workspace/listing.h"
#include "core/workspace/secrets.h"

#include <QDir>

#include <fcntl.h>
#include <sys/stat.h>

namespace workset {
namespace {

constexpr qint64 mostMirroredBytes = 2'000'000'000;

/// Listings show dates, and a run must repeat exactly.
void setDate(const QString& path, Millis date)
{
    const timespec time{date / 1000, date % 1000 * 1'000'000};
    const std::array times{time, time};
    ::utimensat(AT_FDCWD, QFile::encodeName(path).constData(), times.data(), AT_SYMLINK_NOFOLLOW);
}

} // namespace

Result<> WorkspaceMirror::update(const Workspace& workspace, const Access& access, const std::stop_token& stop)
{
    if (!m_home.isValid() || !QDir().mkpath(folder())) {
        const QString cause = m_home.isValid() ? qt_error_string(errno) : m_home.errorString();
        return Error{QString("No folder can be made in %1: %2.").arg(QDir::tempPath(), cause)};
    }
    qint64 bytes = 0;
    Millis newest = 0;
    for (const FileEntry& file : workspace.files()) {
        bytes += file.bytes > Workspace::maxTextBytes ? 0 : file.bytes;
        newest = std::max(newest, file.modified);
    }
    if (bytes > mostMirroredBytes) {
        return Error{QString("The allowed files take %1, and a terminal holds at most %2. The user can exclude some.")
                         .arg(formatBytes(bytes), formatBytes(mostMirroredBytes))};
    }
    for (const QString& path : m_copied.keys()) {
        if (!workspace.find(path))
            remove(path);
    }
    // A file may take a folder's name. The deepest go first.
    QStringList gone = m_folders.values();
    gone.removeIf([&](const QString& made) { return !workspace.filesIn(made).empty(); });
    std::ranges::sort(gone, std::greater());
    for (const QString& made : std::as_const(gone)) {
        QDir(folder()).rmdir(made);
        m_folders.remove(made);
    }
    m_leftOut.clear();
    const bool isFirst = m_copied.isEmpty();
    qint64 done = 0;
    for (const FileEntry& file : workspace.files()) {
        if (stop.stop_requested())
            return Error{"It was stopped."};
        if (const Result<> copied = copy(workspace, file); !copied)
            return copied;
        if (isFirst && (++done % 500 == 0 || (done > 500 && &file == &workspace.files().back())))
            access.progress(Tr::tr("Copying files for the terminal"), done, std::ssize(workspace.files()));
    }
    if (isFirst) {
        for (const QString& made : std::as_const(m_folders))
            setDate(folder() + u'/' + made, newest);
        setDate(folder(), newest);
    }
    return {};
}

Result<> WorkspaceMirror::copy(const Workspace& workspace, const FileEntry& file)
{
    const std::optional<FileStatus> status = workspace.status(file.path);
    if (status && m_copied.value(file.path) == *status)
        return {};
    remove(file.path);
    if (!status)
        return {};

    const Result<QByteArray> text = workspace.text(file.path);
    if (!text || holdsPrivateKey(utf8Prefix(*text, judgedBytes))) {
        m_leftOut.append(file.path);
        return {};
    }
    for (QString above = folderOf(file.path); !above.isEmpty() && !m_folders.contains(above); above = folderOf(above)) {
        QDir().mkpath(folder() + u'/' + above);
        m_folders.insert(above);
    }
    QFile copy(folder() + u'/' + file.path);
    const QFile::Permissions mode = status->isExecutable ? QFile::ReadOwner | QFile::ExeOwner : QFile::ReadOwner;
    m_copied.insert(file.path, {});
    if (!copy.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered, mode) ||
        copy.write(*text) != text->size())
        return Error{QString("The files cannot be copied to %1: %2.").arg(QDir::tempPath(), copy.errorString())};
    setDate(copy.fileName(), status->modified / 1000 * 1000);
    m_copied.insert(file.path, *status);
    return {};
}

void WorkspaceMirror::remove(const QString& path)
{
    if (m_copied.remove(path))
        QFile::remove(folder() + u'/' + path);
}

} // namespace workset
