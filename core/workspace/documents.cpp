#include "core/workspace/documents.h"

#include "core/workspace/pdf.h"
#include "core/workspace/secrets.h"
#include "core/workspace/temporary_folder.h"
#include "core/workspace/web_page.h"
#include "core/workspace/workspace.h"

#include <QFile>

#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <sys/stat.h>

namespace workset {
namespace {

constexpr qint64 largestPdf = 200'000'000;
constexpr qint64 largestPage = 32'000'000;

using Extraction = std::variant<DocumentText, DocumentFault>;

std::variant<ExtractedText, DocumentFault> extractText(int descriptor, qint64 size, FileFormat format,
                                                       const std::stop_token& stop)
{
    if (format == FileFormat::Pdf)
        return size > largestPdf ? DocumentFault::TooLarge : extractPdf(descriptor, stop);
    if (size > (format == FileFormat::WebPage ? largestPage : Workspace::maxTextBytes))
        return DocumentFault::TooLarge;
    QFile file;
    if (!file.open(descriptor, QIODevice::ReadOnly) || !file.seek(0))
        return DocumentFault::Damaged;
    if (format == FileFormat::ClassicMacText)
        return ExtractedText{decodeText(file.read(size))};
    const QByteArray text = readableText(file.read(size));
    if (text.isEmpty())
        return DocumentFault::Damaged;
    return ExtractedText{text};
}

class DocumentCache {
public:
    Extraction get(int descriptor, FileFormat format, const std::stop_token& stop)
    {
        struct stat status {};
        if (::fstat(descriptor, &status) != 0)
            return DocumentFault::Damaged;
        const State state{qint64(status.st_dev), qint64(status.st_ino),  status.st_size,
                          status.st_ctim.tv_sec, status.st_ctim.tv_nsec, qint64(format)};
        if (const std::optional<Extraction> known = find(state))
            return *known;
        const Extraction made = store(extractText(descriptor, status.st_size, format, stop));
        const auto* fault = std::get_if<DocumentFault>(&made);
        // These need not be the file's fault, so another try may succeed.
        constexpr std::array passing{DocumentFault::Stopped, DocumentFault::NoProgram, DocumentFault::NoRoom,
                                     DocumentFault::Died};
        if (!fault || std::ranges::count(passing, *fault) == 0) {
            const std::lock_guard lock(m_mutex);
            m_known.insert_or_assign(state, made);
        }
        return made;
    }

private:
    using State = std::array<qint64, 6>;

    std::optional<Extraction> find(const State& state)
    {
        const std::lock_guard lock(m_mutex);
        const auto known = m_known.find(state);
        if (known == m_known.end())
            return std::nullopt;
        const auto* text = std::get_if<DocumentText>(&known->second);
        const bool wasSweptAway = text && !text->holdsKey && !QFile::exists(text->file);
        return wasSweptAway ? std::nullopt : std::optional(known->second);
    }

    Extraction store(const std::variant<ExtractedText, DocumentFault>& outcome)
    {
        if (const auto* fault = std::get_if<DocumentFault>(&outcome))
            return *fault;
        const auto& [text, pageStarts] = std::get<ExtractedText>(outcome);
        if (holdsPrivateKey(text))
            return DocumentText{.holdsKey = true};
        if (!m_folder.isValid())
            return DocumentFault::NoRoom;
        QFile file(m_folder.filePath(QString::number(++m_stored)));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush()) {
            file.remove();
            return DocumentFault::NoRoom;
        }
        return DocumentText{file.fileName(), text.size(), pageStarts};
    }

    const TemporaryFolder m_folder{"documents"};
    std::atomic<qint64> m_stored = 0;
    std::mutex m_mutex;
    std::map<State, Extraction> m_known;
};

} // namespace

Extraction documentText(int descriptor, FileFormat format, const std::stop_token& stop)
{
    static DocumentCache cache;
    return cache.get(descriptor, format, stop);
}

} // namespace workset
