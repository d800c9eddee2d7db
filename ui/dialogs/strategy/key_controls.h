#pragma once

#include "core/context/strategy_keys.h"

#include <QWidget>

namespace workset {

/// The widget that edits a key, named by the key's path. For an optional section it is the switch.
/// Whatever is typed is passed on, valid or not, so that a strategy is checked in one place.
QWidget* controlFor(const StrategyKey& key, const Json& value, const std::function<void(const Json&)>& onEdit);
/// Whether the control needs a row of its own, below its label.
bool isWide(const StrategyKey& key);
/// The key's help, with its range.
QString explanationOf(const StrategyKey& key);

} // namespace workset
