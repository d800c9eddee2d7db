#pragma once

#include "core/compress/job.h"

// A summary that stands for part of the history. With a real model:
//     summaryText(job, replyTextOf(send(summaryRequest(job))), WrittenBy::Model, meter)
// and offline:
//     summaryText(job, extractSummary(job, meter), WrittenBy::Extraction, meter)
namespace workset {

constexpr QLatin1StringView summaryTag("summary");

Request summaryRequest(const CompressionJob& job);

/// Copies the sentences that bear most on the goal, each with its place, and lists the steps that failed.
QString extractSummary(const CompressionJob& job, const Meter& meter);

/// The block's text: `body`, cut visibly if it is over the budget, inside its label. It names the earlier summary's
/// sources too.
QString summaryText(const CompressionJob& job, const QString& body, WrittenBy by, const Meter& meter);

} // namespace workset
