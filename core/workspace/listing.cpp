#include "core/workspace/listing.h"

#include "core/base/tr.h"
#include "core/workspace/documents.h"
#include "core/workspace/folders.h"
#include "core/workspace/glob.h"
#include "core/workspace/ripgrep.h"
#include "core/workspace/secrets.h"

#include <QTemporaryFile>
#include <QtConcurrentMap>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace workset {
namespace {

struct Candidate {
    FileEntry entry;
    TextEncoding encoding = TextEncoding::Utf8;
    /// The count that it adds to, if it is not allowed.
    int SkippedFiles::*skipped = nullptr;
    FileFormat format = FileFormat::Text;
    std::optional<DocumentFault> fault;

    bool isAllowed() const { return !skipped && !fault; }
};

class Lister {
public:
    Lister(QString root, bool inRepository, PathFilter filter, std::stop_token stop)
        : m_root(std::move(root)), m_inRepository(inRepository), m_filter(std::move(filter)), m_stop(std::move(stop))
    {}

    Result<Listing> run()
    {
        const Result<QStringList> paths = unignoredFiles({});
        if (!paths)
            return paths.error();
        for (const QString& path : *paths)
            m_candidates.push_back({{path}});
        QtConcurrent::blockingMap(m_candidates, [this](Candidate& candidate) { judge(candidate); });
        readDocuments(*paths);
        if (const Result<> linked = addLinks(findLinks(*paths)); !linked)
            return linked.error();
        if (m_stop.stop_requested())
            return stoppedError();
        for (Candidate& candidate : m_candidates) {
            if (candidate.skipped) {
                ++(m_listing.skipped.*candidate.skipped);
            } else if (candidate.fault) {
                m_listing.skipped.documents.emplace(candidate.entry.path, *candidate.fault);
            } else {
                m_listing.formats.push_back(candidate.format);
                m_listing.files.push_back(std::move(candidate.entry));
                m_listing.encodings.push_back(candidate.encoding);
            }
        }
        return std::move(m_listing);
    }

private:
    QByteArray onDisk(const QString& path) const { return QFile::encodeName(m_root + u'/' + path); }

