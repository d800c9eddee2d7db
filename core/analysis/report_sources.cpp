#include "core/analysis/report_sources.h"

#include "core/analysis/citations.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace workset {
namespace {

/// Shorter text stands in too many places to say where it came from.
constexpr qsizetype shortestQuote = 12;

/// A stop inside quotation marks or code ends nothing, and neither does a list's number.
QStringList sentencesInLine(const QString& line)
{
    static const QRegularExpression next(
        R"(`[^`]*`|"[^"]*"|“[^”]*”|「[^」]*」|^\W*\d+\.|\b(?:e\.g|i\.e|vs|cf|Mrs?|Dr|No)\.|([.!?](?=\s+[\p{Lu}`*])|[。！？]))");
    QStringList sentences;
    qsizetype start = 0;
    for (const QRegularExpressionMatch& match : next.globalMatch(line)) {
        if (match.hasCaptured(1)) {
            sentences += line.sliced(start, match.capturedEnd() - start).trimmed();
            start = match.capturedEnd();
        }
    }
    sentences += line.sliced(start).trimmed();
    sentences.removeAll(QString());
    return sentences;
}

std::vector<ReportSentence> sentencesOf(const QString& report)
{
    static const QRegularExpression aside(R"(^(?:\[.*\]|#+ .*|[\W_]*|\*\*[^*]{1,40}\*\*:?|.{1,40}[:：])$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression indentedCode(R"(^(?:\t| {2,})\s*+(?![-*+] |\d+\. ))");
    std::vector<ReportSentence> sentences;
    bool isFenced = false;
    for (const QString& line : report.split(u'\n')) {
        const QString text = line.trimmed();
        if (text.startsWith("```")) {
            isFenced = !isFenced;
        } else if (const bool isAside = text.contains(aside); isAside || isFenced || line.contains(indentedCode)) {
            if (!text.isEmpty())
                sentences.push_back({text, isAside});
        } else {
            for (const QString& sentence : sentencesInLine(text))
                sentences.push_back({sentence});
        }
    }
    return sentences;
}

/// The sentence itself, and what it puts in quotation marks or after a place.
QStringList quotesIn(const QString& sentence)
{
    static const QRegularExpression quoted(R"re(`([^`]+)`|"([^"]+)"|“([^”]+)”|「([^」]+)」)re");
    static const QRegularExpression afterPlace(R"(\w:\d+(?:-\d+)?[`*:\s–—-]+(.+))");
    static const QRegularExpression trimmings(R"(^(?:[-*+>]|\d+\.)\s+|^…|(?:…|\.{1,3}|[,。])$)");
    static const QRegularExpression barePlace(R"(^\S+:\d+(?:-\d+)?$)");
    QStringList quotes{sentence, afterPlace.match(sentence).captured(1)};
    for (const QRegularExpressionMatch& match : quoted.globalMatch(sentence))
        quotes += match.captured(match.lastCapturedIndex());
    for (QString& quote : quotes)
        quote = quote.remove(trimmings).simplified();
    quotes.removeIf(
        [](const QString& quote) { return quote.toUtf8().size() < shortestQuote || quote.contains(barePlace); });
    return quotes;
}

/// A block that the subagent had before it. Its text is on one line with the spacing evened out, and without the
/// numbers of lines, so that a quote is found across line ends.
struct HeldBlock {
    BlockId id;
    CallId call;
    QByteArray text;
    std::vector<qsizetype> lineStarts;

    int lineAt(qsizetype offset) const
    {
        return int(std::ranges::upper_bound(lineStarts, offset) - lineStarts.begin());
    }
};

HeldBlock heldBlock(const Trace& trace, BlockId id, CallId call)
{
    HeldBlock held{id, call};
    for (const QByteArray& line : trace.blocks[id].content.bytes().split('\n')) {
        held.lineStarts.push_back(held.text.size());
        const qsizetype tab = line.indexOf('\t');
        const QByteArray words = (tab > 0 && line.first(tab).toInt() > 0 ? line.sliced(tab) : line).simplified();
        if (!words.isEmpty())
            held.text += words + ' ';
    }
    return held;
}

class SourceFinder {
public:
    SourceFinder(const Trace& trace, std::span<const CallId> calls) : m_trace(trace), m_last(calls.back())
    {
        QSet<BlockId> seen;
        QSet<QString> paths;
        for (const CallId call : calls) {
            for (const Slot& slot : trace.calls[call].window.tail) {
                const Block& block = trace.blocks[slot.block];
                if (!isMaterial(block.kind) || block.content.type() != ContentType::Text || seen.contains(slot.block))
                    continue;
                seen.insert(slot.block);
                m_held.push_back(heldBlock(trace, slot.block, call));
                for (const FileSpan& span : block.origin.files)
                    paths.insert(span.path);
            }
        }
        for (const QString& path : std::as_const(paths))
            m_files.push_back({path});
        std::ranges::sort(m_files, {}, &FileEntry::path);
    }

    std::vector<SentenceSource> sourcesOf(const QString& sentence)
    {
        static const QRegularExpression sourceId(R"(\bS-\d+\b)");
        std::vector<SentenceSource> found;
        const auto keep = [&](const std::optional<SentenceSource>& source) {
            if (source) {
                found.push_back(*source);
                m_latest = source->block;
            }
        };
        for (const QRegularExpressionMatch& match : sourceId.globalMatch(sentence))
            keep(byId(match.captured()));
        for (const Citation& citation : findCitations(sentence, m_files))
            keep(byPlace(citation.place));
        for (const QString& quote : quotesIn(sentence))
            keep(byQuote(quote.toUtf8()));

        std::ranges::stable_sort(found, {}, &SentenceSource::tie);
        std::vector<SentenceSource> sources;
        for (const SentenceSource& source : found) {
            if (std::ranges::count(sources, source.block, &SentenceSource::block) == 0)
                sources.push_back(source);
        }
        return sources;
    }

private:
    /// An id counts only if the subagent was shown it or saved it, since a model can make one up.
    std::optional<SentenceSource> byId(const QString& key) const
    {
        const MaterialId id = m_trace.materialWithKey(key);
        if (!id)
            return std::nullopt;
        const Material& material = m_trace.materials[id];
        bool isKnown = material.agent == m_trace.calls[m_last].agent;
        for (const HeldBlock& held : m_held) {
            const Block& block = m_trace.blocks[held.id];
            if (held.id == material.block || (block.origin.material == id && block.kind != BlockKind::Pointer))
                return SentenceSource{SourceTie::SourceId, held.id, held.call};
            isKnown = isKnown || held.text.contains(key.toUtf8());
        }
        return isKnown ? std::optional(SentenceSource{SourceTie::SourceId, material.block, m_last}) : std::nullopt;
    }

    /// Of the blocks that show the place, the one that shows the most around it.
    std::optional<SentenceSource> byPlace(const FileSpan& place) const
    {
        const bool hasLine = place.firstLine > 0;
        std::optional<SentenceSource> best;
        int mostLines = 0;
        for (const HeldBlock& held : m_held) {
            for (const FileSpan& span : m_trace.blocks[held.id].origin.files) {
                const bool covers = !hasLine || (span.firstLine <= place.firstLine && place.firstLine <= span.lastLine);
                if (span.path == place.path && covers && span.lineCount() > mostLines) {
                    best = {hasLine ? SourceTie::Place : SourceTie::FileName, held.id, held.call,
                            hasLine ? place : FileSpan()};
                    mostLines = span.lineCount();
                }
            }
        }
        if (best || !hasLine)
            return best;
        // Another harness's search results may name places without Workset knowing which.
        return firstHolding(place.path.toUtf8() + ':' + QByteArray::number(place.firstLine) + ':', SourceTie::Place);
    }

    /// A quote most likely comes from the block that was cited just before it.
    std::optional<SentenceSource> byQuote(const QByteArray& quote) const
    {
        const auto latest = std::ranges::find(m_held, m_latest, &HeldBlock::id);
        if (latest != m_held.end()) {
            if (auto source = holding(*latest, quote, SourceTie::Quote))
                return source;
        }
        return firstHolding(quote, SourceTie::Quote);
    }

    std::optional<SentenceSource> firstHolding(const QByteArray& text, SourceTie tie) const
    {
        for (const HeldBlock& held : m_held) {
            if (auto source = holding(held, text, tie))
                return source;
        }
        return std::nullopt;
    }

    static std::optional<SentenceSource> holding(const HeldBlock& held, const QByteArray& text, SourceTie tie)
    {
        const qsizetype at = held.text.indexOf(text);
        if (at < 0)
            return std::nullopt;
        return SentenceSource{tie, held.id, held.call, {{}, held.lineAt(at), held.lineAt(at + text.size() - 1)}};
    }

    const Trace& m_trace;
    CallId m_last;
    std::vector<HeldBlock> m_held;
    std::vector<FileEntry> m_files;
    BlockId m_latest;
};

} // namespace

std::vector<ReportSentence> traceReport(const Trace& trace, const QString& report, std::span<const CallId> calls)
{
    // Each sentence is searched for in all that the subagent read.
    constexpr size_t mostTraced = 1000;
    std::vector<ReportSentence> sentences = sentencesOf(report);
    if (calls.empty())
        return sentences;
    SourceFinder finder(trace, calls);
    for (ReportSentence& sentence : sentences | std::views::take(mostTraced))
        sentence.sources = finder.sourcesOf(sentence.text);
    return sentences;
}

} // namespace workset
