#include "core/models/explorer/imports.h"

#include "core/models/explorer/paths.h"
#include "core/workspace/folders.h"

#include <QDir>

namespace workset::explorer {
namespace {

QString extensionOf(const QString& path)
{
    return nameOf(path).contains(u'.') ? path.sliced(path.lastIndexOf(u'.')) : QString();
}

bool hasTail(const QString& path, const QString& tail)
{
    return path == tail || path.endsWith(u'/' + tail);
}

/// The known source file with that path or module path, or with more folders in front.
QString knownFile(const QString& name, const Evidence& evidence)
{
    for (const auto& [path, file] : evidence.files) {
        if (path.contains(name) && (hasTail(path, name) || hasTail(modulePath(path), name)) && roleWeight(path) == 1)
            return path;
    }
    return {};
}

} // namespace

QString moduleImportedBy(const QString& line)
{
    static const QRegularExpression quoted(R"re((?:\bfrom|^import|\brequire\(|^#\s*include)\s*['"]([^'"]+)['"])re");
    static const QRegularExpression dotted(
        R"(^\s*(?:from (\.*)([\w.]+) import |import (?:static )?([\w.]+);?$|(?:pub\S* )?use (?:crate::)?((?:[a-z_\d]+(?:::)?)+)))");
    if (const QRegularExpressionMatch match = quoted.match(line); match.hasMatch())
        return line.startsWith(u'#') && !match.captured(1).contains(u'/') ? "./" + match.captured(1)
                                                                          : match.captured(1);
    const QRegularExpressionMatch match = dotted.match(line);
    const qsizetype dots = match.capturedLength(1);
    const QString names = match.captured(2) + match.captured(3) + match.captured(4).replace("::", ".");
    return (dots > 0 ? "./" + QString("../").repeated(dots - 1) : QString()) +
           names.split(u'.', Qt::SkipEmptyParts).join(u'/');
}

QString fileOfModule(const QString& module, const QString& importer, const Evidence& evidence)
{
    if (!module.startsWith(u'.'))
        return fileOfMention(module, evidence, extensionOf(module).isEmpty() ? extensionOf(importer) : QString());
    const QString path = QDir::cleanPath(joinPath(folderOf(importer), module));
    if (path.startsWith(".."))
        return {};
    // TypeScript imports "a.js" for "a.ts".
    const bool hasEnding = roleWeight(nameOf(path)) == 1;
    const QString stem = hasEnding && importer.contains(".ts") ? modulePath(path) : path;
    if (const QString known = knownFile(stem, evidence); !known.isEmpty())
        return known;
    return hasEnding && stem == path ? path : stem + extensionOf(importer);
}

QString fileOfMention(const QString& mention, const Evidence& evidence, const QString& ending)
{
    const QString name = nameOf(mention);
    if (const QString known = mention.contains(u'/') || name.contains(u'.') ? knownFile(mention, evidence) : QString();
        !known.isEmpty())
        return known;
    // A file that is not known may lie in a folder that is.
    for (QString folder = folderOf(mention); !folder.isEmpty(); folder = folder.section(u'/', 1)) {
        for (const auto& [path, file] : evidence.files) {
            if (path.endsWith(ending) && hasTail(folderOf(path), folder) && roleWeight(path) == 1)
                return joinPath(folderOf(path), name.contains(u'.') ? name : name + extensionOf(path));
        }
    }
    return {};
}

} // namespace workset::explorer
