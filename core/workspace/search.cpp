#include "core/workspace/search.h"

#include "core/base/language.h"
#include "core/base/own_pool.h"
#include "core/base/tr.h"
#include "core/workspace/documents.h"
#include "core/workspace/ripgrep.h"

#include <QFile>
#include <QScopeGuard>
#include <QtConcurrentMap>

#include <cstdlib>
#include <deque>
#include <fcntl.h>
#include <mutex>
#include <sys/stat.h>
#include <unistd.h>

namespace workset {
namespace {

/// Well within the system's limit on a command line.
constexpr qsizetype batchBytes = 300'000;

/// Gets the file's position in the list that was searched, and what ripgrep printed after its name.
using RecordVisitor = std::function<void(size_t, const char*)>;

/// Empty for a document that no longer gives any text.
QByteArray searchedName(const Workspace& workspace, const FileEntry& file)
{
    if (workspace.format(file) == FileFormat::Text)
        return "./" + workspace.pathOnDisk(file.path);
    const Result<DocumentText> text = workspace.document(file);
    return text ? QFile::encodeName(text->file) : QByteArray();
}

/// The work of one ripgrep, on one thread. Its own threads would start only once it had parsed all the names.
struct SearchBatch {
    QByteArrayList arguments;
    qsizetype argumentBytes = 0;
    qint64 effort = 0;
    Result<RipgrepEnding> ending;
};

/// In bytes. Opening a file takes about as long as searching 10 kB.
qint64 effortOf(const FileEntry& file)
{
    return file.bytes + 10'000;
}

/// Shares files among the cores, keeping apart those that must be read in different ways.
class SearchBatches {
public:
    SearchBatches(const Workspace& workspace, const std::vector<const FileEntry*>& files) : m_workspace(workspace)
    {
        constexpr qint64 leastWorthAProcess = 3'000'000;
        qint64 effort = 0;
        for (const FileEntry* file : files)
            effort += effortOf(*file);
        m_share = std::max(effort / QThread::idealThreadCount(), leastWorthAProcess);
    }

    void add(const FileEntry& file, const QByteArray& name)
    {
        const TextEncoding encoding = m_workspace.encoding(file);
        // Unless ripgrep maps a file, which is slow for small ones, it holds a whole line in memory.
        const bool isMapped = file.bytes > Workspace::maxTextBytes;
        SearchBatch*& batch = m_open[{encoding, isMapped}];
        if (!batch || batch->effort > m_share || batch->argumentBytes > batchBytes) {
            batch = &m_batches.emplace_back();
            if (encoding != TextEncoding::Utf8)
                batch->arguments = {"--encoding", encodingLabel(encoding)};
            batch->arguments += QByteArrayList{isMapped ? "--mmap" : "--no-mmap", "--threads=1", "--"};
        }
        batch->arguments += name;
        batch->argumentBytes += name.size() + qsizetype(sizeof(char*));
        batch->effort += effortOf(file);
    }

