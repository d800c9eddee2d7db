#include "core/lab/advisor/advisor.h"

#include "core/analysis/ledger.h"
#include "core/base/lists.h"
#include "core/base/tr.h"

#include <QSet>

#include <cmath>

namespace workset {
namespace {

/// "Nearly every run", and "nearly always the same".
constexpr double nearlyAll = 0.8;
constexpr int fewRuns = 5;

/// The item in each run; null where a run never held it.
using UsesOfItem = std::vector<const ItemUse*>;

/// Nothing if the two have no line in common. The newer replaces what it contradicts.
std::optional<bool> agreesWith(ItemUse::Reading& known, const ItemUse::Reading& newer)
{
    std::optional<bool> agrees;
    for (auto line = newer.cbegin(); line != newer.cend(); ++line) {
        if (const auto seen = known.constFind(line.key()); seen != known.cend())
            agrees = agrees.value_or(true) && *seen == *line;
    }
    if (agrees == false)
        known.clear();
    known.insert(newer);
    return agrees;
}

Steadiness steadinessOf(const UsesOfItem& uses)
{
    int held = 0;
    int changedWithin = 0;
    int compared = 0;
    int changedBetween = 0;
    bool isConfirmed = uses.size() == 1 && uses.front()->isPreloaded;
    ItemUse::Reading acrossRuns;
    for (const ItemUse* use : uses) {
        if (!use)
            continue;
        ItemUse::Reading withinRun;
        bool changes = use->isEdited;
        for (const ItemUse::Reading& reading : use->readings) {
            const std::optional<bool> agrees = agreesWith(withinRun, reading);
            changes |= agrees == false;
            isConfirmed |= agrees.has_value();
        }
        const std::optional<bool> agrees = agreesWith(acrossRuns, withinRun);
        ++held;
        changedWithin += changes;
        compared += agrees.has_value();
        changedBetween += agrees == false;
    }
    if (held - changedWithin < nearlyAll * held)
        return Steadiness::ChangesWithinRun;
    if (compared - changedBetween < nearlyAll * compared)
        return Steadiness::ChangesBetweenRuns;
    return isConfirmed || compared > 0 ? Steadiness::Stable : Steadiness::SeenOnce;
}

/// The side that a run took is measured, and the other is estimated.
Outlay stakeIn(const RunUse& run, const ItemUse* use, Tokens size)
{
    Outlay stake;
    if (use && use->isPreloaded) {
        stake = {use->outlay.tokens, use->outlay.cost};
        if (use->isUsed || !use->showsUse) {
            stake.add(run.reading, -double(size));
            stake.add(run.roundTrip, -1);
        }
        return stake;
    }
    stake.add(run.preloading, double(size));
    if (use)
        stake.add(use->outlay, -1);
    return stake;
}

AdvisedItem judgeItem(const QString& name, const UsesOfItem& uses, const std::vector<RunUse>& runs)
{
    AdvisedItem item{.name = name, .usedIn = 0};
    Tokens largestShown = 0;
    bool showsUse = true;
    bool isAppended = true;
    bool isFile = true;
    for (size_t run = 0; run < uses.size(); ++run) {
        const ItemUse* use = uses[run];
        if (!use)
            continue;
        if (!item.call)
            std::tie(item.run, item.call, item.block) = std::tuple(run, use->call, use->block);
        item.size = std::max(item.size, use->size);
        largestShown = std::max(largestShown, use->largestShown);
        item.preloadedIn += use->isPreloaded;
        item.readIn += use->reads > 0;
        *item.usedIn += use->isUsed;
        showsUse &= use->showsUse;
        isAppended &= use->isAppended;
        isFile &= use->isFile;
    }
    // Any run could have read a file. Of the rest, a run that did not have it tells nothing.
    UsesOfItem telling;
    Outlay stake;
    for (size_t run = 0; run < uses.size(); ++run) {
        if (uses[run] || (isFile && showsUse)) {
            telling.push_back(uses[run]);
            stake.add(stakeIn(runs[run], uses[run], item.size));
        }
    }
    item.runs = int(telling.size());
    item.stake.add(stake, 1.0 / item.runs);
    item.steadiness = steadinessOf(telling);

    item.isUsedNearlyAlways = *item.usedIn >= nearlyAll * item.runs;
    item.isReadInPart = item.size > 2 * largestShown && item.stake.tokens > 0 && item.stake.cost >= 0;
    const bool changes =
        item.steadiness == Steadiness::ChangesBetweenRuns || item.steadiness == Steadiness::ChangesWithinRun;
    if (!showsUse && !item.isUsedNearlyAlways)
        item.usedIn.reset();
    if (!showsUse)
        item.counsel = changes ? Counsel::Split : Counsel::Preload;
    else if (item.steadiness == Steadiness::Stable && item.isUsedNearlyAlways && !item.isReadInPart)
        item.counsel = Counsel::Preload;
    const bool isPreloadedNow = item.preloadedIn > 0 && item.preloadedIn >= item.readIn;
    item.isChange = item.counsel == Counsel::Split ? !isAppended : (item.counsel == Counsel::Preload) != isPreloadedNow;
    return item;
}

QString verdictOnItems(const Advice& advice)
{
    if (advice.items.empty())
        return Tr::tr("Nothing was preloaded, and no file was read more than once.");
    const auto changesTo = [&](Counsel counsel) {
        return int(std::ranges::count_if(advice.items,
                                         [&](const auto& item) { return item.isChange && item.counsel == counsel; }));
    };
    QStringList changes;
    if (const int count = changesTo(Counsel::Preload))
        changes << Tr::tr("%Ln item(s) to preload", nullptr, count);
    if (const int count = changesTo(Counsel::Pointer))
        changes << Tr::tr("%Ln item(s) to replace with a pointer", nullptr, count);
    if (const int count = changesTo(Counsel::Split))
        changes << Tr::tr("%Ln item(s) to split", nullptr, count);
    return Tr::tr("From %Ln run(s): %1.", nullptr, advice.runs)
        .arg(changes.isEmpty() ? Tr::tr("nothing to change") : formatList(changes));
}

void qualifyAdvice(Advice& advice, std::span<const NamedRun> runs)
{
    QSet<QString> tasks;
    QSet<QString> folders;
    for (const NamedRun& run : runs) {
        const Trace& trace = run.snapshot.trace;
        tasks.insert(trace.task());
        if (!trace.listings.empty() && !trace.listings[ListingId{0}].source.isEmpty())
            folders.insert(trace.listings[ListingId{0}].source.section(u'/', -1));
    }
    if (runs.size() == 1) {
        advice.warnings << Tr::tr("One run shows very little: whatever it used was used in “every” run, and nothing "
                                  "could change between runs. Add runs on other tasks before acting.");
    } else if (tasks.size() < fewRuns) {
        advice.warnings << Tr::tr("These runs cover only %Ln task(s), so what they all use may be chance.", nullptr,
                                  int(tasks.size()));
    }
    if (folders.size() > 1)
        advice.warnings << Tr::tr(
            "The runs are from folders of different names. Files are matched by their path within.");
    advice.caveats << Tr::tr(
                          "“Used” means that the model read, cited or named it. That misses what a model heeds without "
                          "saying so, instruction files above all, so those are never judged unused.")
                   << Tr::tr("The last three columns are what preloading adds to a run, against a pointer. The way "
                             "that a run took is "
                             "measured, and the other is estimated.");
}

} // namespace

Advice advise(std::span<const NamedRun> runs, const std::stop_token& stop)
{
    Advice advice{.runs = int(runs.size()), .costBasis = Basis::Estimated};
    std::vector<RunUse> uses;
    for (const NamedRun& run : runs) {
        uses.push_back(useIn(run.snapshot, stop));
        const Totals totals = totalsOf(run.snapshot, successfulCalls(run.snapshot.trace));
        advice.sizeBasis = std::max(advice.sizeBasis, totals.admittedBasis);
        advice.costBasis = advice.costBasis && totals.cost
                               ? std::optional(std::max(*advice.costBasis, totals.costBasis()))
                               : std::nullopt;
    }
    std::map<QString, UsesOfItem> byName;
    for (size_t run = 0; run < uses.size(); ++run) {
        for (const auto& [name, use] : uses[run].items)
            byName.try_emplace(name, uses.size(), nullptr).first->second[run] = &use;
    }
    for (const auto& [name, ofItem] : byName) {
        int appearances = 0;
        for (const ItemUse* use : ofItem)
            appearances += !use ? 0 : use->isPreloaded ? 2 : use->reads;
        if (appearances > 1 || runs.size() == 1)
            advice.items.push_back(judgeItem(name, ofItem, uses));
    }
    for (const AdvisedItem& item : advice.items) {
        const auto isWhole = [&](const ItemUse* use) { return use && use->largestShown == item.size; };
        if (std::ranges::none_of(byName[item.name], isWhole))
            advice.sizeBasis = Basis::Estimated;
    }
    std::ranges::stable_sort(advice.items, std::greater(), [](const AdvisedItem& item) {
        return std::pair(item.isChange, std::abs(item.stake.tokens));
    });
    advice.verdict = verdictOnItems(advice);
    qualifyAdvice(advice, runs);
    return advice;
}

QString describeSteadiness(const AdvisedItem& item)
{
    switch (item.steadiness) {
    case Steadiness::Stable: return item.runs > 1 ? Tr::tr("Yes") : Tr::tr("Within its one run");
    case Steadiness::ChangesBetweenRuns: return Tr::tr("No: between runs");
    case Steadiness::ChangesWithinRun: return Tr::tr("No: within a run");
    case Steadiness::SeenOnce: break;
    }
    return Tr::tr("Seen only once");
}

QString describeUse(const AdvisedItem& item)
{
    if (!item.usedIn)
        return Tr::tr("Cannot be seen");
    return (item.isUsedNearlyAlways ? Tr::tr("Yes: %1 of %2") : Tr::tr("No: %1 of %2"))
        .arg(*item.usedIn)
        .arg(item.runs);
}

QString describeCounsel(const AdvisedItem& item)
{
    switch (item.counsel) {
    case Counsel::Preload: return item.isChange ? Tr::tr("Preload it") : Tr::tr("Keep preloading");
    case Counsel::Split: return item.isChange ? Tr::tr("Append what changes") : Tr::tr("Keep appending");
    case Counsel::Pointer: break;
    }
    if (item.isChange)
        return Tr::tr("Use a pointer");
    return item.isReadInPart && item.isUsedNearlyAlways ? Tr::tr("Point to the part read") : Tr::tr("Keep on demand");
}

LabResult resultOfAdvice(const Advice& advice, std::span<const NamedRun> runs)
{
    LabTable table{"items",
                   Tr::tr("Preload or pointer"),
                   {{"item", Tr::tr("Item"), LabUnit::Text},
                    {"stable", Tr::tr("Stable?"), LabUnit::Text},
                    {"used", Tr::tr("Used in nearly every run?"), LabUnit::Text},
                    {"advice", Tr::tr("Advice"), LabUnit::Text},
                    {"size", Tr::tr("Size"), LabUnit::Tokens, advice.sizeBasis},
                    {"preloaded_in", Tr::tr("Preloaded in")},
                    {"tokens", Tr::tr("Preloading adds"), LabUnit::Tokens, Basis::Estimated, false, true},
                    {"cost_usd", Tr::tr("Cost"), LabUnit::Dollars, advice.costBasis, false, true},
                    {"round_trips", Tr::tr("Round trips"), LabUnit::Number, Basis::Estimated, false, true}}};
    for (const AdvisedItem& item : advice.items) {
        table.rows.push_back({{item.name, describeSteadiness(item), describeUse(item), describeCounsel(item),
                               double(item.size), double(item.preloadedIn), std::round(item.stake.tokens),
                               advice.costBasis ? LabTable::Cell(item.stake.cost) : LabTable::Cell(),
                               std::round(item.stake.roundTrips * 100) / 100},
                              runs[item.run].path});
    }
    LabResult result = resultAbout(runs);
    result.verdict = advice.verdict;
    result.tables = {std::move(table)};
    result.caveats = advice.caveats;
    result.warnings = advice.warnings;
    return result;
}

} // namespace workset
