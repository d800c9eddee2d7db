#pragma once

#include "core/analysis/meter.h"
#include "core/trace/block.h"

#include <QString>

#include <vector>

// Every term is explained here, once, for tooltips and for Help.
namespace workset {

enum class Term : quint8 {
    Token,
    Call,
    Block,
    WorkingSet,
    Preview,
    Framing,
    Strategy,
    Profile,
    Eager,
    JustInTime,
    Disclosure,
    Window,
    Admitted,
    Processed,
    Cost,
    PeakWindow,
    WindowLimit,
    CachePrefix,
    CacheRead,
    CacheWrite,
    Fresh,
    HitRate,
    CacheMark,
    CacheBreak,
    CacheLoss,
    CacheLifetime,
    CacheMinimum,
    Offloading,
    OffloadBudget,
    Material,
    Pinning,
    EvidenceCard,
    RoundTrip,
    Subagent,
    HandBackRatio,
    SideCall,
    Stale,
    Harness,
    Trace,
    Branch,
    Finding,
    Score,
    Interval,
    Seed
};

/// Plain text, in the language of the window.
struct GlossaryEntry {
    QString term;
    QString explanation;
};

struct GlossarySection {
    QString title;
    std::vector<GlossaryEntry> entries;
};

/// All terms, kinds of block and bases, in the order of reading.
std::vector<GlossarySection> glossary();

GlossaryEntry entryOf(Term term);
GlossaryEntry entryOf(BlockKind kind);
GlossaryEntry entryOf(Basis basis);

/// A tooltip with each explanation under its term.
QString glossaryTip(const std::vector<GlossaryEntry>& entries);

/// The same for any mix of terms, kinds and bases: `tipOn(Term::Window, Basis::Counted)`.
template <class... Subjects>
QString tipOn(Subjects... subjects)
{
    return glossaryTip({entryOf(subjects)...});
}

} // namespace workset
