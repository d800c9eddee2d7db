#include "core/workspace/workspace.h"

#include "core/base/tr.h"
#include "core/workspace/demos.h"
#include "core/workspace/documents.h"
#include "core/workspace/folder_walk.h"
#include "core/workspace/listing.h"
#include "core/workspace/temporary_folder.h"

#include <QDirIterator>

#include <fcntl.h>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace workset {

struct Workspace::Data {
    QString source;
    QString root;
    WorkspaceFilter filter;
    Listing listing;
    std::optional<TemporaryFolder> demoFolder;
    mutable std::mutex mutex;
    /// Of the long files that have been asked about.
    mutable QHash<QString, TextEncoding> lateEncodings;
};

namespace {

Result<QString> canonicalFolder(const QString& source)
{
    if (source.isEmpty())
        return Error{Tr::tr("No folder was chosen.")};
    const QFileInfo info(source);
    if (!info.exists())
        return Error{Tr::tr("%1: there is no such folder.").arg(source)};
    if (!info.isDir())
        return Error{Tr::tr("%1 is a file, not a folder. Choose the folder that holds it.").arg(source)};
    if (!info.isReadable() || !info.isExecutable())
        return Error{Tr::tr("You have no permission to read the folder %1.").arg(source)};
    return info.canonicalFilePath();
}

Error nothingToRead(const QString& source, const QString& root, const SkippedFiles& skipped)
{
    if (skipped.filtered > 0) {
        return {Tr::tr("Your include and exclude patterns leave no file to read in %1 (skipped: %2).")
                    .arg(source, skipped.describe())};
    }
    if (const QString reasons = skipped.describe(); !reasons.isEmpty())
        return {Tr::tr("%1 holds no text file that may be read (skipped: %2).").arg(source, reasons)};
    if (!QDirIterator(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories).hasNext())
        return {Tr::tr("The folder %1 is empty.").arg(source)};
    return {Tr::tr("Every file in %1 is ignored: by .gitignore, or for being in one of %2.")
                .arg(source, skippedFolders().join(", "))};
}

/// Descends one name at a time and follows no link, so no change on disk can lead it out of `root`.
int openBeneath(const QString& root, const QByteArray& path)
{
    int descriptor = ::open(QFile::encodeName(root).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    for (const QByteArray& name : path.split('/')) {
        if (descriptor < 0)
            break;
        const int next = ::openat(descriptor, name.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
        const int cause = errno;
        ::close(std::exchange(descriptor, next));
        errno = cause;
    }
    return descriptor;
}

Result<QByteArray> decodedContent(const Result<std::unique_ptr<QFile>>& opened, const QString& path, qint64 maxBytes)
{
    if (!opened)
        return opened.error();
    QFile& file = **opened;
    const qint64 size = file.size();
    if (size > maxBytes)
        return Error{Tr::tr("%1 is larger than the limit of %2.").arg(path, formatBytes(maxBytes))};
    QByteArray bytes = file.read(size);
    if (file.error() != QFile::NoError)
        return Error{Tr::tr("Cannot read %1: %2.").arg(path, file.errorString())};
    return decodeText(std::move(bytes));
}

/// Tables and logs can run for megabytes before their first accent.
TextEncoding encodingAfterAscii(QFile& file)
{
    for (QByteArray bytes; file.pos() < Workspace::maxTextBytes && !(bytes = file.read(judgedBytes)).isEmpty();) {
        const auto isAscii = [](char byte) { return uchar(byte) < 0x80; };
        if (std::ranges::all_of(std::as_const(bytes), isAscii))
            continue;
        bytes += file.read(judgedBytes);
        const TextEncoding encoding = detectEncoding(bytes, !file.atEnd());
        const bool isLegacy = encoding == TextEncoding::Gb18030 || encoding == TextEncoding::Windows1252;
        return isLegacy ? encoding : TextEncoding::Utf8;
    }
    return TextEncoding::Utf8;
}

} // namespace

Error stoppedError()
{
    return {Tr::tr("Stopped.")};
}

QString SkippedFiles::describe() const
{
    QStringList parts;
    if (filtered > 0)
        parts += Tr::tr("%Ln file(s) by pattern", nullptr, filtered);
    if (binary > 0)
        parts += Tr::tr("%Ln binary file(s)", nullptr, binary);
    if (secret > 0)
        parts += Tr::tr("%Ln likely secret(s)", nullptr, secret);
    if (unreadable > 0)
        parts += Tr::tr("%Ln unreadable file(s) or folder(s)", nullptr, unreadable);
    if (special > 0)
        parts += Tr::tr("%Ln link(s) or special file(s)", nullptr, special);
    if (pageParts > 0)
        parts += Tr::tr("%Ln file(s) saved beside web pages", nullptr, pageParts);
    std::map<DocumentFault, int> faults;
    for (const auto& [path, fault] : documents)
        ++faults[fault];
    for (const auto& [fault, count] : faults)
        parts += faultForUser(fault, count);
    return parts.join(", ");
}

Result<Workspace> Workspace::open(const QString& source, const WorkspaceFilter& filter, std::stop_token stop)
{
    auto data = std::make_shared<Data>();
    data->filter = filter;
    if (isDemoSource(source)) {
        const QTemporaryDir& folder = data->demoFolder.emplace("demo");
        if (!folder.isValid())
            return Error{Tr::tr("Cannot make a temporary folder for %1: %2.").arg(source, folder.errorString())};
        if (const Result<> unpacked = unpackDemo(source, folder.filePath("workspace")); !unpacked)
            return unpacked.error();
    }
    const Result<QString> root = canonicalFolder(data->demoFolder ? data->demoFolder->filePath("workspace") : source);
    if (!root)
        return root.error();
    data->root = *root;
    data->source = data->demoFolder ? source : *root;

    Result<Listing> listing =
        listFolder(*root, data->demoFolder ? QString() : enclosingRepository(*root), filter, stop);
    if (!listing)
        return listing.error();
    if (listing->files.empty())
        return nothingToRead(data->source, *root, listing->skipped);
    data->listing = *std::move(listing);
    return Workspace(std::move(data));
}

QString Workspace::source() const
{
    return m_data->source;
}

QString Workspace::root() const
{
    return m_data->root;
}

const WorkspaceFilter& Workspace::filter() const
{
    return m_data->filter;
}

const SkippedFiles& Workspace::skipped() const
{
    return m_data->listing.skipped;
}

const std::vector<FileEntry>& Workspace::files() const
{
    return m_data->listing.files;
}

std::span<const FileEntry> Workspace::filesIn(const QString& folder) const
{
    if (folder.isEmpty())
        return files();
    const auto from = [&](const QString& path) {
        return std::ranges::lower_bound(files(), path, {}, &FileEntry::path);
    };
    return {from(folder + u'/'), from(folder + QChar(u'/' + 1))};
}

const FileEntry* Workspace::find(const QString& path) const
{
    const auto file = std::ranges::lower_bound(files(), path, {}, &FileEntry::path);
    return file != files().end() && file->path == path ? &*file : nullptr;
}

QString Workspace::target(const QString& path) const
{
    return m_data->listing.links.value(path, path);
}

const QHash<QString, QString>& Workspace::links() const
{
    return m_data->listing.links;
}

QByteArray Workspace::pathOnDisk(const QString& path) const
{
    return m_data->listing.onDisk(path);
}

std::optional<FileStatus> Workspace::status(const QString& path) const
{
    struct stat now {};
    if (::lstat(QByteArray(QFile::encodeName(root()) + '/' + pathOnDisk(path)).constData(), &now) != 0)
        return std::nullopt;
    return FileStatus{.bytes = now.st_size,
                      .modified = Millis(now.st_mtim.tv_sec) * 1000 + now.st_mtim.tv_nsec / 1'000'000,
                      .changedNanoseconds = qint64(now.st_ctim.tv_sec) * 1'000'000'000 + now.st_ctim.tv_nsec,
                      .inode = qint64(now.st_ino),
                      .isExecutable = (now.st_mode & S_IXUSR) != 0,
                      .isOrdinary = S_ISREG(now.st_mode)};
}

FileFormat Workspace::format(const FileEntry& file) const
{
    return m_data->listing.formats[size_t(&file - files().data())];
}

TextEncoding Workspace::encoding(const FileEntry& file) const
{
    const TextEncoding atStart = m_data->listing.encodings[size_t(&file - files().data())];
    if (atStart != TextEncoding::Utf8 || file.bytes <= judgedBytes || format(file) != FileFormat::Text)
        return atStart;
    const std::lock_guard lock(m_data->mutex);
    if (!m_data->lateEncodings.contains(file.path)) {
        const Result<std::unique_ptr<QFile>> opened = openFile(file.path);
        m_data->lateEncodings.insert(file.path, opened ? encodingAfterAscii(**opened) : atStart);
    }
    return m_data->lateEncodings.value(file.path);
}

Result<std::unique_ptr<QFile>> Workspace::openFile(const QString& path) const
{
    if (std::ranges::binary_search(skipped().binaryMarkdown, path))
        return Error{Tr::tr("%1 is a binary file.").arg(path)};
    if (!find(path))
        return Error{Tr::tr("%1 is not among the workspace's allowed files.").arg(path)};
    const Error replaced{Tr::tr("%1 is no longer an ordinary file in the workspace.").arg(path)};
    const int descriptor = openBeneath(root(), pathOnDisk(path));
    if (descriptor < 0)
        return errno == ELOOP ? replaced : Error{Tr::tr("Cannot read %1: %2.").arg(path, qt_error_string(errno))};
    struct stat status {};
    auto file = std::make_unique<QFile>();
    if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) ||
        !file->open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle)) {
        ::close(descriptor);
        return replaced;
    }
    return file;
}

