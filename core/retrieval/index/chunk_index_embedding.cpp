#include "core/base/tr.h"
#include "core/retrieval/index/chunk_index.h"
#include "core/retrieval/index/vector_math.h"

namespace workset {
namespace {

/// Small models read little more, and some servers refuse what they cannot read.
QByteArray embeddedPart(const QByteArray& text)
{
    return utf8Prefix(text, mostChunkBytes + 200).toByteArray();
}

} // namespace

ChunkVectors& ChunkIndex::vectors()
{
    if (!m_vectors)
        m_vectors = m_store.vectors(m_embedder->space());
    return *m_vectors;
}

Result<> ChunkIndex::askToEmbed(const IndexWatch& watch)
{
    if (!m_embedder->isRemote)
        return {};
    const bool isAgreed = m_isAgreed ? *m_isAgreed : watch.agrees(*m_embedder);
    if (!watch.stop.stop_requested())
        m_isAgreed = isAgreed;
    if (!isAgreed)
        return Error{Tr::tr("Nothing was sent to %1, as you did not agree to it.").arg(m_embedder->url)};
    return {};
}

Result<> ChunkIndex::embedMissing(const Workspace& workspace, const IndexWatch& watch, qint64& embedded)
{
    constexpr qsizetype chunksPerRequest = 32;
    QSet<quint64> inUse;
    std::vector<Candidate> missing;
    for (auto& [path, file] : files()) {
        for (const IndexedChunk& chunk : file.chunks) {
            if (!vectors().contains(chunk.key) && !inUse.contains(chunk.key))
                missing.push_back({&path, &file, &chunk});
            inUse.insert(chunk.key);
        }
    }
    if (missing.empty())
        return {};
    if (Result<> agreed = askToEmbed(watch); !agreed)
        return agreed;

    const IndexedFile* open = nullptr;
    Result<QByteArray> text;
    QList<QByteArrayView> lines;
    for (size_t next = 0; next < missing.size();) {
        watch.progress(Tr::tr("Embedding chunks"), qint64(next), std::ssize(missing));
        QByteArrayList texts;
        QList<quint64> keys;
        for (; next < missing.size() && texts.size() < chunksPerRequest; ++next) {
            const auto& [path, file, chunk] = missing[next];
            if (std::exchange(open, file) != file) {
                text = workspace.text(*path, mostIndexedBytes);
                lines = hashOfText(text) == file->hash ? splitLines(*text) : QList<QByteArrayView>();
            }
            // A file that has changed meanwhile waits for the next update.
            if (!lines.isEmpty()) {
                texts += embeddedPart(textToEmbed(*path, lines, chunk->range));
                keys += chunk->key;
            }
        }
        if (texts.isEmpty())
            continue;
        const Result<std::vector<Embedding>> answers = m_embedder->embed(texts, watch.stop);
        if (!answers)
            return answers.error();
        ChunkVectors made;
        for (qsizetype i = 0; i < keys.size(); ++i)
            made.insert(keys[i], quantised((*answers)[size_t(i)]));
        m_store.save(m_embedder->space(), made);
        vectors().insert(made);
        embedded += made.size();
    }
    watch.progress(Tr::tr("Embedding chunks"), std::ssize(missing), std::ssize(missing));
    m_store.dropOldVectors(inUse);
    return {};
}

Result<QByteArray> ChunkIndex::embedQuery(const Workspace& workspace, const QString& query, const IndexWatch& watch)
{
    if (const Result<> agreed = askToEmbed(watch); !agreed)
        return agreed.error();
    const Result<std::vector<Embedding>> answer = m_embedder->embed({embeddedPart(query.toUtf8())}, watch.stop);
    if (!answer)
        return answer.error();
    const QByteArray asked = quantised(answer->front());
    // Another length means that another model now goes by that name.
    vectors().removeIf([&](ChunkVectors::iterator vector) { return vector->size() != asked.size(); });
    qint64 embedded = 0;
    if (const Result<> complete = embedMissing(workspace, watch, embedded); !complete)
        return complete.error();
    return asked;
}

} // namespace workset
