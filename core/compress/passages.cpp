#include "core/compress/passages.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace workset {
namespace {

constexpr qsizetype longestPassage = 500;

bool isFunctionWord(const QString& word)
{
    static const QRegularExpression words(
        "^(?:about|after|all|also|and|any|are|been|before|being|both|but|can|could|did|does|each|for|from|had|has|"
        "have|her|his|how|into|its|may|more|most|must|not|one|only|other|our|out|over|per|shall|she|should|some|such|"
        "than|that|the|their|them|then|there|these|they|this|those|under|was|were|what|when|where|whether|which|"
        "while|who|whom|why|will|with|would|you|your)$");
    return word.contains(words);
}

bool isProsePath(const QString& path)
{
    static const QRegularExpression prose(R"((?:^|/)[^./]*$|\.(?:md|markdown|mdx|txt|text|rst|adoc|x?html?|pdf|eml)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return path.contains(prose);
}

/// Lines that were wrapped, joined again.
struct WrappedText {
    QString text;
    std::vector<std::pair<qsizetype, const SourceLine*>> starts;
    bool isItem = false;

    void add(const SourceLine& line, const QString& words)
    {
        if (!text.isEmpty() && !(text.back().unicode() >= 0x3000 && words.front().unicode() >= 0x3000))
            text += u' ';
        starts.emplace_back(text.size(), &line);
        text += words;
    }
    const SourceLine& lineAt(qsizetype offset) const
    {
        return *std::prev(std::ranges::upper_bound(starts, offset, {}, [](auto& start) {
                    return start.first;
                }))->second;
    }
};

qsizetype cutBefore(const QString& text, qsizetype start, qsizetype end)
{
    if (end - start <= longestPassage)
        return end;
    const qsizetype space = QStringView(text).sliced(start, longestPassage).lastIndexOf(u' ');
    const qsizetype cut = start + (space > longestPassage / 2 ? space : longestPassage);
    return text[cut].isLowSurrogate() ? cut - 1 : cut;
}

/// Unicode's rules end a sentence after "Dr." and in "No. 4".
bool followsAbbreviation(const QString& text, qsizetype boundary)
{
    static const QRegularExpression beforeAnything(
        R"((?<![\p{L}.])(?:Dr|Mrs?|Ms|Mx|Messrs|Prof|Rev|Hon|Gen|Capt|Lt|Sgt|St|Mt|vs?|[Cc]f|viz|[Ee]\.g|[Ii]\.e|)"
        R"(incl|excl|(?:\p{Lu}\.)+\p{Lu})\.\s*$|(?:^|\b(?:Dr|Mrs?|Ms|Prof)\. |\b(?:by|from|per) )\p{Lu}\.\s*$)");
    static const QRegularExpression beforeNumber(
        R"(\b(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec|nos?|nr|arts?|secs?|ch|cl|para|figs?|eq|tab|vol|pp?|)"
        R"(ver|ref|tel|ext|approx|ca|est|min|max)\.\s*$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype reach = 24;
    const QString before = text.mid(std::max<qsizetype>(0, boundary - reach), std::min(boundary, reach));
    const bool numberFollows = text[boundary].isDigit() || text[boundary].category() == QChar::Symbol_Currency;
    return before.contains(beforeAnything) || (numberFollows && before.contains(beforeNumber));
}

qsizetype nextSentenceEnd(QTextBoundaryFinder& sentences, const QString& text)
{
    qsizetype end = sentences.toNextBoundary();
    while (end > 0 && end < text.size() && followsAbbreviation(text, end))
        end = sentences.toNextBoundary();
    return end;
}

class PassageSplitter {
public:
    void read(const SourceText& source, size_t index)
    {
        static const QRegularExpression heading(R"(^#{1,6} +(?=\S))");
        static const QRegularExpression marker(R"(^(?:(?:[-*+•]|\d{1,3}[.)]|\d+(?:\.\d+)+) +(?=\S)|(?=\|)))");
        static const QRegularExpression numberedTitle(R"(^\d{1,2}\. \p{Lu}[^.,:;!?]{0,50}$)");
        static const QRegularExpression word(R"([\p{L}\p{N}])");
        const std::vector<SourceLine> lines = linesOf(source);
        m_next = {.place = {source.id}, .source = index, .section = m_next.section};
        const SourceLine* before = nullptr;
        for (const SourceLine& line : lines) {
            if (!before || before->path != line.path || before->line + 1 != line.line) {
                startSection({});
                m_next.isCode = !isProsePath(line.path);
            }
            before = &line;
            const bool standsAlone =
                m_paragraph.text.isEmpty() && &line != &lines.back() && std::next(&line)->text.isEmpty();
            if (!line.text.contains(word)) {
                const bool endsHeader =
                    !m_paragraph.text.isEmpty() && line.text.contains(u'|') && line.text.contains(u'-');
                flush();
                if (endsHeader)
                    m_passages.back().leadsIn = true;
            } else if (m_next.isCode) {
                m_paragraph.add(line, line.text);
                flush();
            } else if (line.text.contains(heading) || (standsAlone && line.text.contains(numberedTitle))) {
                startSection(QString(line.text).remove(heading));
                m_paragraph.add(line, m_next.heading);
                flush(true);
            } else {
                if (line.text.contains(marker)) {
                    flush();
                    m_paragraph.isItem = true;
                }
                m_paragraph.add(line, QString(line.text).remove(marker).simplified());
            }
        }
        flush();
    }

    std::vector<Passage> take() { return std::move(m_passages); }

private:
    void startSection(const QString& heading)
    {
        flush();
        m_next.heading = heading;
        ++m_next.section;
    }

    void flush(bool isHeading = false)
    {
        const WrappedText paragraph = std::exchange(m_paragraph, {});
        const QString& text = paragraph.text;
        const bool isWhole = m_next.isCode || isHeading || text.startsWith(u'|');
        QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, isWhole ? QString() : text);
        for (qsizetype start = 0, sentenceEnd = 0; start < text.size();) {
            if (start >= sentenceEnd)
                sentenceEnd = isWhole ? text.size() : nextSentenceEnd(sentences, text);
            const qsizetype end = cutBefore(text, start, sentenceEnd < 0 ? text.size() : sentenceEnd);
            add(paragraph, start, end, isHeading);
            start = end;
        }
    }

    void add(const WrappedText& paragraph, qsizetype start, qsizetype end, bool isHeading)
    {
        const SourceLine& first = paragraph.lineAt(start);
        const SourceLine& last = paragraph.lineAt(end - 1);
        Passage& passage = m_passages.emplace_back(m_next);
        passage.text = paragraph.text.sliced(start, end - start).trimmed();
        passage.place = {m_next.place.source, first.path, first.line, last.line};
        passage.firstRow = first.row;
        passage.lastRow = last.row;
        passage.opensParagraph = start == 0;
        passage.isHeading = isHeading;
        passage.isItem = paragraph.isItem;
        passage.leadsIn = end == paragraph.text.size() && !isHeading && !passage.isCode &&
                          (passage.text.endsWith(u':') || passage.text.endsWith(u'：'));
        passage.stems = stemsIn(passage.text);
    }

    /// What the coming passages share.
    Passage m_next;
    WrappedText m_paragraph;
    std::vector<Passage> m_passages;
};

} // namespace

Stems stemsIn(const QString& text)
{
    static const QRegularExpression token(R"((\p{Han}+)|\p{Lu}?\p{Ll}+\d*|\p{Lu}+\d*(?!\p{Ll})|[^\P{Lo}\p{Han}]+)");
    static const QRegularExpression ending(
        R"((?<=\w{3})(?:(?<=([bdgmnpt]))\1)?(?:ing|ed)$|(?<=\w{3})(?:ies|es|e|y|(?<!s)s)$)");
    constexpr qsizetype longestStem = 6;
    Stems stems;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        QString word = match.captured().toLower();
        if (match.hasCaptured(1)) {
            for (qsizetype i = 0; i + 1 < word.size(); ++i)
                stems.insert(word.sliced(i, 2));
        } else if ((word.size() > 2 || word.back().isDigit()) && !isFunctionWord(word)) {
            stems.insert(word.remove(ending).left(longestStem));
        }
    }
    return stems;
}

std::vector<Passage> passagesOf(std::span<const SourceText> sources)
{
    PassageSplitter splitter;
    for (size_t i = 0; i < sources.size(); ++i)
        splitter.read(sources[i], i);
    return splitter.take();
}

} // namespace workset
