#include "core/retrieval/index/chunk_index.h"

#include "core/base/language.h"
#include "core/base/own_pool.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QtConcurrentMap>

namespace workset {
namespace {

struct FileCheck {
    enum State : quint8 { Unchecked, Gone, Same, Restamped, Changed };

    QString path;
    const IndexedFile* known = nullptr;
    State state = Unchecked;
    IndexedFile present;
};

void checkFile(const Workspace& workspace, FileCheck& check, bool cuts)
{
    const std::optional<quint64> stamp = stampOf(workspace, check.path);
    if (!stamp || (check.known && *stamp != 0 && *stamp == check.known->stamp)) {
        check.state = stamp ? FileCheck::Same : FileCheck::Gone;
        return;
    }
    const Result<QByteArray> text = workspace.text(check.path, mostIndexedBytes);
    check.present = {*stamp, hashOfText(text)};
    check.state = check.known && check.known->hash == check.present.hash ? FileCheck::Restamped : FileCheck::Changed;
    if (check.state == FileCheck::Changed && text && cuts)
        check.present.chunks = indexedChunksOf(check.path, *text);
}

} // namespace

void ChunkIndex::setEmbedder(std::optional<Embedder> embedder)
{
    const auto spaceOf = [](const std::optional<Embedder>& one) { return one ? one->space() : QString(); };
    if (spaceOf(embedder) != spaceOf(m_embedder)) {
        takeOver();
        m_vectors.reset();
        m_isAgreed.reset();
        m_startedToEmbed.reset();
        m_fallbackCause.clear();
        m_nextAttempt = {};
    }
    // A background update is reading the one that it started with.
    if (!m_background.joinable())
        m_embedder = std::move(embedder);
}

Result<IndexStatus> ChunkIndex::status(const Workspace& workspace, const IndexWatch& watch)
{
    takeOver();
    Result<IndexChanges> stale = compareFiles(workspace, watch, false);
    if (!stale)
        return stale.error();
    IndexStatus status{.file = m_store.path(), .fileBytes = QFileInfo(m_store.path()).size(), .stale = *stale};
    for (const auto& [path, file] : files()) {
        if (file.hash == 0)
            status.leftOut += path;
        else
            ++status.files;
        status.chunks += std::ssize(file.chunks);
        for (const IndexedChunk& chunk : file.chunks)
            status.withVectors += m_embedder && vectors().contains(chunk.key);
    }
    return status;
}

Result<IndexUpdate> ChunkIndex::update(const Workspace& workspace, const IndexWatch& watch)
{
    takeOver();
    const Result<IndexChanges> changes = compareFiles(workspace, watch, true);
    if (!changes)
        return changes.error();
    IndexUpdate update{*changes};
    if (const Result<> embedded = m_embedder ? embedMissing(workspace, watch, update.embedded) : Result<>();
        !embedded) {
        if (watch.stop.stop_requested())
            return stoppedError();
        update.embeddingFailure = embedded.error().message;
    }
    return update;
}

void ChunkIndex::updateInBackground(const Workspace& workspace, bool mayEmbed)
{
    const bool embeds = mayEmbed && m_embedder && !m_embedder->isRemote;
    if (m_startedToEmbed && (*m_startedToEmbed || !embeds))
        return;
    takeOver();
    m_startedToEmbed = embeds;
    m_background = std::jthread([this, workspace, embeds](const std::stop_token& stop) {
        const WordingIn english(Language::English);
        qint64 embedded = 0;
        // The next search meets any failure again, and reports it.
        if (compareFiles(workspace, {stop}, true) && embeds)
            std::ignore = embedMissing(workspace, {stop}, embedded);
    });
}

Result<> ChunkIndex::clear()
{
    takeOver();
    m_files.reset();
    m_vectors.reset();
    return m_store.clear();
}

QString ChunkIndex::storageProblem()
{
    return m_background.joinable() ? QString() : m_store.problem();
}

IndexedFiles& ChunkIndex::files()
{
    if (!m_files)
        m_files = m_store.files();
    return *m_files;
}

Result<IndexChanges> ChunkIndex::compareFiles(const Workspace& workspace, const IndexWatch& watch, bool updates)
{
    constexpr size_t filesPerBatch = 256;
    IndexedFiles& known = files();
    IndexChanges changes;
    // A link only repeats another file.
    const auto isWanted = [&](const QString& path) {
        return workspace.find(path) && !workspace.links().contains(path);
    };
    std::vector<FileCheck> checks;
    for (const auto& [path, file] : known) {
        if (!isWanted(path))
            checks.push_back({path, &file, FileCheck::Gone});
    }
    for (const FileEntry& file : workspace.files()) {
        const auto found = known.find(file.path);
        if (!workspace.links().contains(file.path))
            checks.push_back({file.path, found == known.end() ? nullptr : &found->second});
    }

    for (size_t done = 0; done < checks.size();) {
        const std::span batch = std::span(checks).subspan(done, std::min(filesPerBatch, checks.size() - done));
        QtConcurrent::blockingMap(ownPool().get(), batch.data(), batch.data() + batch.size(), [&](FileCheck& check) {
            if (check.state == FileCheck::Unchecked && !watch.stop.stop_requested())
                checkFile(workspace, check, updates);
        });
        QStringList changed;
        QStringList restamped;
        for (FileCheck& check : batch) {
            if (check.state == FileCheck::Changed) {
                (check.known ? changes.edited : changes.added) += check.path;
                changed += check.path;
                if (updates)
                    known[check.path] = std::move(check.present);
            } else if (check.state == FileCheck::Gone && check.known) {
                changes.removed += check.path;
                changed += check.path;
                if (updates)
                    known.erase(check.path);
            } else if (check.state == FileCheck::Restamped && updates) {
                restamped += check.path;
                known[check.path].stamp = check.present.stamp;
            }
        }
        if (updates)
            m_store.save(known, changed, restamped);
        if (watch.stop.stop_requested())
            return stoppedError();
        done += batch.size();
        if (updates && changes.count() > 0)
            watch.progress(Tr::tr("Indexing files"), qint64(done), std::ssize(checks));
    }
    return changes;
}

} // namespace workset
