#pragma once

#include "core/analysis/figures.h"
#include "ui/kit/theme.h"

namespace workset {

/// What the cache did for one call, in a line.
struct CacheVerdict {
    QString text;
    QColor Theme::*ink = &Theme::text;
    std::optional<CacheBreak> miss;
    /// The change to blame, or else the first.
    std::optional<Divergence> change;
};
CacheVerdict cacheVerdictOn(const Snapshot& snapshot, CallId call);
/// Explains the terms in it.
QString tipOnVerdict(const CacheVerdict& verdict);

} // namespace workset