    std::deque<SearchBatch>& all() { return m_batches; }

private:
    const Workspace& m_workspace;
    qint64 m_share = 0;
    std::deque<SearchBatch> m_batches;
    std::map<std::pair<TextEncoding, bool>, SearchBatch*> m_open;
};

bool isReplaced(const Workspace& workspace, const FileEntry& file)
{
    const std::optional<FileStatus> status = workspace.status(file.path);
    return status && !status->isOrdinary;
}

/// ripgrep is given the files by name, so that it never opens one that is not allowed.
Result<RipgrepEnding> searchFiles(const Workspace& workspace, const SearchPattern& pattern, QByteArrayList options,
                                  const std::vector<const FileEntry*>& files, const RecordVisitor& visit,
                                  const std::stop_token& stop)
{
    if (pattern.text.contains(u'\n') || pattern.text.contains(QChar::Null))
        return Error{Tr::tr("A pattern matches within one line, so it cannot hold a line end or a NUL.")};
    options += {"--with-filename", "--no-heading", "--text", "--crlf", "--no-ignore", "-e", pattern.text.toUtf8()};
    if (pattern.ignoreCase)
        options += "--ignore-case";
    if (pattern.literal)
        options += "--fixed-strings";

    RipgrepEnding worst = RipgrepEnding::Complete;
    QMultiHash<QByteArray, size_t> positions;
    SearchBatches batches(workspace, files);
    positions.reserve(std::ssize(files));
    for (size_t i = 0; i < files.size(); ++i) {
        const QByteArray name = searchedName(workspace, *files[i]);
        if (name.isEmpty())
            worst = RipgrepEnding::SomeUnreadable;
        else if (!positions.contains(name))
            batches.add(*files[i], name);
        positions.insert(name, i);
    }

    std::mutex visiting;
    const auto consume = [&](QByteArrayView output) {
        const std::lock_guard lock(visiting);
        for (qsizetype start = 0;;) {
            const qsizetype nul = output.indexOf('\0', start);
            const qsizetype end = nul < 0 ? -1 : output.indexOf('\n', nul);
            if (end < 0)
                return start;
            const QByteArray name = QByteArray::fromRawData(output.data() + start, nul - start);
            for (auto [position, last] = std::as_const(positions).equal_range(name); position != last; ++position)
                visit(*position, output.data() + nul + 1);
            start = end + 1;
        }
    };
    // It would wait for ever on a file that has become a pipe. Checking each beforehand would slow every search.
    const auto isStuck = [&] {
        return std::ranges::any_of(files, [&](const FileEntry* file) { return isReplaced(workspace, *file); });
    };
    const QByteArray root = QFile::encodeName(workspace.root());
    const std::function<void(SearchBatch*)> run = inPresentLanguage([&](SearchBatch* batch) {
        batch->ending = runRipgrep(root, options + batch->arguments, consume, stop, isStuck);
    });
    QtConcurrent::blockingMap(ownPool().get(), batches.all(), [&](SearchBatch& batch) { run(&batch); });
    for (const SearchBatch& batch : batches.all()) {
        if (!batch.ending)
            return batch.ending;
        worst = std::max(worst, *batch.ending);
    }
    return worst;
}

/// ripgrep follows a file or a folder that has become a link since the listing.
qint64 dropReplaced(const Workspace& workspace, std::vector<FileHits>& hits)
{
    const int root = ::open(QFile::encodeName(workspace.root()).constData(), O_PATH | O_DIRECTORY | O_CLOEXEC);
    const auto closeRoot = qScopeGuard([&] { ::close(root); });
    const auto hasType = [&](const QByteArray& path, mode_t type) {
        struct stat status {};
        return ::fstatat(root, path.constData(), &status, AT_SYMLINK_NOFOLLOW) == 0 &&
               (status.st_mode & S_IFMT) == type;
    };
    QSet<QByteArray> soundFolders;
    return qint64(std::erase_if(hits, [&](const FileHits& hit) {
        const QByteArray path = workspace.pathOnDisk(hit.file->path);
        for (qsizetype slash = 0; (slash = path.indexOf('/', slash + 1)) > 0;) {
            const QByteArray folder = path.first(slash);
            if (!soundFolders.contains(folder) && !hasType(folder, S_IFDIR))
                return true;
            soundFolders.insert(folder);
        }
        return !hasType(path, S_IFREG);
    }));
}

} // namespace

Result<HitCounts> countHits(const Workspace& workspace, const SearchPattern& pattern,
                            std::vector<const FileEntry*> files, const std::stop_token& stop)
{
    HitCounts counts;
    const auto visit = [&](size_t file, const char* hits) { counts.files.push_back({files[file], std::atoll(hits)}); };
    const auto count = [&] { return searchFiles(workspace, pattern, {"--count"}, files, visit, stop); };
    Result<RipgrepEnding> ending = count();
    while (ending && *ending == RipgrepEnding::Stuck) {
        counts.files.clear();
        counts.unsearched +=
            qint64(std::erase_if(files, [&](const FileEntry* file) { return isReplaced(workspace, *file); }));
        ending = count();
    }
    if (!ending)
        return ending.error();
    if (*ending == RipgrepEnding::SomeUnreadable) {
        const QByteArray root = QFile::encodeName(workspace.root()) + '/';
        counts.unsearched += std::ranges::count_if(files, [&](const FileEntry* file) {
            if (workspace.format(*file) != FileFormat::Text)
                return !workspace.document(*file);
            return ::access(QByteArray(root + workspace.pathOnDisk(file->path)).constData(), R_OK) != 0;
        });
    }
    counts.unsearched += dropReplaced(workspace, counts.files);
    std::ranges::sort(counts.files, {}, &FileHits::file);
    return counts;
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
    const QByteArrayList options{"--line-number", "--column", "--max-columns=1", "--max-count",
                                 QByteArray::number(most)};
    if (const Result<RipgrepEnding> searched = searchFiles(workspace, pattern, options, files, visit, stop); !searched)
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