    int openListed(const Candidate& file) const
    {
        return ::open(onDisk(file.entry.path).constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    }

    /// Sorted.
    Result<QStringList> unignoredFiles(QStringList arguments) const
    {
        arguments += {"--files", "--hidden", "--no-ignore-global", "--no-ignore-dot", "--glob=!.git"};
        // Without --no-require-git, ripgrep stops looking upwards at the repository's top.
        if (!m_inRepository)
            arguments += {"--no-require-git", "--no-ignore-parent"};
        for (const QString& folder : skippedFolders())
            arguments += "--glob=!" + folder + u'/';
        QStringList paths;
        const auto consume = [&](QByteArrayView output) {
            qsizetype start = 0;
            for (qsizetype end = 0; (end = output.indexOf('\0', start)) >= 0; start = end + 1)
                paths += QString::fromUtf8(output.sliced(start, end - start));
            return start;
        };
        if (const Result<> ran = runRipgrep(m_root, arguments, consume, m_stop); !ran)
            return ran.error();
        paths.sort();
        return paths;
    }

    int SkippedFiles::*judgeName(const QString& path) const
    {
        if (hasSecretName(path))
            return &SkippedFiles::secret;
        return m_filter.admits(path) ? nullptr : &SkippedFiles::filtered;
    }

    void judge(Candidate& file) const
    {
        file.skipped = judgeName(file.entry.path);
        if (file.skipped || m_stop.stop_requested())
            return;
        thread_local std::vector<char> buffer(judgedBytes);
        struct stat status {};
        ssize_t length = -1;
        if (const int descriptor = openListed(file); descriptor >= 0) {
            if (::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
                length = ::read(descriptor, buffer.data(), buffer.size());
            ::close(descriptor);
        }
        if (length < 0) {
            file.skipped = &SkippedFiles::unreadable;
            return;
        }
        file.entry.bytes = status.st_size;
        file.entry.modified = Millis(status.st_mtim.tv_sec) * 1000 + status.st_mtim.tv_nsec / 1'000'000;
        const QByteArrayView head(buffer.data(), length);
        file.encoding = detectEncoding(head, length < status.st_size);
        const bool isWide = file.encoding == TextEncoding::Utf16LE || file.encoding == TextEncoding::Utf16BE;
        const bool isNamedPdf = file.entry.path.endsWith(".pdf", Qt::CaseInsensitive);
        if (head.startsWith("%PDF-") || (isNamedPdf && file.encoding == TextEncoding::Binary))
            file.format = FileFormat::Pdf;
        else if (file.encoding == TextEncoding::Binary)
            file.skipped = &SkippedFiles::binary;
        else if (isWide ? holdsPrivateKey(decodeText(head.toByteArray())) : holdsPrivateKey(head))
            file.skipped = &SkippedFiles::secret;
        else if (isHtmlName(file.entry.path) && !isHtmlTemplate(head))
            file.format = FileFormat::WebPage;
    }

    /// `paths` are all that are not ignored, so that the user's patterns do not turn source into pages.
    void readDocuments(const QStringList& paths)
    {
        if (std::ranges::count(m_candidates, FileFormat::Text, &Candidate::format) == std::ssize(m_candidates))
            return;
        const bool isCode = isCodeProject(paths);
        const bool hasTooMany =
            std::ranges::count(m_candidates, FileFormat::Pdf, &Candidate::format) > mostPdfsBesideCode;
        for (Candidate& file : m_candidates) {
            const QString page = isCode ? QString() : pageOfPart(file.entry.path);
            const auto isListed = [&](const QString& ending) {
                return std::ranges::binary_search(paths, page + ending);
            };
            if (!page.isEmpty() && (isListed(".html") || isListed(".htm")))
                file.skipped = &SkippedFiles::pageParts;
            else if (isCode && file.format == FileFormat::WebPage)
                file.format = FileFormat::Text;
            else if (isCode && hasTooMany && file.format == FileFormat::Pdf)
                file.fault = DocumentFault::TooMany;
        }
        QtConcurrent::blockingMap(m_candidates, [this](Candidate& file) { extract(file); });
    }

    void extract(Candidate& file) const
    {
        if (file.format == FileFormat::Text || !file.isAllowed() || m_stop.stop_requested())
            return;
        const int descriptor = openListed(file);
        const std::variant<DocumentText, DocumentFault> outcome = documentText(descriptor, file.format, m_stop);
        ::close(descriptor);
        if (const auto* text = std::get_if<DocumentText>(&outcome)) {
            file.entry.bytes = text->bytes;
            file.encoding = TextEncoding::Utf8;
            file.skipped = text->holdsKey ? &SkippedFiles::secret : nullptr;
        } else if (file.format == FileFormat::WebPage) {
            file.format = FileFormat::Text; // Its source is better than nothing.
        } else {
            file.fault = std::get<DocumentFault>(outcome);
        }
    }

    /// ripgrep either leaves links out or follows them all, out of the workspace too, so they are sought here.
    QStringList findLinks(const QStringList& listed)
    {
        QSet<QString> listedFolders{QString()};
        for (const QString& path : listed) {
            for (QString folder = folderOf(path); !listedFolders.contains(folder); folder = folderOf(folder))
                listedFolders.insert(folder);
        }
        QStringList links;
        for (QStringList pending{QString()}; !pending.isEmpty() && !m_stop.stop_requested();) {
            const QString folder = pending.takeLast();
            const FolderContent content = readFolder(folder);
            if (content.hasFiles && !listedFolders.contains(folder))
                continue; // It has files and ripgrep named none: it is ignored.
            pending += content.folders;
            links += content.links;
            m_listing.skipped.special += content.others;
        }
        return links;
    }

    struct FolderContent {
        QStringList folders;
        QStringList links;
        bool hasFiles = false;
        int others = 0;
    };

    FolderContent readFolder(const QString& folder) const
    {
        FolderContent content;
        DIR* stream = ::opendir(onDisk(folder).constData());
        if (!stream)
            return content;
        while (const dirent* item = ::readdir(stream)) {
            int type = item->d_type;
            if (struct stat status{};
                type == DT_UNKNOWN && ::fstatat(::dirfd(stream), item->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
                type = IFTODT(status.st_mode);
            if (type == DT_REG) {
                content.hasFiles = true;
                continue;
            }
            const QString name = QFile::decodeName(static_cast<const char*>(item->d_name));
            if (type == DT_LNK)
                content.links += joinPath(folder, name);
            else if (type != DT_DIR)
                ++content.others;
            else if (name != "." && name != ".." && !skippedFolders().contains(name))
                content.folders += joinPath(folder, name);
        }
        ::closedir(stream);
        return content;
    }

    /// Asks ripgrep about these links alone, with rules that ignore all else and yield to .gitignore.
    Result<QStringList> unignoredLinks(const QStringList& links) const
    {
        static const QRegularExpression special(R"([\\*?\[\]{} ])");
        QSet<QString> rules;
        qsizetype depth = 0;
        for (const QString& link : links) {
            depth = std::max(depth, link.count(u'/') + 1);
            for (QString path = link; !path.isEmpty(); path = folderOf(path))
                rules.insert("!/" + QString(path).replace(special, "?").replace(u'\n', u'?'));
        }
        QTemporaryFile file;
        if (!file.open() || file.write("*\n" + rules.values().join(u'\n').toUtf8()) < 0 || !file.flush())
            return Error{Tr::tr("Cannot write a temporary file: %1.").arg(file.errorString())};
        return unignoredFiles({"--follow", "--max-depth", QString::number(depth), "--ignore-file", file.fileName()});
    }

    Result<> addLinks(const QStringList& links)
    {
        const auto pathOf = [](const Candidate& candidate) -> const QString& { return candidate.entry.path; };
        QHash<QString, Candidate> targets;
        for (const QString& link : links) {
            const QString target = QDir(m_root).relativeFilePath(QFileInfo(m_root + u'/' + link).canonicalFilePath());
            const auto file = std::ranges::lower_bound(m_candidates, target, {}, pathOf);
            if (file != m_candidates.end() && file->entry.path == target && file->isAllowed())
                targets.insert(link, *file);
            else
                ++m_listing.skipped.special;
        }
        if (targets.isEmpty())
            return {};
        const Result<QStringList> unignored = unignoredLinks(targets.keys());
        if (!unignored)
            return unignored.error();
        const auto fileCount = std::ssize(m_candidates);
        for (const QString& link : *unignored) {
            if (const auto target = targets.constFind(link); target != targets.cend()) {
                const FileEntry& file = target->entry;
                m_candidates.push_back(
                    {{link, file.bytes, file.modified}, target->encoding, judgeName(link), target->format});
                if (!m_candidates.back().skipped)
                    m_listing.links.insert(link, file.path);
            }
        }
        std::ranges::inplace_merge(m_candidates, m_candidates.begin() + fileCount, {}, pathOf);
        return {};
    }

    QString m_root;
    bool m_inRepository;
    PathFilter m_filter;
    std::stop_token m_stop;
    std::vector<Candidate> m_candidates;
    Listing m_listing;
};

} // namespace

QStringList skippedFolders()
{
    static const QStringList names{"node_modules", "dist", ".git", "coverage"};
    return names;
}

QString enclosingRepository(const QString& folder)
{
    for (QDir parent(folder);;) {
        if (parent.exists(".git"))
            return parent.path();
        if (!parent.cdUp())
            return {};
    }
}

Result<Listing> listFolder(const QString& root, bool inRepository, const WorkspaceFilter& filter,
                           const std::stop_token& stop)
{
    const Result<PathFilter> compiled = PathFilter::compile(filter.include, filter.exclude);
    if (!compiled)
        return compiled.error();
    return Lister(root, inRepository, *compiled, stop).run();
}

} // namespace workset
