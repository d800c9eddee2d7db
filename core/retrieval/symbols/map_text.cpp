#include "core/retrieval/symbols/map_text.h"

#include "core/workspace/folders.h"

namespace workset {
namespace {

/// By line number.
using ShownLines = std::map<int, QByteArrayView>;

QByteArray cutMapLine(QByteArrayView line)
{
    constexpr qsizetype mostCharacters = 100;
    if (line.size() <= mostCharacters)
        return line.toByteArray();
    const QList<uint> characters = QString::fromUtf8(line).toUcs4().mid(0, mostCharacters);
    return QString::fromUcs4(reinterpret_cast<const char32_t*>(characters.data()), characters.size()).toUtf8();
}

void appendSnippet(MapText& map, const ScannedFile& file, const ShownLines& lines, bool withLineNumbers)
{
    const QString& path = file.entry.path;
    map.text += '\n' + shownPath(path).toUtf8();
    if (lines.empty()) {
        map.text += '\n';
        map.spans.push_back({path});
        return;
    }
    map.text += ":\n";
    int previous = 0;
    for (const auto& [number, line] : lines) {
        if (number > previous + 1)
            map.text += "⋮\n";
        if (number > previous + 1 || previous == 0)
            map.spans.push_back({path, number, number, file.lines});
        map.spans.back().lastLine = previous = number;
        map.text += (withLineNumbers ? QByteArray::number(number) : QByteArray()) + "│" + cutMapLine(line) + '\n';
    }
    if (previous < file.lines)
        map.text += "⋮\n";
}

} // namespace

MapText mapTextOf(std::span<const MapEntry> entries, bool withLineNumbers)
{
    // The files lie in one array, in path order.
    std::map<const ScannedFile*, ShownLines> files;
    for (const MapEntry& entry : entries) {
        ShownLines& lines = files[entry.file];
        for (const SourceDefinition* shown = entry.definition; shown;
             shown = shown->parent < 0 ? nullptr : &entry.file->tags->definitions[size_t(shown->parent)]) {
            for (qsizetype i = 0; i < shown->head.size(); ++i)
                lines[shown->headLine + int(i)] = shown->head[i];
        }
    }
    MapText map{"<repo_map>\nThe most relevant definitions in the workspace, without their bodies. Read a file before "
                "you rely on it.\n"};
    for (const auto& [file, lines] : files)
        appendSnippet(map, *file, lines, withLineNumbers);
    map.text += "</repo_map>\n";
    return map;
}

} // namespace workset