Result<DocumentText> Workspace::document(const FileEntry& file) const
{
    const Result<std::unique_ptr<QFile>> opened = openFile(file.path);
    if (!opened)
        return opened.error();
    const std::variant<DocumentText, DocumentFault> text = documentText((*opened)->handle(), format(file));
    if (const auto* fault = std::get_if<DocumentFault>(&text))
        return Error{Tr::tr("%1 can no longer be read (skipped: %2).").arg(file.path, faultForUser(*fault, 1))};
    if (std::get<DocumentText>(text).holdsKey)
        return Error{Tr::tr("%1 now holds a private key.").arg(file.path)};
    return std::get<DocumentText>(text);
}

Result<std::unique_ptr<QFile>> Workspace::openText(const QString& path) const
{
    const FileEntry* entry = find(path);
    if (!entry || format(*entry) == FileFormat::Text)
        return openFile(path);
    const Result<DocumentText> text = document(*entry);
    if (!text)
        return text.error();
    auto file = std::make_unique<QFile>(text->file);
    if (!file->open(QIODevice::ReadOnly))
        return Error{Tr::tr("Cannot read %1: %2.").arg(path, file->errorString())};
    return file;
}

int Workspace::pageOf(const QString& path, qint64 line) const
{
    const FileEntry* entry = find(path);
    if (!entry || format(*entry) != FileFormat::Pdf)
        return 0;
    const Result<DocumentText> text = document(*entry);
    return text ? int(std::ranges::upper_bound(text->pageStarts, line) - text->pageStarts.begin()) : 0;
}

Result<QByteArray> Workspace::text(const QString& path, qint64 maxBytes) const
{
    return decodedContent(openText(path), path, maxBytes);
}

Result<QByteArray> Workspace::sourceText(const QString& path, qint64 maxBytes) const
{
    if (const FileEntry* entry = find(path); entry && format(*entry) == FileFormat::Pdf)
        return Error{Tr::tr("%1 is a binary file.").arg(path)};
    return decodedContent(openFile(path), path, maxBytes);
}

} // namespace workset
