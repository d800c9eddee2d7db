#include "core/tools/material_search.h"
#include "core/tools/page.h"
#include "core/tools/spec.h"
#include "core/workspace/folders.h"

namespace workset {
namespace {

/// Accepts "s-1" and "1" for "S-01".
Result<QString> materialId(const QString& given, const std::map<QString, MaterialView>& materials)
{
    static const QRegularExpression padding(R"(^\s*[Ss]?-?0*|\s+$)");
    QStringList known;
    for (const auto& [id, material] : materials) {
        if (QString(id).remove(padding) == QString(given).remove(padding))
            return id;
        known += id;
    }
    if (known.isEmpty())
        return Error{"Nothing has been offloaded, so there is nothing to restore."};
    const QString range = known.size() > 8 ? known.first() + " to " + known.last() : known.join(", ");
    return Error{QString("There is no material %1. The ids are %2.").arg(oneLine(given, 40), range)};
}

Result<ToolOutput> runRestore(const Arguments& arguments, const ToolContext& context)
{
    const QString given = arguments.text("id");
    const bool searches = !arguments.text("pattern").isEmpty();
    if (given.isEmpty() && !searches)
        return Error{"Give \"id\" to read a material back, or \"pattern\" to search them all."};
    if ((given.isEmpty() || given == "all" || given == "*") && searches && !context.materials.empty())
        return searchMaterials({}, arguments, context);
    const Result<QString> id = materialId(given, context.materials);
    if (!id)
        return id.error();
    const MaterialView& material = context.materials.at(*id);
    if (material.content.type() != ContentType::Text)
        return Error{*id + " is not text."};
    if (searches)
        return searchMaterials(*id, arguments, context);
    const QByteArray& text = material.content.bytes();
    const QList<QByteArrayView> rows = splitLines(text);
    const qint64 first = arguments.count("offset", 1);
    const qint64 last = std::min<qint64>(first - 1 + arguments.count("limit", rows.size()), rows.size());
    if (first == 1 && last == rows.size() && text.size() <= context.limits.resultBytes)
        return ToolOutput{.text = text, .files = material.files, .label = "restore " + *id, .restored = *id};
    if (first > rows.size())
        return Error{QString("%1 has only %2.").arg(*id, counted(rows.size(), "line"))};

    const std::vector<std::vector<FileSpan>> shown = spansByRow(rows, material.files);
    Page page(context.limits);
    qint64 next = first;
    while (next <= last && page.add(rows[next - 1].toByteArray(), shown[size_t(next - 1)]))
        ++next;
    if (next == first && page.add(page.cutToFit(rows[first - 1]), shown[size_t(first - 1)]))
        ++next;
    const QString range = lineRange(first, next - 1, rows.size());
    QString heading = *id + u' ' + range;
    // A part does not say what it is part of.
    if (const QString kind = uncheckedKindOf(material); !kind.isEmpty())
        heading += ", which holds " + kind;
    else if (const QString path = fileShownBy(material); !path.isEmpty())
        heading += ", from " + shownPath(path);
    ToolOutput output =
        page.finish(heading, linesLeftOut(next, rows.size()), QString("restore %1 · %2").arg(*id, range));
    output.restored = *id;
    return output;
}

} // namespace

ToolSpec restoreTool(const ToolLimits&)
{
    return {"Read back an offloaded result, whole or in part, or search them.",
            {{"id", ArgumentType::Text, "From its pointer, such as S-01"},
             {"pattern", ArgumentType::Text, "Regex to find in it, or with no id in all"},
             {"offset", ArgumentType::Count, "First line of the result, from 1"},
             {"limit", ArgumentType::Count, "Lines, default all"}},
            runRestore};
}

} // namespace workset
