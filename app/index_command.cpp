#include "app/access_options.h"
#include "app/commands.h"
#include "app/retrieval_text.h"
#include "core/analysis/retrievals.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/models/remote/embeddings.h"
#include "core/retrieval/index/index_wording.h"
#include "core/tools/index_access.h"

namespace workset {
namespace {

Json changesJson(const IndexChanges& changes)
{
    return Json::object({{"added", changes.added}, {"edited", changes.edited}, {"removed", changes.removed}});
}

Json indexStatusJson(const IndexStatus& status, const std::optional<Embedder>& embedder)
{
    const Json embeddings =
        embedder ? Json::object({{"url", embedder->url}, {"model", embedder->model}, {"chunks", status.withVectors}})
                 : Json();
    return Json::object({{"file", status.file},
                         {"bytes", status.fileBytes},
                         {"files", status.files},
                         {"chunks", status.chunks},
                         {"left_out", status.leftOut},
                         {"is_stale", status.stale.count() > 0},
                         {"stale", changesJson(status.stale)},
                         {"embeddings", embeddings}});
}

QString indexStatusText(const IndexStatus& status, const std::optional<Embedder>& embedder)
{
    constexpr qsizetype mostFiles = 20;
    QString text = formatTable({{Tr::tr("State"), describeFreshness(status)},
                                {Tr::tr("Holds"), describeContents(status)},
                                {Tr::tr("Ranking"), describeRanking(status, embedder)},
                                {Tr::tr("File"), status.file}},
                               "ll");
    const auto files = notableFiles(status);
    QList<QStringList> rows;
    for (const auto& [path, state] : files.mid(0, mostFiles))
        rows.append({oneLine(path, 200), state});
    if (!rows.isEmpty())
        text += "\n\n" + formatTable(rows, "ll");
    if (files.size() > mostFiles)
        text += u'\n' + Tr::tr("and %Ln more, which --json lists", nullptr, int(files.size() - mostFiles));
    return text;
}

Result<ChunkQuery> chunkQueryOf(CommandLine& line)
{
    ChunkQuery query{line.text("search").trimmed()};
    query.top = int(line.count("top", 1000).value_or(query.top));
    if (line.error())
        return *line.error();
    if (int(line.has("search")) + int(line.has("status")) + int(line.has("clear")) > 1)
        return Error{Tr::tr("Give only one of --search, --status and --clear.")};
    if (query.text.isEmpty() && (line.has("search") || line.has("top") || line.has("ranking")))
        return Error{Tr::tr("Say what to look for, as in --search \"session expiry\".")};
    const auto ranking =
        line.has("ranking") ? fromKey<IndexRanking>(line.text("ranking").toStdString()) : query.ranking;
    if (!ranking) {
        return Error{Tr::tr("--ranking takes one of %1, not “%2”.")
                         .arg(formatList(allKeys<IndexRanking>()), line.text("ranking"))};
    }
    query.ranking = *ranking;
    return query;
}

struct IndexJob {
    const CommandLine& line;
    Workspace workspace;
    std::optional<Embedder> embedder;
    IndexWatch watch;
    ChunkIndex index{workspace.source()};

    Exit search(const ChunkQuery& query)
    {
        const Result<ChunkSearch> found = index.search(workspace, query, watch);
        if (!found)
            return fail(found.error(), Exit::Failed);
        if (line.has("json"))
            print(retrievalJson(found->retrieval));
        else
            print(retrievalTable(found->retrieval));
        return Exit::Done;
    }

    Exit clear()
    {
        if (const Result<> cleared = index.clear(); !cleared)
            return fail(cleared.error(), Exit::Failed);
        if (line.has("json"))
            print(Json::object({{"cleared", true}}));
        else
            print(Tr::tr("The index of %1 was cleared.").arg(workspace.source()));
        return Exit::Done;
    }

    Exit show(bool updates)
    {
        const Result<IndexUpdate> update = updates ? index.update(workspace, watch) : IndexUpdate();
        const Result<IndexStatus> status = update ? index.status(workspace, watch) : update.error();
        if (!status)
            return fail(status.error(), Exit::Failed);
        if (line.has("json")) {
            Json json = indexStatusJson(*status, embedder);
            if (updates)
                json.set("updated", changesJson(update->changes).set("embedded_chunks", update->embedded));
            print(json);
        } else {
            print((updates ? describeUpdate(*update) + "\n\n" : QString()) + indexStatusText(*status, embedder));
        }
        if (!update->embeddingFailure.isEmpty())
            return fail({Tr::tr("Vectors are missing. %1").arg(update->embeddingFailure)}, Exit::Failed);
        return Exit::Done;
    }
};

} // namespace

Exit indexCommand(const QStringList& arguments)
{
    CommandLine line("index DIR [options]",
                     Tr::tr("Brings a workspace's index up to date. It is kept in your cache folder."));
    line.add("search", "TEXT", Tr::tr("Then list the best chunks with their scores, and the nearest misses."));
    line.add("top", "N", Tr::tr("How many chunks make the cut. The default is 8."));
    line.add("ranking", "HOW", Tr::tr("lexical, vector or both (the default). The last two need an endpoint."));
    line.add("status", {}, Tr::tr("Only show what the index holds, and which files are stale."));
    line.add("clear", {}, Tr::tr("Delete the index, with its vectors."));
    line.add("include", "GLOB", Tr::tr("Allow only matching files. May be repeated."));
    line.add("exclude", "GLOB", Tr::tr("Hide matching files. May be repeated."));
    addEmbeddingOptions(line);
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<ChunkQuery> query = chunkQueryOf(line);
    const Result<Access> access = query ? readEmbeddingAccess(line) : query.error();
    if (!access)
        return fail(access.error());
    const Result<Workspace> workspace =
        Workspace::open(line.positional().first(), {line.texts("include"), line.texts("exclude")}, interruption());
    if (!workspace)
        return fail(workspace.error());

    IndexJob job{line, *workspace, embedderOf(access->grants), indexWatchOf(*access, *workspace, interruption())};
    job.index.setEmbedder(job.embedder);
    const Exit status = line.has("clear")    ? job.clear()
                        : line.has("search") ? job.search(*query)
                                             : job.show(!line.has("status"));
    if (const QString problem = job.index.storageProblem(); !problem.isEmpty())
        printNote(problem);
    return status;
}

} // namespace workset
