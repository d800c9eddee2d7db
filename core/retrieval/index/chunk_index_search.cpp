#include "core/base/tr.h"
#include "core/retrieval/index/bm25.h"
#include "core/retrieval/index/chunk_index.h"
#include "core/retrieval/index/vector_math.h"

namespace workset {

Result<ChunkSearch> ChunkIndex::search(const Workspace& workspace, const ChunkQuery& query, const IndexWatch& watch)
{
    constexpr qsizetype longestKeptQuery = 500;
    constexpr Millis restAfterFailure = 60'000;
    takeOver();
    if (const Result<IndexChanges> updated = compareFiles(workspace, watch, true); !updated)
        return updated.error();

    ChunkSearch search{.retrieval = {.query = oneLine(query.text, longestKeptQuery)}};
    Retrieval& retrieval = search.retrieval;
    QByteArray asked;
    if (query.ranking != IndexRanking::Lexical && m_embedder) {
        if (m_nextAttempt.hasExpired()) {
            const Result<QByteArray> vector = embedQuery(workspace, query.text, watch);
            if (watch.stop.stop_requested())
                return stoppedError();
            asked = vector ? *vector : QByteArray();
            m_fallbackCause = vector ? QString() : vector.error().message;
            m_nextAttempt.setRemainingTime(vector ? 0 : restAfterFailure);
        }
        if (!m_fallbackCause.isEmpty())
            retrieval.caveat = Tr::tr("Ranked by words alone. %1").arg(m_fallbackCause);
    } else if (query.ranking == IndexRanking::Vector) {
        retrieval.caveat = Tr::tr("Ranked by words alone, as no embeddings endpoint is set.");
    }

    std::vector<Candidate> candidates;
    std::vector<const TermBag*> terms;
    std::vector<double> cosines;
    const QString folder = query.within + u'/';
    for (auto& [path, file] : files()) {
        if (!query.within.isEmpty() && path != query.within && !path.startsWith(folder))
            continue;
        for (const IndexedChunk& chunk : file.chunks) {
            candidates.push_back({&path, &file, &chunk});
            terms.push_back(&chunk.terms);
            if (!asked.isEmpty())
                cosines.push_back(cosineOf(asked, vectors().value(chunk.key)));
        }
    }
    retrieval.considered = std::ssize(candidates);
    retrieval.method = asked.isEmpty()                         ? RankedBy::Lexical
                       : query.ranking == IndexRanking::Vector ? RankedBy::Vector
                                                               : RankedBy::Both;
    std::vector<double> scores =
        retrieval.method == RankedBy::Vector ? cosines : bm25Scores(terms, termBagOf(query.text.toUtf8()));
    if (retrieval.method == RankedBy::Both)
        scores = fusedScores(scores, cosines);
    choose(workspace, query, candidates, scores, search);
    return search;
}

void ChunkIndex::choose(const Workspace& workspace, const ChunkQuery& query, std::span<const Candidate> candidates,
                        std::span<const double> scores, ChunkSearch& search)
{
    // Shown both of those that their file's share kept out, and of those below the cut.
    constexpr int mostMisses = 15;
    QHash<QString, int> taken;
    int passedOver = 0;
    int belowTheCut = 0;
    for (const size_t position : highestScores(scores)) {
        const auto& [path, file, chunk] = candidates[position];
        const ChunkRange& range = chunk->range;
        RankedCandidate ranked{{*path, range.firstLine, range.lastLine}, range.name, scores[position]};
        if (std::ssize(search.chunks) >= query.top) {
            if (++belowTheCut > mostMisses)
                break;
        } else if (taken[*path] >= query.perFile && *path != query.within) {
            if (++passedOver > mostMisses)
                continue;
        } else {
            const Result<QByteArray> text = workspace.text(*path, mostIndexedBytes);
            if (hashOfText(text) != file->hash) {
                file->stamp = 0;
                continue;
            }
            const QList<QByteArrayView> lines = splitLines(*text);
            ranked.place.totalLines = int(lines.size());
            ranked.madeTheCut = true;
            search.chunks.push_back({ranked.place, range.name, chunkText(lines, range)});
            ++taken[*path];
        }
        search.retrieval.candidates.push_back(std::move(ranked));
    }
}

} // namespace workset
