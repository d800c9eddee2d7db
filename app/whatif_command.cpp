#include "app/commands.h"
#include "app/lab_options.h"
#include "app/option_reader.h"
#include "core/base/lists.h"
#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/what_if.h"

namespace workset {
namespace {

Result<ReplayTerms> readReplayTerms(CommandLine& line)
{
    ReplayTerms terms{.offloadBudget = line.count("offload-budget"), .movedTexts = line.texts("move-text")};
    OptionReader options(line);
    options.read("marks", terms.marks, parseKeys<MarkPlace>);
    options.read("lifetime", terms.lifetimeSeconds, parseLifetime);
    options.read("price", terms.prices, parsePriceChange);
    options.read("profile", terms.profile, [](const QString& name) { return ProfileLibrary().find(name); });
    for (const QString& which : line.has("move") ? line.text("move").split(u',') : QStringList()) {
        if (which == u"all")
            terms.movesAllVolatile = true;
        else if (which.toInt() > 0)
            terms.movedLines.push_back(size_t(which.toInt() - 1));
        else
            return Error{Tr::tr("--move takes all, or the numbers of volatile lines; found “%1”.").arg(which)};
    }
    if (options.error())
        return *options.error();
    return terms;
}

} // namespace

Exit whatifCommand(const QStringList& arguments)
{
    CommandLine line("whatif TRACE [options]",
                     Tr::tr("Replays a trace or a log under other terms, with the model's actions held fixed, and "
                            "prints the difference. With no option it changes nothing, and lists the volatile lines."));
    line.add("offload-budget", "N", Tr::tr("The tokens of results kept before old ones are offloaded."));
    line.add("marks", "A,B",
             Tr::tr("Where cache marks go: none, or some of %1.").arg(formatList(allKeys<MarkPlace>())));
    line.add("lifetime", "T", Tr::tr("How long the cache keeps an entry, such as 5m or 1h."));
    line.add("profile", "P", Tr::tr("Count, cache and price under this profile: a name or a file."));
    line.add("price", "K=USD,…", Tr::tr("Prices for a million tokens, such as input=3,cache_read=0.3."));
    line.add("move", "N,…", Tr::tr("Move these volatile lines to the end of the request, or all of them with “all”."));
    line.add("move-text", "TEXT", Tr::tr("Move the prompt's lines that hold this text. May be repeated."));
    addLabOptions(line);
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<ReplayTerms> terms = readReplayTerms(line);
    const Result<LabOptions> output = terms ? readLabOptions(line, "whatif") : terms.error();
    const Result<std::vector<NamedRun>> runs = output ? loadRuns(line.positional(), interruption()) : output.error();
    if (!runs)
        return fail(runs.error());
    if (const Result<> checked = checkTerms(runs->front().snapshot, *terms); !checked)
        return fail(checked.error());
    Laboratory lab(output->laboratory());
    return output->report(whatIf(lab, runs->front().snapshot, *terms));
}

} // namespace workset
