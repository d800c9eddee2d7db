#include "ui/kit/column_help.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"

#include <QHash>

namespace workset {
namespace {

using ColumnHelp = QHash<QString, QString>;

QString meaningOf(Term term)
{
    return entryOf(term).explanation;
}

ColumnHelp sharedColumns()
{
    const QString run = Tr::tr("The run that the row is about. A click opens its trace.");
    const QString firstFile = Tr::tr("The first file that the answer names, or else how the run ended.");
    return {{"name", run},
            {"run", run},
            {"answer", firstFile},
            {"first_file", firstFile},
            {"strategy", meaningOf(Term::Strategy)},
            {"window", meaningOf(Term::Window)},
            {"admitted", meaningOf(Term::Admitted)},
            {"peak_window", meaningOf(Term::PeakWindow)},
            {"processed", meaningOf(Term::Processed)},
            {"cost_usd", meaningOf(Term::Cost)},
            {"cache_read", meaningOf(Term::CacheRead)},
            {"cache_write", meaningOf(Term::CacheWrite)},
            {"hit_rate", meaningOf(Term::HitRate)},
            {"cache_hit", meaningOf(Term::HitRate)},
            {"cache_hit_percent", meaningOf(Term::HitRate)},
            {"breaks", meaningOf(Term::CacheBreak)},
            {"call", Tr::tr("The call's number, in the order made.")},
            {"calls", Tr::tr("The successful calls of all agents.")}};
}

ColumnHelp comparisonColumns()
{
    const QString leftOut = Tr::tr("Files that were to be preloaded, but did not fit in the window.");
    const QString between = Tr::tr("The crossover lies between these two numbers of files, both of which were run.");
    return {
        {"uncached_cost_usd",
         Tr::tr("The same calls with all their input fresh. It can be lower: a write that is never read is a loss.")},
        {"first_byte_ms",
         Tr::tr("The wait for the main agent's first reply to begin. An offline model's is simulated.")},
        {"files_left_out", leftOut},
        {"left_out", leftOut},
        {"files", Tr::tr("How many files the workspace had in this run.")},
        {"cost_with_round_trips_usd", Tr::tr("The cost, plus the price of a round trip for every call.")},
        {"cheaper_below", Tr::tr("The strategy that costs least in smaller workspaces.")},
        {"cheaper_above", Tr::tr("The strategy that costs least in larger workspaces.")},
        {"from", between},
        {"to", between},
        {"crossovers/files",
         Tr::tr("The number of files at which both cost the same, interpolated between two runs.")}};
}

ColumnHelp replayColumns()
{
    const QString change = Tr::tr("The figure on the left, less what it was in the original run.");
    return {
        {"token_basis", Tr::tr("What the row's token figures rest on: reported, counted or estimated.")},
        {"cache_basis", Tr::tr("Whether the row's cache figures were reported by the provider or simulated.")},
        {"agent", Tr::tr("The agent that made the call.")},
        {"window_change", change},
        {"cache_read_change", change},
        {"cost_change_usd", change},
        {"reported_cache_read", Tr::tr("What the provider said that the original call read from its cache.")},
        {"note", Tr::tr("A cache break in the replay, or content that the call would have lacked.")},
        {"source", Tr::tr("The block that the row is about.")},
        {"evidence", Tr::tr("What the original reply took from a block that the replay has offloaded.")},
        {"line", Tr::tr("A line that differs from call to call, and so breaks the cache. Choose it above to move it.")},
        {"first_call", Tr::tr("The first call in which the line had changed.")},
        {"changes", Tr::tr("How often the line changed.")},
        {"before", Tr::tr("The line before its first change.")},
        {"after", Tr::tr("The line after its first change.")}};
}

ColumnHelp teamColumns()
{
    const QString parting = Tr::tr("Where the two first requests begin to differ.");
    const QString text = Tr::tr("The text from the first byte that differs.");
    return {{"series", Tr::tr("Which personal lines each session adds, and where they sit.")},
            {"engineers", Tr::tr("How many people or agents share the provider's cache.")},
            {"first_call_hit_rate",
             Tr::tr("The share of a session's first request that other sessions had left in the cache.")},
            {"first_call_usd", Tr::tr("The cost of a session's first call, where a shared cache helps most.")},
            {"session_usd", Tr::tr("The mean cost of one session.")},
            {"total_usd", Tr::tr("The cost of all the team's sessions in one day.")},
            {"closest", Tr::tr("The other run whose first request starts most like this one's.")},
            {"shared", Tr::tr("The tokens up to the first byte that differs.")},
            {"readable", Tr::tr("How many of the shared tokens the cache's rules would serve.")},
            {"ends_in", parting},
            {"byte", parting},
            {"own_text", text},
            {"other_text", text}};
}

ColumnHelp stalenessColumns()
{
    const QString wrong = Tr::tr("The share of the files that it relies on which have changed, come or gone since.");
    return {
        {"refresh_every", Tr::tr("After how many calls the preloads and the index are made anew. A dash means never.")},
        {"relies_on",
         Tr::tr("Where the strategy's knowledge of the files comes from: a preload, results or an index.")},
        {"wrong", wrong},
        {"wrong_mean", wrong},
        {"wrong_last", wrong},
        {"preload_wrong", Tr::tr("The share of files that the preload lacks, or shows as they no longer are.")},
        {"results_wrong", Tr::tr("The share of files in tools' results that have since changed or gone.")},
        {"index_wrong", Tr::tr("The share of files added, edited or deleted since the index was updated.")},
        {"uncached", Tr::tr("Input that was fresh or written to the cache, over all calls.")}};
}

ColumnHelp accuracyColumns()
{
    ColumnHelp help{
        {"tasks", Tr::tr("How many tasks were scored.")},
        {"repo", Tr::tr("The repository that the tasks are about.")},
        {"id", Tr::tr("The task's id in the task file. A click opens its trace.")},
        {"rank", Tr::tr("Where the answer names the first file that the real fix changed. A dash is a miss.")},
        {"text_tokens", Tr::tr("How much text the fact was hidden in.")},
        {"depth", Tr::tr("Where the fact stood: 0% is the start of the text, and 100% its end.")},
        {"trials", Tr::tr("How many replies were scored.")},
        {"recalled", Tr::tr("How many replies held the hidden fact.")},
        {"recall", Tr::tr("The share of replies that held the hidden fact.")},
        {"reply", Tr::tr("What the model answered.")}};
    for (const int depth : {1, 3, 5}) {
        help.insert(
            QString("acc%1").arg(depth),
            Tr::tr("The share of tasks whose answer has a right file among the first %1 that it names.").arg(depth));
        help.insert(QString("acc%1_interval").arg(depth), meaningOf(Term::Interval));
    }
    return help;
}

ColumnHelp adviceColumns()
{
    return {
        {"item", Tr::tr("A file that was read or preloaded, or another preload such as a listing.")},
        {"stable", Tr::tr("Whether its text stayed the same. A preload that changes breaks the cache.")},
        {"used", Tr::tr("Whether the model read, cited or named it in at least 80% of the runs.")},
        {"advice", Tr::tr("Preload what is both stable and nearly always used. Leave a pointer to the rest.")},
        {"size", Tr::tr("Its tokens, if it were preloaded whole.")},
        {"preloaded_in", Tr::tr("How many of the runs preloaded it.")},
        {"tokens",
         Tr::tr("The processed tokens that preloading adds to a run, against a pointer. A minus is a saving.")},
        {"advice/cost_usd", Tr::tr("The cost that preloading adds to a run, against a pointer. A minus is a saving.")},
        {"round_trips", Tr::tr("The calls that preloading adds to a run, against a pointer. A minus is a saving.")}};
}

} // namespace

QString explainColumn(const QString& key, const QString& table)
{
    if (const QLatin1String median("median_"); key.startsWith(median))
        return explainColumn(key.sliced(median.size())) + u'\n' + Tr::tr("This is the median over the tasks.");
    ColumnHelp help;
    for (const auto columns : {sharedColumns, comparisonColumns, replayColumns, teamColumns, stalenessColumns,
                               accuracyColumns, adviceColumns})
        help.insert(columns());
    return help.value(table + u'/' + key, help.value(key));
}

QString columnTip(const QString& key, const QString& title, std::optional<Basis> basis, const QString& table)
{
    return plainTip(explainColumn(key, table), title) + (basis ? tipOn(*basis) : QString());
}

} // namespace workset
