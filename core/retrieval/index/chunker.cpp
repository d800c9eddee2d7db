#include "core/retrieval/index/chunker.h"

#include "core/base/text.h"
#include "core/retrieval/index/headings.h"
#include "core/trace/content.h"
#include "core/workspace/formats.h"

#include <algorithm>

namespace workset {
namespace {

// What it costs to cut before a line. Depth or indentation is added to all but the first and the last.
constexpr int atSection = 0;
constexpr int atDefinition = 1;
constexpr int afterBlankLine = 100;
constexpr int insideParagraph = 200;
constexpr int beforeClosingLine = 300;
constexpr int deepestLevel = 99;

/// Less says too little to be found by.
constexpr qsizetype leastChunkBytes = 200;

bool leadsIntoDefinition(QByteArrayView line)
{
    line = line.trimmed();
    return !line.isEmpty() && (QByteArrayView("/*#@").contains(line.front()) || line.startsWith("template"));
}

class FileCutter {
public:
    FileCutter(const QString& path, const QByteArray& text)
        : m_lines(splitLines(text)), m_isDocument(isProseName(path) && !path.endsWith("CMakeLists.txt")),
          m_outline(m_isDocument ? outlineOfDocument(m_lines) : outlineOfSource(path, text))
    {
        priceByLayout();
        priceByOutline();
        qualifyNames();
    }

    std::vector<ChunkRange> chunks() const
    {
        std::vector<ChunkRange> chunks;
        std::vector<std::pair<int, int>> pending{{0, int(m_lines.size())}};
        while (!pending.empty()) {
            auto [begin, end] = pending.back();
            pending.pop_back();
            while (begin < end && isBlank(begin))
                ++begin;
            while (begin < end && isBlank(end - 1))
                --end;
            if (const int cut = bestCut(begin, end); cut > 0)
                pending.insert(pending.end(), {{cut, end}, {begin, cut}});
            else if (begin < end)
                chunks.push_back({begin + 1, end, nameOf(begin + 1, end)});
        }
        return chunks;
    }

private:
    struct Price {
        int cost = beforeClosingLine;
        /// Among equal cuts the line's own text decides, and not its position, which any edit above would change.
        quint64 lot = 0;
    };

    bool isBlank(int line) const { return m_lines[line].trimmed().isEmpty(); }
    qsizetype bytesIn(int begin, int end) const { return m_lines[end - 1].end() - m_lines[begin].begin(); }

    void priceByLayout()
    {
        for (int i = 0; i < m_lines.size(); ++i) {
            const QByteArrayView bare = m_lines[i].trimmed();
            Price& price = m_prices.emplace_back(Price{.lot = digestOf(bare).low});
            if (!bare.isEmpty() && !QByteArrayView("{})]").contains(bare.front())) {
                price.cost = (i > 0 && isBlank(i - 1) ? afterBlankLine : insideParagraph) +
                             int(std::min<qsizetype>(bare.begin() - m_lines[i].begin(), deepestLevel));
            }
        }
    }

    void priceByOutline()
    {
        const auto lower = [&](int line, int cost) {
            if (line >= 0 && line < m_lines.size())
                m_prices[size_t(line)].cost = std::min(m_prices[size_t(line)].cost, cost);
        };
        const OutlineItem* previous = nullptr;
        for (const OutlineItem& item : m_outline) {
            int start = std::min(item.firstLine, int(m_lines.size())) - 1;
            if (m_isDocument) {
                // A heading with no text of its own stays with the next.
                const bool followsBareHeading = previous && previous->depth < item.depth && holdsOnlyHeading(*previous);
                lower(start, followsBareHeading ? afterBlankLine : atSection);
                previous = &item;
                continue;
            }
            while (start > 0 && leadsIntoDefinition(m_lines[start - 1]))
                --start;
            const int cost = atDefinition + std::min(item.depth, deepestLevel - 1);
            lower(start, cost);
            lower(item.lastLine, cost + 1);
        }
    }

    bool holdsOnlyHeading(const OutlineItem& section) const
    {
        const auto hasWords = [](QByteArrayView line) {
            return std::ranges::any_of(line, [](uchar c) { return c >= 0x80 || QChar::isLetterOrNumber(c); });
        };
        return std::count_if(m_lines.begin() + section.firstLine - 1, m_lines.begin() + section.lastLine, hasWords) < 2;
    }

    void qualifyNames()
    {
        constexpr qsizetype mostNames = 3;
        QStringList enclosing;
        m_innermost.resize(size_t(m_lines.size()) + 1);
        for (OutlineItem& item : m_outline) {
            enclosing = enclosing.mid(0, item.depth) << item.name;
            item.name = enclosing.last(std::min(enclosing.size(), mostNames))
                            .join(m_isDocument ? QString(" > ") : QString("."));
            for (int line = item.firstLine; line <= std::min(item.lastLine, int(m_lines.size())); ++line)
                m_innermost[size_t(line)] = &item;
        }
    }

    /// The line that starts the second part, or 0 to leave the lines together.
    int bestCut(int begin, int end) const
    {
        std::tuple<bool, int, quint64, int> best;
        int cut = 0;
        for (int line = begin + 1; line < end; ++line) {
            const Price& price = m_prices[size_t(line)];
            const bool leavesScrap =
                price.cost != atSection && std::min(bytesIn(begin, line), bytesIn(line, end)) < leastChunkBytes;
            const std::tuple order(leavesScrap, price.cost, price.lot, std::abs(2 * line - begin - end));
            if (cut == 0 || order < best) {
                best = order;
                cut = line;
            }
        }
        if (cut == 0)
            return 0;
        const bool isTooLong = end - begin > mostChunkLines || bytesIn(begin, end) > mostChunkBytes;
        return isTooLong || (!std::get<bool>(best) && m_prices[size_t(cut)].cost <= atDefinition) ? cut : 0;
    }

    /// What the middle of the chunk lies in, or else the first thing that it defines.
    QString nameOf(int firstLine, int lastLine) const
    {
        const auto first = std::ranges::lower_bound(m_outline, firstLine, {}, &OutlineItem::firstLine);
        const OutlineItem* around = m_innermost[size_t(m_isDocument ? lastLine : (firstLine + lastLine) / 2)];
        const bool definesOne = first != m_outline.end() && first->firstLine <= lastLine;
        if (definesOne && (!around || (!m_isDocument && around->firstLine < firstLine && around->lastLine > lastLine)))
            return first->name;
        return around ? around->name : QString();
    }

    QList<QByteArrayView> m_lines;
    bool m_isDocument;
    std::vector<OutlineItem> m_outline;
    std::vector<Price> m_prices;
    /// By line, from 1.
    std::vector<const OutlineItem*> m_innermost;
};

} // namespace

std::vector<ChunkRange> chunkRangesOf(const QString& path, const QByteArray& text)
{
    return FileCutter(path, text).chunks();
}

QByteArray chunkText(const QList<QByteArrayView>& lines, const ChunkRange& range)
{
    constexpr qsizetype longestLine = 4000;
    QByteArray text;
    for (const QByteArrayView line : lines.mid(range.firstLine - 1, range.lastLine - range.firstLine + 1)) {
        const QByteArrayView start = utf8Prefix(line, longestLine);
        text += start;
        if (start.size() < line.size())
            text += "[…" + QByteArray::number(line.size() - start.size()) + " bytes]";
        text += '\n';
    }
    return text;
}

} // namespace workset
