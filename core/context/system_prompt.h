#pragma once

#include "core/context/strategy.h"

namespace workset {

/// What a strategy's `prompt` may name: the files in resources/prompts/system.
QStringList promptNames();

/// A built-in prompt for these tools. In it, "{grep read|text}" is left out unless all the tools named are offered,
/// and "{!grep|text}" if that one is.
QString promptFor(const QString& builtIn, const QStringList& tools);

/// The strategy's own text, or else the built-in prompt that it names.
QString systemPromptOf(const Strategy& strategy);

} // namespace workset
