#include "core/tools/catalogue/load_tool.h"

#include "core/tools/page.h"

#include <QDir>

namespace workset {
namespace {

std::vector<ToolParameter> loadParameters()
{
    return {{"name"},
            {"query", ArgumentType::Text, "Keywords, to search instead"},
            {"file", ArgumentType::Text, "One of the named skill's files"},
            {"offset", ArgumentType::Count}};
}

/// `whole` is where the text lies in the workspace, if it does.
ToolOutput pageOfText(const QByteArray& text, const FileSpan& whole, qint64 offset, int resultBytes)
{
    Page page({.lineCharacters = resultBytes, .resultBytes = resultBytes});
    const QList<QByteArrayView> lines = splitLines(text);
    qint64 next = offset;
    for (; next <= lines.size(); ++next) {
        const int line = whole.firstLine + int(next) - 1;
        const std::vector<FileSpan> shown(whole.path.isEmpty() ? 0 : 1, {whole.path, line, line, whole.totalLines});
        if (!page.add(lines[next - 1].toByteArray(), shown) &&
            (next > offset || !page.add(page.cutToFit(lines[next - 1]), shown)))
            break;
    }
    const QString note = offset > std::max<qint64>(1, lines.size())
                             ? QString("It has only %1.").arg(counted(lines.size(), "line"))
                             : linesLeftOut(next, lines.size());
    return page.finish({}, note, {});
}

Result<ToolOutput> bundledFile(const CatalogueEntry& skill, const Arguments& arguments, const ToolContext& context)
{
    const QString file = QDir::cleanPath(arguments.text("file"));
    if (!skill.bundled.contains(file)) {
        return Error{QString("%1 has no file \"%2\". It has: %3.")
                         .arg(skill.name, oneLine(file, 120),
                              skill.bundled.isEmpty() ? QString("none") : skill.bundled.join(", "))};
    }
    const QString path = skill.folder + file;
    const Result<QByteArray> text = skill.outside ? skill.outside->text(path) : context.workspace.text(path);
    if (!text)
        return Error{QString("%1 cannot be read: %2").arg(file, text.error().message)};
    const FileSpan whole{skill.outside ? QString() : path, 1, countLines(*text), countLines(*text)};
    ToolOutput output = pageOfText(*text, whole, arguments.count("offset", 1), context.limits.resultBytes);
    output.label = skill.label() + " · " + file;
    return output;
}

bool isHeld(const CatalogueEntry& entry, const CatalogueUse& use)
{
    const bool isOffered = entry.kind == CatalogueKind::Tool && use.view.standingOf(entry) == EntryStanding::Loaded;
    return isOffered ||
           std::ranges::any_of(use.held, [text = entry.text()](const QByteArray& held) { return held.contains(text); });
}

/// Tools come with their definitions, which saves a call. The other kinds are too large for that.
ToolOutput searchCatalogue(const QString& query, const CatalogueUse& use, const ToolLimits& limits)
{
    Retrieval retrieval = use.view.search(query, use.view.rule().results);
    Page page(limits);
    QStringList admitted;
    qint64 shown = 0;
    for (RankedCandidate& candidate : retrieval.candidates) {
        if (!candidate.madeTheCut)
            break;
        const CatalogueEntry& entry = *use.view.find(candidate.name);
        const bool isNew = !isHeld(entry, use);
        if (entry.kind == CatalogueKind::Tool && isNew && page.add(entry.text())) {
            admitted += entry.name;
        } else {
            const QString about =
                isNew ? oneLine(entry.description, use.view.rule().descriptionCharacters) : QString("already loaded");
            candidate.madeTheCut = page.add(QString(entry.label() + ": " + about).toUtf8());
        }
        shown += candidate.madeTheCut;
    }
    const QString tally = QString("%1 of %2").arg(shown).arg(retrieval.considered);
    ToolOutput output =
        page.finish({},
                    retrieval.candidates.empty() ? QString("No name or description has those words.")
                                                 : tally + " entries. Load a skill or a policy by its name.",
                    "load " + oneLine(query, 60) + " · " + tally);
    output.retrieval = std::move(retrieval);
    output.admitted = admitted;
    return output;
}

} // namespace

ToolDefinition loadDefinition()
{
    return {"load", "Get a skill, a policy or a tool's definition from the catalogue by its name, or search for one.",
            schemaOf(loadParameters()).dump()};
}

Result<ToolOutput> runLoad(const QByteArray& json, const CatalogueUse& use, const ToolContext& context)
{
    const Result<Arguments> arguments = Arguments::parse(json, loadParameters());
    if (!arguments)
        return arguments.error();
    if (arguments->text("name").isEmpty()) {
        if (arguments->text("query").trimmed().isEmpty())
            return Error{"Give a \"name\" to load, or a \"query\" to search."};
        return searchCatalogue(arguments->text("query"), use, context.limits);
    }
    const QString name = arguments->text("name").trimmed();
    // What only the user can call for, the model may read on in once they have.
    const CatalogueEntry* given = use.admitted.contains(name) ? use.view.find(name) : nullptr;
    const Result<const CatalogueEntry*> found = given ? given : entryForModel(use.view, name);
    if (!found)
        return found.error();
    const CatalogueEntry& entry = **found;
    if (!arguments->text("file").isEmpty())
        return bundledFile(entry, *arguments, context);
    if (isHeld(entry, use))
        return ToolOutput{.text = name.toUtf8() + " is already loaded above.",
                          .label = entry.label() + " · already loaded"};
    return entryPage(entry, context.limits.resultBytes, arguments->count("offset", 1));
}

Result<const CatalogueEntry*> entryForModel(const CatalogueView& view, const QString& name)
{
    const CatalogueEntry* entry = view.find(name);
    if (entry && view.standingOf(*entry) == EntryStanding::ByUser)
        return Error{QString("Only the user can call for %1.").arg(name)};
    if (entry)
        return entry;
    QStringList nearest;
    for (const RankedCandidate& candidate : view.search(name, 3).candidates) {
        if (candidate.madeTheCut)
            nearest += candidate.name;
    }
    return Error{QString("The catalogue has nothing named \"%1\".").arg(oneLine(name, 80)) +
                 (nearest.isEmpty() ? QString() : " The nearest: " + nearest.join(", ") + u'.')};
}

ToolOutput entryPage(const CatalogueEntry& entry, int resultBytes, qint64 offset)
{
    ToolOutput output{.text = entry.text(), .files = entry.shown()};
    if (offset > 1 || output.text.size() > resultBytes) {
        const bool isProse = entry.kind == CatalogueKind::Skill || entry.kind == CatalogueKind::Policy;
        output = pageOfText(isProse ? entry.body : entry.description.toUtf8() + "\nArguments: " + entry.body,
                            isProse ? entry.span : FileSpan(), offset, resultBytes);
        output.text = entry.tagged(output.text);
    }
    output.label = entry.label();
    output.admitted = QStringList(entry.name);
    return output;
}

} // namespace workset
