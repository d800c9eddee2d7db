#pragma once

#include "core/compress/job.h"
#include "core/compress/passages.h"

namespace workset {

/// A score for each passage: the words that it shares with the goal and, at less weight, with the agent's searches,
/// rare words counting most. Dates, numbers, requirements and conditions raise it. Headings score 0.
std::vector<double> relevanceOf(std::span<const Passage> passages, const CompressionJob& job);

/// Positions by falling score, without those that score 0 or repeat an earlier passage's text.
std::vector<size_t> bestFirst(std::span<const Passage> passages, std::span<const double> scores);

} // namespace workset
