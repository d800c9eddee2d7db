#include "core/context/strategy.h"
#include "core/retrieval/tiers/tier_search.h"
#include "core/tools/access.h"
#include "core/tools/facilities.h"
#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"

namespace workset {
namespace {

struct TierRow {
    QString text;
    std::vector<FileSpan> shown;
};

TierRow abstractRow(const TierNode& node, qsizetype characters)
{
    const QString abstract = characters > 0 ? oneLine(node.summary->abstract, characters) : QString();
    return {node.shownName() + u'\t' + abstract,
            node.isFolder() ? std::vector<FileSpan>() : std::vector<FileSpan>{{node.path}}};
}

qsizetype charactersIn(const std::vector<TierRow>& rows)
{
    qsizetype characters = 0;
    for (const TierRow& row : rows)
        characters += row.text.size() + 1;
    return characters;
}

/// Folders first. The abstracts are shortened until all the names fit.
std::vector<TierRow> folderRows(const TierTree& tree, const TierNode& folder, qsizetype longest, qsizetype room)
{
    constexpr qsizetype shortestUseful = 24;
    std::vector<size_t> children = folder.children;
    std::ranges::stable_partition(children, [&](size_t child) { return tree.nodes()[child].isFolder(); });
    for (qsizetype characters = longest;; characters = characters < shortestUseful ? 0 : characters * 4 / 5) {
        std::vector<TierRow> rows;
        for (const size_t child : children)
            rows.push_back(abstractRow(tree.nodes()[child], characters));
        if (characters == 0 || charactersIn(rows) <= room)
            return rows;
    }
}

/// Where not all fits, the comments of inner definitions go first, then all comments, then the deepest definitions.
std::vector<TierRow> sectionRows(const TierNode& file, qsizetype room)
{
    struct Detail {
        int commentDepth;
        int depth;
    };
    std::vector<TierRow> rows;
    for (const Detail detail : {Detail{INT_MAX, INT_MAX}, {0, INT_MAX}, {-1, INT_MAX}, {-1, 2}, {-1, 1}, {-1, 0}}) {
        std::vector<TierRow> fewer;
        for (const TierSection& section : file.summary->sections) {
            if (section.depth > detail.depth)
                continue;
            const bool hasComment = !section.comment.isEmpty() && section.depth <= detail.commentDepth;
            fewer.push_back({QString("%1-%2\t").arg(section.firstLine).arg(section.lastLine) +
                                 QString(2 * section.depth, u' ') + section.head +
                                 (hasComment ? " — " + section.comment : QString()),
                             {{file.path, section.headLine, section.headLine, file.lines}}});
        }
        // One class or namespace that holds everything says too little alone.
        if (!rows.empty() && charactersIn(fewer) < room / 4 && fewer.size() < rows.size())
            break;
        rows = std::move(fewer);
        if (charactersIn(rows) <= room)
            break;
    }
    return rows;
}

Result<ToolOutput> tierOverview(const TierTree& tree, const TierNode& node, qint64 offset, const ToolContext& context)
{
    const TiersRule& rule = context.strategy->tiers;
    Page page(context.limits);
    page.add(node.summary->abstract.toUtf8(), abstractRow(node, 0).shown);
    qsizetype room =
        std::min<qsizetype>(rule.overviewCharacters, page.maxRows() * 4) - node.summary->abstract.size() - 1;
    const std::vector<TierRow> rows =
        node.isFolder() ? folderRows(tree, node, rule.abstractCharacters, room) : sectionRows(node, room);
    if (offset > std::max<qint64>(std::ssize(rows), 1))
        return Error{
            QString("The overview of %1 has only %2.").arg(node.shownName(), counted(std::ssize(rows), "row"))};
    qint64 next = offset - 1;
    for (; next < std::ssize(rows); ++next) {
        const TierRow& row = rows[size_t(next)];
        room -= row.text.size() + 1;
        if ((room < 0 && next >= offset) || !page.add(row.text.toUtf8(), row.shown))
            break;
    }
    QStringList notes;
    if (next < std::ssize(rows))
        notes +=
            QString("%1 left out. Continue with offset=%2.").arg(counted(std::ssize(rows) - next, "row")).arg(next + 1);
    if (const qint64 inner = std::ssize(node.summary->sections) - std::ssize(rows); inner > 0)
        notes += QString("%1 at deeper levels not shown.").arg(counted(inner, "part"));
    if (!node.isFolder() && rows.empty())
        notes += "It has no outline. Ask for level full.";
    const QString size = node.isFolder() ? counted(node.files, "file") : counted(node.lines, "line");
    return page.finish(QString("Overview of %1 (extracted), %2").arg(node.shownName(), size), notes.join(u' '),
                       QString("tiers %1 · overview").arg(node.shownName()));
}

ToolOutput tierAbstract(const TierNode& node, const ToolContext& context)
{
    Page page(context.limits);
    const TierRow row = abstractRow(node, page.paragraphCharacters());
    page.add(row.text.toUtf8(), row.shown);
    return page.finish(QString("Abstract of %1 (extracted)").arg(node.shownName()), {},
                       QString("tiers %1 · abstract").arg(node.shownName()));
}

ToolOutput tierMatches(const TierTree& tree, const TierNode& top, const Arguments& arguments,
                       const ToolContext& context)
{
    constexpr qsizetype mostFoldersNamed = 6;
    TiersRule rule = context.strategy->tiers;
    rule.results = int(std::min<qint64>(arguments.count("limit", rule.results), context.limits.listEntries));
    const QString query = oneLine(arguments.text("query"), 80);
    TierMatches matches = searchTiers(tree, top, arguments.text("query"), rule);
    Page page(context.limits);
    qint64 shown = 0;
    for (const TierNode* file : matches.files) {
        const TierRow row = abstractRow(*file, page.paragraphCharacters());
        if (page.add(row.text.toUtf8(), row.shown))
            ++shown;
        else
            std::ranges::find(matches.retrieval.candidates, FileSpan{file->path}, &RankedCandidate::place)->madeTheCut =
                false;
    }
    QStringList route;
    for (const TierNode* folder : matches.opened)
        route += folder->shownName();
    if (route.size() > mostFoldersNamed)
        route = route.first(mostFoldersNamed) << QString("%1 more").arg(route.size() - mostFoldersNamed);
    const QString taken = rule.showsPath && !route.isEmpty() ? " Path taken: " + route.join(" > ") : QString();
    const QString label = QString("tiers %1 · %2").arg(query, counted(shown, "file"));
    ToolOutput output =
        matches.files.empty()
            ? page.finish(QString("No matches for \"%1\".").arg(query),
                          "Only names, comments and headings are searched.", label)
            : page.finish(QString("Best matches for \"%1\" (lexical).").arg(query) + taken,
                          "These are abstracts. Ask for a path's overview before its full text.", label);
    output.retrieval = std::move(matches.retrieval);
    return output;
}

Result<ToolOutput> runTiers(const Arguments& arguments, const Scope& scope, const ToolContext& context)
{
    const QString level = arguments.text("level").trimmed().toLower();
    if (!QStringList{{}, "abstract", "overview", "full"}.contains(level))
        return Error{"level is abstract, overview or full."};
    const bool hasQuery = !arguments.text("query").trimmed().isEmpty();
    if (level == "full" && scope.isFile) {
        const Json range = Json::object(
            {{"path", scope.path}, {"offset", arguments.count("offset")}, {"limit", arguments.count("limit")}});
        return runTool("read", range.dump(), context);
    }
    if (level == "full" && !hasQuery)
        return Error{QString("Only a file has a full text. Ask for the overview of %1.").arg(scope.describe())};
    if (!context.facilities || !context.strategy || !context.access)
        return Error{"tiers runs only when the call is sent."};

    std::shared_ptr<TierTree>& tree = context.facilities->tiers;
    if (!tree)
        tree = std::make_shared<TierTree>();
    const auto progress = [&](qint64 done, qint64 total) {
        context.access->progress(Tr::tr("Extracting abstracts"), done, total);
    };
    if (const Result<> updated = tree->update(context.workspace, context.strategy->tiers, {context.stop, progress});
        !updated)
        return updated.error();
    const TierNode& node = *tree->find(scope.isFile || scope.path.isEmpty() ? scope.path : scope.path + u'/');
    if (hasQuery && node.isFolder())
        return tierMatches(*tree, node, arguments, context);
    if (level == "abstract")
        return tierAbstract(node, context);
    return tierOverview(*tree, node, arguments.count("offset", 1), context);
}

} // namespace

ToolSpec tiersTool(const ToolLimits&)
{
    return {
        "Find files by a query, or see a file or folder at a level of detail. Go from abstracts to an overview, and "
        "to the full text last.",
        {{"query", ArgumentType::Text, "Words to look for in names, comments and headings"},
         {"path", ArgumentType::Text, "Default: the top folder"},
         {"level", ArgumentType::Text, "abstract, overview (default) or full"},
         {"offset", ArgumentType::Count, "First line or row, from 1"},
         {"limit", ArgumentType::Count, "Matches, or lines of full text"}},
        scoped<runTiers>};
}

} // namespace workset
