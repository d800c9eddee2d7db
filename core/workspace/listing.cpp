#include "core/workspace/listing.h"

#include "core/base/own_pool.h"
#include "core/workspace/documents.h"
#include "core/workspace/folder_walk.h"
#include "core/workspace/glob.h"
#include "core/workspace/secrets.h"

#include <QDir>
#include <QtConcurrentMap>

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
    /// What it is read as if it is no document after all.
    FileFormat plainFormat = FileFormat::Text;
    std::optional<DocumentFault> fault;

    bool isAllowed() const { return !skipped && !fault; }
};

class Lister {
public:
    Lister(const QString& root, const QString& repository, PathFilter filter, const std::stop_token& stop)
        : m_root(root), m_walk(root, repository, stop), m_filter(std::move(filter)), m_stop(stop)
    {}

    Result<Listing> run()
    {
        const Result<FolderWalk::Files> found = m_walk.files();
        if (!found)
            return found.error();
        m_listing.foreignPaths = found->foreignPaths;
        for (const QString& path : found->paths)
            m_candidates.push_back({{path}});
        QtConcurrent::blockingMap(ownPool().get(), m_candidates, [this](Candidate& candidate) { judge(candidate); });
        readDocuments(found->paths);

        const FolderWalk::Others others = m_walk.othersBeside(found->paths);
        m_listing.skipped.special = others.special;
        m_listing.skipped.unreadable = others.unreadableFolders + found->clashes;
        if (const Result<> linked = addLinks(others.links); !linked)
            return linked.error();
        if (m_stop.stop_requested())
            return stoppedError();
        for (Candidate& candidate : m_candidates) {
            if (candidate.skipped) {
                ++(m_listing.skipped.*candidate.skipped);
                if (candidate.skipped == &SkippedFiles::binary && isMarkdownName(candidate.entry.path))
                    m_listing.skipped.binaryMarkdown += candidate.entry.path;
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
    int openListed(const Candidate& file) const
    {
        const QByteArray path = QFile::encodeName(m_root) + '/' + m_listing.onDisk(file.entry.path);
        return ::open(path.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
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
        const QByteArray narrowed = isWide ? toUtf8(head.toByteArray()) : QByteArray();
        const QByteArrayView text = isWide ? QByteArrayView(narrowed) : head;
        file.plainFormat = endsLinesWithReturns(text) ? FileFormat::ClassicMacText : FileFormat::Text;
        const bool isNamedPdf = file.entry.path.endsWith(".pdf", Qt::CaseInsensitive);
        // Downloads and mail programs can leave something before a PDF's header.
        const bool hasPdfHeader = head.first(std::min<qsizetype>(length, isNamedPdf ? 1024 : 5)).contains("%PDF-");
        if (hasPdfHeader || (isNamedPdf && file.encoding == TextEncoding::Binary))
            file.format = FileFormat::Pdf;
        else if (file.encoding == TextEncoding::Binary)
            file.skipped = &SkippedFiles::binary;
        else if (holdsPrivateKey(text))
            file.skipped = &SkippedFiles::secret;
        else
            file.format = isHtmlName(file.entry.path) && !isHtmlTemplate(text) ? FileFormat::WebPage : file.plainFormat;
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
                file.format = file.plainFormat;
            else if (isCode && hasTooMany && file.format == FileFormat::Pdf)
                file.fault = DocumentFault::TooMany;
        }
        QtConcurrent::blockingMap(ownPool().get(), m_candidates, [this](Candidate& file) { extract(file); });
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
        } else if (file.format == FileFormat::Pdf) {
            file.fault = std::get<DocumentFault>(outcome);
        } else {
            // Its source is better than nothing.
            file.format = file.format == FileFormat::WebPage ? file.plainFormat : FileFormat::Text;
            extract(file);
        }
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
        const Result<QStringList> unignored = m_walk.unignoredLinks(targets.keys());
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
    FolderWalk m_walk;
    PathFilter m_filter;
    std::stop_token m_stop;
    std::vector<Candidate> m_candidates;
    Listing m_listing;
};

} // namespace

QByteArray Listing::onDisk(const QString& path) const
{
    const QString target = links.value(path, path);
    const auto foreign = foreignPaths.constFind(target);
    return foreign == foreignPaths.cend() ? QFile::encodeName(target) : *foreign;
}

Result<Listing> listFolder(const QString& root, const QString& repository, const WorkspaceFilter& filter,
                           const std::stop_token& stop)
{
    const Result<PathFilter> compiled = PathFilter::compile(filter.include, filter.exclude);
    if (!compiled)
        return compiled.error();
    return Lister(root, repository, *compiled, stop).run();
}

} // namespace workset
