#pragma once

#include "core/retrieval/index/embedder.h"
#include "core/retrieval/index/index_ranking.h"
#include "core/retrieval/index/index_store.h"
#include "core/trace/retrieval.h"

#include <QDeadlineTimer>

#include <thread>

namespace workset {

/// How long work reaches whoever waits for it.
struct IndexWatch {
    std::stop_token stop;
    std::function<void(const QString& what, qint64 done, qint64 total)> progress = [](const auto&, auto, auto) {};
    /// Whether the workspace's text may go to this remote endpoint.
    std::function<bool(const Embedder&)> agrees = [](const auto&) { return false; };
};

/// How the files differ from the index, by content.
struct IndexChanges {
    QStringList added;
    QStringList edited;
    QStringList removed;

    qsizetype count() const { return added.size() + edited.size() + removed.size(); }
};

struct IndexStatus {
    QString file;
    qint64 fileBytes = 0;
    qint64 files = 0;
    qint64 chunks = 0;
    /// The chunks that have a vector from the present endpoint.
    qint64 withVectors = 0;
    /// Too large, or unreadable.
    QStringList leftOut;
    IndexChanges stale;
};

struct IndexUpdate {
    IndexChanges changes;
    /// The chunks that the endpoint was asked for and answered.
    qint64 embedded = 0;
    /// Why vectors are missing. What was embedded until then is kept.
    QString embeddingFailure;
};

struct ChunkQuery {
    QString text;
    IndexRanking ranking = IndexRanking::Both;
    int top = 8;
    int perFile = 3;
    /// A folder or a file; empty for the whole workspace.
    QString within;
};

struct FoundChunk {
    FileSpan place;
    QString name;
    /// As the file reads now.
    QByteArray text;
};

struct ChunkSearch {
    /// Best first.
    std::vector<FoundChunk> chunks;
    Retrieval retrieval;
};

/// The searchable chunks of one workspace. Every call takes the workspace as it is now, and nothing outside its allowed
/// files is read, sent or found. Work that is stopped is kept as far as it came. For one thread at a time.
class ChunkIndex {
public:
    /// Reads nothing yet.
    explicit ChunkIndex(const QString& source) : m_source(source), m_store(source) {}

    const QString& source() const { return m_source; }

    /// Without one, ranking is lexical.
    void setEmbedder(std::optional<Embedder> embedder);

    /// Changes nothing and contacts nobody.
    Result<IndexStatus> status(const Workspace& workspace, const IndexWatch& watch = {});
    /// Fails only when it is stopped.
    Result<IndexUpdate> update(const Workspace& workspace, const IndexWatch& watch = {});
    /// Starts an update on another thread, unless one was started before. Any other call takes over from it. It never
    /// contacts a remote endpoint.
    void updateInBackground(const Workspace& workspace, bool mayEmbed);
    /// Updates first. If the endpoint fails or may not be used, it ranks by words, and the caveat says why.
    Result<ChunkSearch> search(const Workspace& workspace, const ChunkQuery& query, const IndexWatch& watch = {});
    Result<> clear();

    /// What was wrong with the index's file, if anything.
    QString storageProblem();
    /// Why the latest search had to do without the endpoint, if it did.
    const QString& fallbackCause() const { return m_fallbackCause; }

private:
    struct Candidate {
        const QString* path;
        IndexedFile* file;
        const IndexedChunk* chunk;
    };

    void takeOver() { m_background = {}; }
    IndexedFiles& files();
    ChunkVectors& vectors();
    Result<IndexChanges> compareFiles(const Workspace& workspace, const IndexWatch& watch, bool updates);
    Result<> askToEmbed(const IndexWatch& watch);
    Result<> embedMissing(const Workspace& workspace, const IndexWatch& watch, qint64& embedded);
    Result<QByteArray> embedQuery(const Workspace& workspace, const QString& query, const IndexWatch& watch);
    static void choose(const Workspace& workspace, const ChunkQuery& query, std::span<const Candidate> candidates,
                       std::span<const double> scores, ChunkSearch& search);

    QString m_source;
    IndexStore m_store;
    std::optional<IndexedFiles> m_files;
    std::optional<Embedder> m_embedder;
    std::optional<ChunkVectors> m_vectors;
    /// The user's answer for this endpoint.
    std::optional<bool> m_isAgreed;
    QString m_fallbackCause;
    /// A failing endpoint is left alone for a while, or every search would wait for it.
    QDeadlineTimer m_nextAttempt;
    /// Set once a background update has been started: whether it was to embed.
    std::optional<bool> m_startedToEmbed;
    /// Last, so that it ends before what it uses.
    std::jthread m_background;
};

} // namespace workset
