#include "app/commands.h"
#include "core/base/tr.h"
#include "core/retrieval/symbols/repo_mapper.h"
#include "core/tokens/tokenizer.h"

namespace workset {
namespace {

/// In the order of their best entries.
QStringList mappedPaths(const WorkspaceMap& map)
{
    QStringList paths;
    for (const RankedCandidate& candidate : map.retrieval.candidates) {
        if (candidate.madeTheCut)
            paths += candidate.place.path;
    }
    paths.removeDuplicates();
    return paths;
}

Json mapJson(const WorkspaceMap& map, const MapRequest& request, const SourceScan& scan)
{
    Json files = Json::array();
    for (const QString& path : mappedPaths(map))
        files.append(path);
    Json ranking = Json::array();
    for (const RankedCandidate& candidate : map.retrieval.candidates) {
        Json entry = Json::object({{"path", candidate.place.path}});
        if (!candidate.name.isEmpty()) {
            entry.set("name", candidate.name);
            entry.set("first_line", candidate.place.firstLine);
            entry.set("last_line", candidate.place.lastLine);
        }
        entry.set("rank", candidate.score);
        entry.set("in_map", candidate.madeTheCut);
        ranking.append(entry);
    }
    return Json::object({{"budget", request.budget},
                         {"tokens", countTokens(map.content, request.vocabulary)},
                         {"encoding", keyOf(request.vocabulary)},
                         {"basis", "counted"},
                         {"workspace_files", qint64(scan.files().size())},
                         {"parsed_files", scan.parsedCount()},
                         {"considered", map.retrieval.considered},
                         {"lacks", map.retrieval.caveat},
                         {"files", files},
                         {"ranking", ranking},
                         {"map", QString::fromUtf8(map.content.bytes())}});
}

} // namespace

Exit mapCommand(const QStringList& arguments)
{
    CommandLine line("map [options] WORKSPACE",
                     Tr::tr("Prints the definitions that rank highest in a folder or a demo, within a budget."));
    line.add("tokens", "N", Tr::tr("The budget, in o200k_base tokens. Default: 8192."));
    line.add("tolerance", "PERCENT",
             Tr::tr("How far from the budget the map may end, above or below. Default: 0, "
                    "which gives the largest that fits. Aider's is 15."));
    line.add("task", "TEXT", Tr::tr("Lean towards the names and files that this mentions."));
    line.add("file", "PATH",
             Tr::tr("A file that is in the window: lean towards what it uses, and leave it out. "
                    "May be repeated."));
    line.add("line-numbers", {}, Tr::tr("Number the lines."));
    line.add("json", {}, Tr::tr("Print JSON, with the ranks and the nearest misses."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const MapRequest request{
        {.tolerance = line.percentage("tolerance").value_or(0) / 100, .lineNumbers = line.has("line-numbers")},
        {line.text("task"), line.texts("file")},
        line.count("tokens").value_or(8192)};
    if (line.error())
        return fail(*line.error());
    const Result<Workspace> workspace = Workspace::open(line.positional().first(), {}, interruption());
    if (!workspace)
        return fail(workspace.error());
    for (const QString& path : request.focus.windowFiles) {
        if (!workspace->find(path))
            return fail({Tr::tr("--file takes an allowed file's path from the workspace's top, not “%1”.").arg(path)});
    }

    RepoMapper mapper;
    const Result<WorkspaceMap> map = mapper.map(*workspace, request, {interruption()});
    if (!map)
        return fail(map.error(), Exit::Failed);
    if (map->retrieval.considered == 0)
        return fail({Tr::tr("%1 has no files to map.").arg(workspace->source())});
    if (map->content.isEmpty())
        return fail({Tr::tr("No entry fits in %1 tokens. Raise --tokens.").arg(request.budget)});
    if (line.has("json")) {
        print(mapJson(*map, request, mapper.scan()));
        return Exit::Done;
    }
    print(QString::fromUtf8(map->content.bytes()).trimmed());
    printNote(Tr::tr("%1 of %2 files in %3 tokens (counted).")
                  .arg(formatCount(mappedPaths(*map).size()), formatCount(std::ssize(workspace->files())),
                       formatCount(countTokens(map->content, request.vocabulary))));
    if (!map->retrieval.caveat.isEmpty())
        printNote(map->retrieval.caveat);
    return Exit::Done;
}

} // namespace workset
