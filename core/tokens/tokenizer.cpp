#include "core/tokens/tokenizer.h"

#include "core/tokens/merger.h"
#include "core/tokens/splitter.h"
#include "core/tokens/utf8.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace workset {
namespace {

constexpr QByteArrayView replacementBytes = "\xEF\xBF\xBD";

QByteArray repaired(QByteArrayView utf8)
{
    QByteArray valid;
    valid.reserve(utf8.size());
    for (qsizetype at = 0; at < utf8.size();) {
        const auto [code, size] = characterAt(utf8, at);
        valid.append(code == Utf8Character::replacement ? replacementBytes : utf8.sliced(at, size));
        at += size;
    }
    return valid;
}

/// Turns offsets in `repaired(utf8)` into offsets in `utf8`.
void mapToOriginal(std::vector<qsizetype>& ends, QByteArrayView utf8)
{
    qsizetype at = 0;
    qsizetype repairedAt = 0;
    auto end = ends.begin();
    while (end != ends.end()) {
        const auto [code, size] = characterAt(utf8, at);
        const qsizetype repairedSize = code == Utf8Character::replacement ? replacementBytes.size() : size;
        for (; end != ends.end() && *end <= repairedAt + repairedSize; ++end)
            *end = at + std::min<qsizetype>(*end - repairedAt, size);
        at += size;
        repairedAt += repairedSize;
    }
}

/// Calls `onToken` with the size of each token.
void forEachToken(QByteArrayView validUtf8, Vocabulary vocabulary, auto onToken)
{
    const RankTable& ranks = RankTable::of(vocabulary);
    Merger merger(ranks);
    std::string_view rest(validUtf8.data(), size_t(validUtf8.size()));
    while (!rest.empty()) {
        size_t size = asciiPieceSize(rest, vocabulary);
        if (size == 0)
            size = patternPieceSize(rest, vocabulary);
        const std::string_view piece(rest.data(), size);
        if (size == 1 || ranks.find(piece) != RankTable::noRank)
            onToken(size);
        else
            std::ranges::for_each(merger.tokenSizes(piece), onToken);
        rest.remove_prefix(size);
    }
}

} // namespace

Tokens countTokens(QByteArrayView utf8, Vocabulary vocabulary)
{
    Tokens count = 0;
    forEachToken(utf8.isValidUtf8() ? utf8 : QByteArrayView(repaired(utf8)), vocabulary, [&](size_t) { ++count; });
    return count;
}

Tokens countTokens(const Content& content, Vocabulary vocabulary)
{
    if (const std::optional<Tokens> known = content.knownCount(vocabulary))
        return *known;
    const Tokens count = countTokens(content.bytes(), vocabulary);
    content.rememberCount(vocabulary, count);
    return count;
}

std::vector<qsizetype> tokenEnds(QByteArrayView utf8, Vocabulary vocabulary)
{
    const bool isValid = utf8.isValidUtf8();
    std::vector<qsizetype> ends;
    qsizetype end = 0;
    forEachToken(isValid ? utf8 : QByteArrayView(repaired(utf8)), vocabulary,
                 [&](size_t size) { ends.push_back(end += qsizetype(size)); });
    if (!isValid)
        mapToOriginal(ends, utf8);
    return ends;
}

void countAll(std::span<const Content> contents, Vocabulary vocabulary, std::stop_token stop)
{
    constexpr qsizetype bytesWorthAThread = 32'000;

    std::vector<const Content*> pending;
    qsizetype bytes = 0;
    for (const Content& content : contents) {
        if (content.type() == ContentType::Text && !content.knownCount(vocabulary)) {
            pending.push_back(&content);
            bytes += content.bytes().size();
        }
    }
    // Largest first, so that no thread is left alone with a big one at the end.
    std::ranges::sort(pending, std::greater(), [](const Content* content) { return content->bytes().size(); });

    std::atomic<size_t> next = 0;
    const auto work = [&] {
        for (size_t index = next++; index < pending.size() && !stop.stop_requested(); index = next++)
            countTokens(*pending[index], vocabulary);
    };
    // Only idle threads are asked to help and the caller works too, so a call from inside the pool cannot deadlock.
    const auto wanted =
        std::min<qsizetype>({QThread::idealThreadCount(), std::ssize(pending), bytes / bytesWorthAThread});
    QSemaphore finished;
    const auto help = [&] {
        work();
        finished.release();
    };
    int helpers = 0;
    while (helpers + 1 < wanted && QThreadPool::globalInstance()->tryStart(help))
        ++helpers;
    work();
    finished.acquire(helpers);
}

} // namespace workset
