#pragma once

#include "core/analysis/findings/finding.h"

// A copy of a trace whose text was masked or left out would give other figures and findings, so it keeps those of its
// original, as two documents that no call names.
namespace workset {

/// The format of a placeholder for text starts with this.
constexpr QLatin1String leftOutFormat("left-out-");
/// Whether it is text that can be read, and no such placeholder.
inline bool isReadableText(const Content& content)
{
    return content.type() == ContentType::Text && !content.format().startsWith(leftOutFormat);
}

void keepFigures(Trace& copy, const Table<CallFigures, CallId>& figures);
/// `byBranch` has each branch's findings, over all its calls.
void keepFindings(Trace& copy, const std::vector<std::vector<Finding>>& byBranch);

/// Those of the trace's first calls; none if it is no such copy, or those calls have changed. It fails if they or the
/// kept findings do not fit the trace.
Result<Table<CallFigures, CallId>> keptFiguresOf(const Trace& trace);
/// Empty unless findings were kept for exactly these calls.
std::optional<std::vector<Finding>> keptFindingsOf(const Trace& trace, std::span<const CallId> calls);

/// Points the figures' byte offsets at the first difference in the trace's own text. Character offsets stay.
void alignWithText(const Trace& trace, CallFigures& figures);

} // namespace workset
