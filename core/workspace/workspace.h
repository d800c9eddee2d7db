#pragma once

#include "core/base/result.h"
#include "core/base/text.h"
#include "core/trace/file_span.h"
#include "core/workspace/formats.h"

#include <QHash>
#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

class QFile;

namespace workset {

struct DocumentText;

/// The user's globs. A pattern that matches a folder covers everything in it. They can only narrow what is allowed.
struct WorkspaceFilter {
    QStringList include;
    QStringList exclude;

    bool operator==(const WorkspaceFilter&) const = default;
};

/// How many files were seen and not allowed. Ignored files and skipped folders are never visited, so not counted.
struct SkippedFiles {
    int binary = 0;
    int secret = 0;
    /// By the user's patterns.
    int filtered = 0;
    /// A folder that cannot be entered counts as one.
    int unreadable = 0;
    /// Pipes, devices, and symbolic links that lead to anything but an allowed file.
    int special = 0;
    /// The scripts and styles that a browser saved beside a page.
    int pageParts = 0;
    /// PDFs that give no text, by path.
    std::map<QString, DocumentFault> documents;
    /// The paths of those binary files that are named as Markdown, and so were probably meant to be read. Sorted.
    QStringList binaryMarkdown;

    /// "3 binary files, 1 likely secret", or nothing.
    QString describe() const;
};

/// A file as the disk has it now.
struct FileStatus {
    qint64 bytes = 0;
    Millis modified = 0;
    /// Unlike `modified`, no program can set it back.
    qint64 changedNanoseconds = 0;
    qint64 inode = 0;
    bool isExecutable = false;
    /// False for what has become a link, a pipe or a folder.
    bool isOrdinary = true;

    bool operator==(const FileStatus&) const = default;
};

/// What work that was asked to stop returns.
Error stoppedError();

/// The files of a folder that a model may see, as listed at one moment. Immutable, cheap to copy and thread-safe.
class Workspace {
public:
    static constexpr qint64 maxTextBytes = 64'000'000;

    /// `source` is a folder or "demo:NAME".
    static Result<Workspace> open(const QString& source, const WorkspaceFilter& filter = {}, std::stop_token stop = {});

    /// The absolute folder, or "demo:NAME".
    QString source() const;
    /// The folder on disk.
    QString root() const;
    const WorkspaceFilter& filter() const;
    const SkippedFiles& skipped() const;

    /// The allowed files, sorted by path: the one filter that every road into the window passes. A web page's or
    /// a PDF's size is that of its text.
    const std::vector<FileEntry>& files() const;
    /// The allowed files at any depth in a folder; all of them for "".
    std::span<const FileEntry> filesIn(const QString& folder) const;
    const FileEntry* find(const QString& path) const;
    /// The allowed file that a symbolic link leads to; any other path unchanged.
    QString target(const QString& path) const;
    /// The targets of all the allowed files that are symbolic links.
    const QHash<QString, QString>& links() const;
    /// The bytes that name an allowed file's target on disk, from the root. They need not be UTF-8.
    QByteArray pathOnDisk(const QString& path) const;
    /// Of an allowed file's target. Nothing if it is gone.
    std::optional<FileStatus> status(const QString& path) const;
    /// `file` is an element of `files()`.
    FileFormat format(const FileEntry& file) const;
    /// A long file that starts as ASCII is searched for its first other character, once.
    TextEncoding encoding(const FileEntry& file) const;

    /// An allowed file's present content, decoded. For a web page or a PDF, that is its readable text.
    Result<QByteArray> text(const QString& path, qint64 maxBytes = maxTextBytes) const;
    /// As `text`, but a web page as its HTML. A PDF has none.
    Result<QByteArray> sourceText(const QString& path, qint64 maxBytes = maxTextBytes) const;
    /// Opens what `text` reads.
    Result<std::unique_ptr<QFile>> openText(const QString& path) const;
    /// Where the present text of an allowed file lies, if its format is not plain.
    Result<DocumentText> document(const FileEntry& file) const;
    /// The page, from 1, that a line of a PDF is on; 0 for any other file.
    int pageOf(const QString& path, qint64 line) const;
    /// Opens an allowed file, unless it or a folder above it has since become a link or a pipe.
    Result<std::unique_ptr<QFile>> openFile(const QString& path) const;

private:
    struct Data;
    explicit Workspace(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

    std::shared_ptr<const Data> m_data;
};

} // namespace workset
