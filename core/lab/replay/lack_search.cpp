#include "core/lab/replay/lack_search.h"

#include "core/analysis/citations.h"
#include "core/base/text.h"
#include "core/lab/replay/reply_words.h"

namespace workset {
namespace {

/// Whether nobody would write the word by chance: an identifier, or a long number.
bool isCoinedWord(QStringView word)
{
    constexpr qsizetype shortest = 5;
    if (word.size() < shortest)
        return false;
    for (qsizetype i = 1; i < word.size(); ++i) {
        if (word[i] == u'_' || word[i].isDigit() || (word[i].isUpper() && word[i - 1].isLower()))
            return true;
    }
    return false;
}

/// Gives each coined word and each run of six words, with its hash. A Chinese character counts as a word.
void forEachTelltale(const QString& text, const auto& visit)
{
    constexpr size_t phraseWords = 6;
    std::array<QStringView, phraseWords> latest;
    size_t count = 0;
    const auto isHan = [](QChar c) { return c.script() == QChar::Script_Han; };
    const auto isInWord = [&](QChar c) { return (c.isLetterOrNumber() || c == u'_') && !isHan(c); };
    for (auto start = text.begin(); start != text.end();) {
        const auto end = isHan(*start) ? start + 1 : std::find_if_not(start, text.end(), isInWord);
        const QStringView word(start, end);
        start = std::max(end, start + 1);
        if (isCoinedWord(word))
            visit(qHash(word), word);
        // Line numbers come between the words of a quotation. One after a colon ends a path, which is not quoted.
        if (!word.isEmpty() && word.front().isDigit() && word.begin() != text.begin() && word.begin()[-1] == u':')
            count = 0;
        if (word.isEmpty() || word.front().isDigit())
            continue;
        std::shift_left(latest.begin(), latest.end(), 1);
        latest.back() = word;
        if (++count >= phraseWords)
            visit(qHashRange(latest.begin(), latest.end()), QStringView(latest.front().begin(), word.end()));
    }
}

bool showsLine(const Block& block, const FileSpan& place)
{
    return std::ranges::any_of(block.origin.files, [&](const FileSpan& span) {
        return span.path == place.path && span.firstLine <= place.firstLine && place.firstLine <= span.lastLine;
    });
}

} // namespace

const QSet<size_t>& LackSearch::echoedIn(BlockId block)
{
    if (!m_inReplies) {
        m_inReplies.emplace();
        for (CallId call{0}; m_trace.calls.contains(call); ++call.value)
            forEachTelltale(wordsOfReply(m_trace, call), [&](size_t hash, QStringView) { m_inReplies->insert(hash); });
    }
    if (const auto known = m_echoed.constFind(block); known != m_echoed.cend())
        return *known;
    QSet<size_t>& echoed = m_echoed[block];
    forEachTelltale(wordsOfBlock(m_trace.blocks[block]), [&](size_t hash, QStringView) {
        if (m_inReplies->contains(hash))
            echoed.insert(hash);
    });
    return echoed;
}

std::vector<LackedContent> LackSearch::check(CallId call, std::span<const BlockId> hidden, const DraftWindow& window)
{
    if (hidden.empty())
        return {};
    std::map<BlockId, QString> evidence;
    // The newest hidden block that has it is the likeliest source.
    const auto blame = [&](const auto& holds, QStringView words) {
        const auto source = std::find_if(hidden.rbegin(), hidden.rend(), holds);
        const auto isShown = [&](const DraftWindow::Place& place) { return holds(place.slot.block); };
        if (source != hidden.rend() && !evidence.contains(*source) && std::ranges::none_of(window.places, isShown))
            evidence.emplace(*source, oneLine(words, 80));
    };
    const QString reply = wordsOfReply(m_trace, call);
    if (const ListingId listing = m_trace.calls[call].listing; m_trace.listings.contains(listing)) {
        for (const Citation& cited : findCitations(reply, m_trace.listings[listing].files)) {
            const QStringView words = QStringView(reply).mid(cited.start, cited.length);
            if (cited.place.firstLine > 0)
                blame([&](BlockId block) { return showsLine(m_trace.blocks[block], cited.place); }, words);
            else
                blame([&, name = cited.place.path.section(u'/', -1).toUtf8()](
                          BlockId block) { return m_trace.blocks[block].content.bytes().contains(name); },
                      words);
        }
    }
    forEachTelltale(reply, [&](size_t hash, QStringView words) {
        blame([&](BlockId block) { return echoedIn(block).contains(hash); }, words);
    });
    std::vector<LackedContent> lacks;
    for (const auto& [block, words] : evidence)
        lacks.push_back({call, titleOf(m_trace.blocks[block]), words});
    return lacks;
}

} // namespace workset
