#include "core/retrieval/index/headings.h"

#include "core/base/text.h"

#include <algorithm>

namespace workset {
namespace {

qsizetype leadingRun(QByteArrayView line)
{
    return std::ranges::find_if(line, [&](char c) { return c != line.front(); }) - line.begin();
}

bool isHeadingRule(QByteArrayView line)
{
    line = line.trimmed();
    return line.size() >= 3 && QByteArrayView("=-~^*#\"+").contains(line.front()) && leadingRun(line) == line.size();
}

} // namespace

std::vector<OutlineItem> outlineOfDocument(const QList<QByteArrayView>& lines)
{
    constexpr qsizetype longestName = 80;
    std::vector<OutlineItem> sections;
    std::vector<qsizetype> openLevels;
    const auto open = [&](qsizetype line, qsizetype level, QByteArrayView title) {
        std::erase_if(openLevels, [&](qsizetype other) { return other >= level; });
        if (!sections.empty())
            sections.back().lastLine = int(line);
        sections.push_back({.name = oneLine(title, longestName),
                            .firstLine = int(line) + 1,
                            .lastLine = int(lines.size()),
                            .depth = int(openLevels.size())});
        openLevels.push_back(level);
    };
    const auto isBlank = [&](qsizetype i) { return i < 0 || lines[i].trimmed().isEmpty(); };

    // An underline's level is the order in which its style first appears.
    QByteArrayList styles;
    QByteArrayView fence;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QByteArrayView line = lines[i];
        const QByteArrayView bare = line.trimmed();
        const qsizetype run = leadingRun(line);
        const bool hasOverline = i > 0 && i + 1 < lines.size() && lines[i - 1] == lines[i + 1] && isBlank(i - 2);
        if (!fence.isEmpty()) {
            if (bare.startsWith(fence))
                fence = {};
        } else if (bare.startsWith("```") && !bare.sliced(leadingRun(bare)).contains('`')) {
            fence = bare.first(leadingRun(bare));
        } else if ((line.startsWith('#') || line.startsWith('=')) && run <= 6 && line.sliced(run).startsWith(' ')) {
            open(i, run, line.sliced(run));
        } else if (i + 1 < lines.size() && isHeadingRule(lines[i + 1]) && !bare.isEmpty() && !isHeadingRule(line) &&
                   (hasOverline || (isBlank(i - 1) && !line.startsWith(' ')))) {
            const QByteArray style(hasOverline ? 2 : 1, lines[i + 1].trimmed().front());
            if (!styles.contains(style))
                styles += style;
            open(hasOverline ? i - 1 : i, styles.indexOf(style) + 1, line);
            ++i;
        }
    }
    return sections;
}

} // namespace workset
