#pragma once

#include "core/base/result.h"
#include "core/trace/file_span.h"
#include "core/trace/request.h"

namespace workset {

/// Turns what a person types into the reply that a model would have given:
///
///     grep "two words" src -i context=2     arguments in the order of the tool's schema, or by name
///     read src/a.ts:40                      the lines around line 40; src/a.ts:10-30 for a range
///     explore how does login work           the rest of the line, as it is
///     search where tokens expire path=src   a query takes every word that has no name
///     $ rg -n "token" | head                for the shell, also as it is
///     answer src/a.ts:40 ignores the cookie
Result<Reply> parseHandCommand(const QString& line, const std::vector<ToolDefinition>& tools);

/// The command that reads this place: with `read`, unless the tools have only the shell for it.
QString readCommandFor(const FileSpan& place, const QStringList& tools = {});

} // namespace workset
