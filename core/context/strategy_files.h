#pragma once

#include "core/context/strategy.h"

// Writing strategies down, and finding the user's own.
namespace workset {

/// What a file that extends the preset starts with: its settings, without the words that are about the preset itself.
/// An empty name gives the defaults.
Json inheritedFrom(const QString& preset, const QStringList& knownTools);
/// The fewest keys that give exactly this strategy. It extends `preset`, if that is not empty and can be exact.
Json fileFor(const Strategy& strategy, const QString& preset, const QStringList& knownTools);
/// The preset from which the strategy departs least, or an empty name if none saves anything.
QString nearestPreset(const Strategy& strategy, const QStringList& knownTools);

/// Where a strategy of this name is kept among the user's settings.
QString savedStrategyPath(const QString& name);
QStringList savedStrategyPaths();

} // namespace workset
