#include "core/workspace/search.h"

#include "core/base/tr.h"
#include "core/workspace/documents.h"
#include "core/workspace/folders.h"
#include "core/workspace/ripgrep.h"

#include <QFile>

#include <cstdlib>
#include <sys/stat.h>

namespace workset {
namespace {

/// Well within the system's limit on a command line.
constexpr qsizetype batchCharacters = 300'000;

/// Gets the file's position in the list that was searched, and what ripgrep printed after its name.
using RecordVisitor = std::function<void(size_t, const char*)>;

/// Empty for a document that no longer gives any text.
QString searchedName(const Workspace& workspace, const FileEntry& file)
{
    if (workspace.format(file) == FileFormat::Text)
        return "./" + workspace.target(file.path);
    const Result<DocumentText> text = workspace.document(file);
    return text ? text->file : QString();
}

/// ripgrep is given the files by name, so that it never opens one that is not allowed.
Result<> searchFiles(const Workspace& workspace, const SearchPattern& pattern, QStringList options,
                     const std::vector<const FileEntry*>& files, const RecordVisitor& visit,
                     const std::stop_token& stop)
{
    if (pattern.text.contains(u'\n') || pattern.text.contains(QChar::Null))
        return Error{Tr::tr("A pattern matches within one line, so it cannot hold a line end or a NUL.")};
    options += {"--with-filename", "--no-heading", "--text", "--crlf", "--no-ignore", "--no-mmap", "-e", pattern.text};
    if (pattern.ignoreCase)
        options += "--ignore-case";
    if (pattern.literal)
        options += "--fixed-strings";

    QMultiHash<QString, size_t> positions;
    std::map<TextEncoding, QStringList> groups;
    positions.reserve(std::ssize(files));
    for (size_t i = 0; i < files.size(); ++i) {
        const QString name = searchedName(workspace, *files[i]);
        if (!name.isEmpty() && !positions.contains(name))
            groups[workspace.encoding(*files[i])] += name;
        positions.insert(name, i);
    }
    const auto consume = [&](QByteArrayView output) {
        for (qsizetype start = 0;;) {
            const qsizetype nul = output.indexOf('\0', start);
            const qsizetype end = nul < 0 ? -1 : output.indexOf('\n', nul);
            if (end < 0)
                return start;
            const QString name = QString::fromUtf8(output.sliced(start, nul - start));
            for (auto [position, last] = std::as_const(positions).equal_range(name); position != last; ++position)
                visit(*position, output.data() + nul + 1);
            start = end + 1;
        }
    };
    for (const auto& [encoding, names] : groups) {
        for (qsizetype next = 0; next < names.size();) {
            QStringList arguments = options;
            if (encoding != TextEncoding::Utf8)
                arguments += {"--encoding", QString::fromLatin1(encodingLabel(encoding))};
            arguments += "--";
            for (qsizetype size = 0; next < names.size() && size < batchCharacters; ++next) {
                arguments += names[next];
                size += names[next].size() + qsizetype(sizeof(char*));
            }
            if (const Result<> ran = runRipgrep(workspace.root(), arguments, consume, stop); !ran)
                return ran;
        }
    }
    return {};
}

/// ripgrep follows a name that has become a link since the listing. One full check vouches for a file's folder.
void dropReplaced(const Workspace& workspace, std::vector<FileHits>& hits)
{
    QSet<QString> soundFolders;
    std::erase_if(hits, [&](const FileHits& hit) {
        const QString path = workspace.target(hit.file->path);
        if (struct stat status{}; soundFolders.contains(folderOf(path)))
            return ::lstat(QFile::encodeName(workspace.root() + u'/' + path).constData(), &status) != 0 ||
                   !S_ISREG(status.st_mode);
        if (!workspace.openFile(path))
            return true;
        soundFolders.insert(folderOf(path));
        return false;
    });
}

} // namespace

Result<std::vector<FileHits>> countHits(const Workspace& workspace, const SearchPattern& pattern,
                                        const std::vector<const FileEntry*>& files, const std::stop_token& stop)
{
    std::vector<FileHits> hits;
    const auto visit = [&](size_t file, const char* count) { hits.push_back({files[file], std::atoll(count)}); };
    if (const Result<> searched = searchFiles(workspace, pattern, {"--count"}, files, visit, stop); !searched)
        return searched.error();
    dropReplaced(workspace, hits);
    std::ranges::sort(hits, {}, &FileHits::file);
    return hits;
}

Result<std::vector<std::vector<HitPlace>>> locateHits(const Workspace& workspace, const SearchPattern& pattern,
                                                      const std::vector<FileHits>& runs, const std::stop_token& stop)
{
    std::vector<const FileEntry*> files;
    qint64 most = 0;
    for (const FileHits& run : runs) {
        files.push_back(run.file);
        most = std::max(most, run.skipped + run.count);
    }
    std::vector<std::vector<HitPlace>> places(runs.size());
    std::vector<qint64> seen(runs.size());
    const auto visit = [&](size_t file, const char* lineAndColumn) {
        if (seen[file]++ < runs[file].skipped || std::ssize(places[file]) == runs[file].count)
            return;
        char* colon = nullptr;
        const qint64 line = std::strtoll(lineAndColumn, &colon, 10);
        places[file].push_back({line, std::max<qint64>(std::atoll(colon + 1) - 1, 0)});
    };
    // The text is read through the workspace afterwards, so ripgrep need not print it.
    const QStringList options{"--line-number", "--column", "--max-columns=1", "--max-count", QString::number(most)};
    if (const Result<> searched = searchFiles(workspace, pattern, options, files, visit, stop); !searched)
        return searched.error();
    return places;
}

const char* encodingLabel(TextEncoding encoding)
{
    switch (encoding) {
    case TextEncoding::Utf16LE: return "UTF-16LE";
    case TextEncoding::Utf16BE: return "UTF-16BE";
    case TextEncoding::Gb18030: return "GB18030";
    case TextEncoding::Windows1252: return "windows-1252";
    case TextEncoding::Utf8:
    case TextEncoding::Binary: break;
    }
    return "UTF-8";
}

} // namespace workset
