#include "core/lab/haystack.h"

#include "core/context/block_text.h"
#include "core/lab/dice.h"

#include <bit>
#include <ranges>

namespace workset {

Haystack::Haystack(const Workspace& workspace, Tokens size, const Meter& meter, quint64 seed)
{
    // A minified file has no line breaks to hide a line at.
    constexpr qsizetype longestLine = 1000;
    constexpr qint64 largestFile = 1'000'000;
    std::vector<FileEntry> files = workspace.files();
    Dice(seed).shuffle(files);
    for (const FileEntry& file : files) {
        const bool isPlain = workspace.format(*workspace.find(file.path)) == FileFormat::Text &&
                             !file.path.startsWith(u'.') && !file.path.contains("/.");
        const Result<QByteArray> text = isPlain ? workspace.text(file.path, largestFile) : Error();
        const QList<QByteArrayView> lines = text ? splitLines(*text) : QList<QByteArrayView>();
        if (lines.isEmpty() || std::ranges::max(lines, {}, &QByteArrayView::size).size() > longestLine)
            continue;
        const auto upTo = [&](qsizetype count) {
            return QByteArrayView(lines.first().begin(), lines[count - 1].end()).toByteArray() + '\n';
        };
        const auto tokensOf = [&](qsizetype count) {
            return meter.of(fileBlock(BlockKind::Preload, file.path, upTo(count)));
        };
        qsizetype fitting = lines.size();
        if (m_tokens + tokensOf(fitting) > size) {
            m_isShort = false;
            fitting = 0;
            for (qsizetype step = qsizetype(std::bit_floor(size_t(lines.size()))); step > 0; step /= 2) {
                if (fitting + step < lines.size() && m_tokens + tokensOf(fitting + step) <= size)
                    fitting += step;
            }
        }
        if (fitting > 0) {
            m_files[file.path] = upTo(fitting);
            m_tokens += tokensOf(fitting);
        }
        if (!m_isShort)
            break;
    }
}

std::map<QString, QByteArray> Haystack::with(const QByteArray& line, int percent) const
{
    std::map<QString, QByteArray> files = m_files;
    qsizetype bytes = 0;
    for (const QByteArray& text : files | std::views::values)
        bytes += text.size();
    qsizetype ahead = bytes * percent / 100;
    for (QByteArray& text : files | std::views::values) {
        if (ahead > text.size()) {
            ahead -= text.size();
            continue;
        }
        const qsizetype before = ahead == 0 ? 0 : text.lastIndexOf('\n', ahead - 1) + 1;
        const qsizetype after = before == ahead ? ahead : text.indexOf('\n', ahead) + 1;
        text.insert(ahead - before <= after - ahead ? before : after, line + '\n');
        break;
    }
    return files;
}

} // namespace workset
