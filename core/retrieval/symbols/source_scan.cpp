#include "core/retrieval/symbols/source_scan.h"

#include "core/base/own_pool.h"
#include "core/base/tr.h"
#include "core/retrieval/symbols/tag_cache.h"

#include <QtConcurrentMap>

namespace workset {
namespace {

/// Bounds the text that is held at once, and the time between reports of progress.
constexpr size_t scanBatchFiles = 128;

struct SourceInHand {
    ScannedFile* file = nullptr;
    const SourceLanguage* language = nullptr;
    QByteArray text;
    Digest key;
};

} // namespace

Result<bool> SourceScan::update(const Workspace& workspace, const ScanWatch& watch)
{
    std::vector<ScannedFile> files(workspace.files().size());
    std::vector<ScannedFile*> toRead;
    for (size_t i = 0; i < files.size(); ++i) {
        const QString& path = files[i].entry.path = workspace.files()[i].path;
        if (m_reads == Reads::Sources && !sourceLanguageOf(path))
            continue;
        const FileStatus onDisk = workspace.status(path).value_or(FileStatus());
        files[i].entry = {path, onDisk.bytes, onDisk.modified};
        if (const ScannedFile* known = find(path); known && known->entry == files[i].entry)
            files[i] = *known;
        else
            toRead.push_back(&files[i]);
    }

    m_parsed = 0;
    if (!toRead.empty()) {
        // With files of like size in a batch, no core waits long for another.
        std::ranges::stable_sort(toRead, std::greater(), [](const ScannedFile* file) { return file->entry.bytes; });
        TagCache cache;
        for (size_t done = 0; done < toRead.size() && !watch.stop.stop_requested(); done += scanBatchFiles) {
            watch.progress(qint64(done), std::ssize(toRead));
            read(std::span(toRead).subspan(done, std::min(scanBatchFiles, toRead.size() - done)), workspace, cache,
                 watch.stop);
        }
        watch.progress(std::ssize(toRead), std::ssize(toRead));
    }
    if (watch.stop.stop_requested())
        return stoppedError();
    const bool isSame = std::ranges::equal(files, m_files, [](const ScannedFile& a, const ScannedFile& b) {
        return a.entry.path == b.entry.path && a.digest == b.digest;
    });
    m_files = std::move(files);
    return !isSame;
}

void SourceScan::read(std::span<ScannedFile* const> batch, const Workspace& workspace, TagCache& cache,
                      const std::stop_token& stop)
{
    std::vector<SourceInHand> sources;
    for (ScannedFile* file : batch)
        sources.push_back({file});
    QtConcurrent::blockingMap(ownPool().get(), sources, [&](SourceInHand& source) {
        Result<QByteArray> text = workspace.text(source.file->entry.path, largestParsedSource);
        if (!text)
            return;
        source.text = *std::move(text);
        source.language = sourceLanguageOf(source.file->entry.path);
        source.file->digest = digestOf(source.text);
        source.file->lines = countLines(source.text);
    });

    std::vector<SourceInHand> toParse;
    for (SourceInHand& source : sources) {
        if (!source.language || !hasGrammar(*source.language))
            continue;
        source.key = TagCache::keyFor(*source.language, source.file->digest);
        if (std::optional<SourceTags> tags = cache.find(source.key))
            source.file->tags = std::make_shared<const SourceTags>(*std::move(tags));
        else
            toParse.push_back(std::move(source));
    }
    QtConcurrent::blockingMap(ownPool().get(), toParse, [&](const SourceInHand& source) {
        if (std::optional<SourceTags> tags = tagsOfSource(*source.language, source.text, stop))
            source.file->tags = std::make_shared<const SourceTags>(*std::move(tags));
    });

    std::vector<std::pair<Digest, const SourceTags*>> parsed;
    for (const SourceInHand& source : toParse) {
        if (source.file->tags)
            parsed.emplace_back(source.key, source.file->tags.get());
    }
    cache.store(parsed);
    m_parsed += int(parsed.size());
}

const ScannedFile* SourceScan::find(const QString& path) const
{
    const auto found = std::ranges::lower_bound(
        m_files, path, std::less(), [](const ScannedFile& file) -> const QString& { return file.entry.path; });
    return found != m_files.end() && found->entry.path == path ? &*found : nullptr;
}

QString SourceScan::lacks() const
{
    constexpr qsizetype mostNamed = 3;
    QStringList languages;
    QStringList unparsed;
    for (const ScannedFile& file : m_files) {
        const SourceLanguage* language = file.tags ? nullptr : sourceLanguageOf(file.entry.path);
        if (language && hasGrammar(*language))
            unparsed += file.entry.path;
        else if (language && !languages.contains(language->title))
            languages += language->title;
    }
    QStringList notes;
    if (!languages.isEmpty()) {
        notes += Tr::tr("This build has no grammar for %1, so their definitions are missing. Build again with "
                        "packaging/quickstart, which downloads the grammars.")
                     .arg(languages.join(", "));
    }
    if (unparsed.size() > mostNamed)
        unparsed = unparsed.first(mostNamed) << Tr::tr("%1 more").arg(unparsed.size() - mostNamed);
    if (!unparsed.isEmpty())
        notes += Tr::tr("Unreadable, over 2 MB or too slow to parse: %1.").arg(unparsed.join(", "));
    return notes.join(u' ');
}

} // namespace workset
