#include "core/models/explorer/supplied.h"

namespace workset::explorer {
namespace {

void addListing(const SuppliedBlock& block, Evidence& evidence)
{
    static const QRegularExpression whole(R"re(entries="(\d+)" of="\1")re");
    const bool isTree = block.attributes.contains("style=\"tree\"");
    QStringList folders;
    qint64 files = 0;
    for (const QString& row : block.text.split(u'\n', Qt::SkipEmptyParts)) {
        const QString name = row.trimmed();
        if (name.isEmpty() || name == "..." || (row.startsWith(u'[') && row.endsWith(".]")))
            continue;
        folders = folders.mid(0, isTree ? row.indexOf(name) / 2 : 0);
        if (name.endsWith(u'/')) {
            folders += name;
        } else {
            evidence.files.try_emplace(folders.join(QString()) + name);
            ++files;
        }
    }
    evidence.knowsEveryName = block.attributes.contains(whole);
    if (evidence.knowsEveryName)
        evidence.workspaceFiles = files;
}

void addRepoMap(const QString& text, Evidence& evidence)
{
    static const QRegularExpression shown(R"(\A\s*(\d*)│(.*))");
    // A blank line comes before each file, so the first paragraph is the map's introduction.
    for (const QString& paragraph : text.split("\n\n").mid(1)) {
        QStringList rows = paragraph.split(u'\n', Qt::SkipEmptyParts);
        if (rows.isEmpty())
            continue;
        const QString name = rows.takeFirst();
        FileEvidence& file = evidence.files[rows.isEmpty() ? name : name.chopped(1)];
        for (const QString& row : rows) {
            if (const QRegularExpressionMatch match = shown.match(row); match.hasMatch())
                file.sketch += match.captured(2);
        }
    }
}

void addOpenTabs(const QString& text, Evidence& evidence)
{
    static const QRegularExpression tabs("(?m)^Open tabs: (?!none$)(.+)");
    evidence.openTabs = tabs.match(text).captured(1).split(", ", Qt::SkipEmptyParts);
}

} // namespace

void addSupplied(const SuppliedBlock& block, Evidence& evidence)
{
    if (block.tag == "listing")
        addListing(block, evidence);
    else if (block.tag == "repo_map")
        addRepoMap(block.text, evidence);
    else if (block.tag == "overview")
        addTiersResult(block.text, evidence);
    else if (block.tag == "environment")
        addOpenTabs(block.text, evidence);
}

void addTiersResult(const QString& result, Evidence& evidence)
{
    static const QRegularExpression ofFile(R"(\AOverview of (.*[^/]) \([^()\n]*\), ([\d,]+) lines?\n(.*))");
    static const QRegularExpression definition(R"(\A(\d+)-(\d+)\t(.*?)(?: — (.*))?\z)");
    const QRegularExpressionMatch overview = ofFile.match(result);
    FileEvidence* const outlined = overview.hasMatch() ? &evidence.files[overview.captured(1)] : nullptr;
    if (outlined) {
        outlined->length = overview.captured(2).remove(u',').toLongLong();
        outlined->sketch += overview.captured(3);
    }
    int rank = 0;
    for (const QString& row : result.split(u'\n').mid(1)) {
        const QString path = row.section(u'\t', 0, 0);
        if (const QRegularExpressionMatch part = definition.match(row); outlined && part.hasMatch()) {
            outlined->definitions[part.captured(1).toInt()] = part.captured(2).toInt();
            outlined->lines.try_emplace(part.captured(1).toInt(), part.captured(3));
            outlined->sketch += part.captured(4);
        } else if (!outlined && path != row && !path.endsWith(u'/')) {
            evidence.files[path].sketch += row.section(u'\t', 1);
            if (result.startsWith("Best matches"))
                evidence.files[path].noteRetrieved(++rank);
        }
    }
}

} // namespace workset::explorer
