#pragma once

#include "core/lab/advisor/item_use.h"
#include "core/lab/named_run.h"

namespace workset {

enum class Steadiness : quint8 { Stable, ChangesBetweenRuns, ChangesWithinRun, SeenOnce };

/// `Split` is for text that is needed and changes: preload what stays, and append the rest.
enum class Counsel : quint8 { Preload, Pointer, Split };

struct AdvisedItem {
    /// A path, or a label such as "environment".
    QString name;
    Tokens size = 0;
    /// Numbers of runs: first those that could have used it. Use is unknown where a trace cannot show it.
    int runs = 0;
    int preloadedIn = 0;
    int readIn = 0;
    std::optional<int> usedIn;
    Steadiness steadiness = Steadiness::SeenOnce;
    bool isUsedNearlyAlways = false;
    /// Preloading would bring in much more than is read, and cost more.
    bool isReadInPart = false;
    Counsel counsel = Counsel::Pointer;
    /// Whether most runs do otherwise now.
    bool isChange = false;
    /// What preloading adds to a run, against a pointer.
    Outlay stake;
    /// Where to see it.
    size_t run = 0;
    CallId call;
    BlockId block;
};

struct Advice {
    int runs = 0;
    /// Changes first, and then by the tokens at stake.
    std::vector<AdvisedItem> items;
    Basis sizeBasis = Basis::Counted;
    /// Empty if some call has no price.
    std::optional<Basis> costBasis;
    QString verdict;
    QStringList caveats;
    QStringList warnings;
};

/// Asks of each preloaded or often-read item whether it is stable, and whether nearly every run uses it.
Advice advise(std::span<const NamedRun> runs, const std::stop_token& stop = {});

/// Short answers: "Yes", "4 of 5 runs", "Keep preloading".
QString describeSteadiness(const AdvisedItem& item);
QString describeUse(const AdvisedItem& item);
QString describeCounsel(const AdvisedItem& item);

LabResult resultOfAdvice(const Advice& advice, std::span<const NamedRun> runs);

} // namespace workset
