#pragma once

#include "core/analysis/request_diff.h"

#include <span>

namespace workset {

/// Pairs of places at which the two lists hold the same key, rising in both. It takes n log n time, and so may find
/// fewer pairs than there are where keys repeat. The last pair is the two sizes.
std::vector<std::pair<size_t, size_t>> alignKeys(std::span<const quint64> before, std::span<const quint64> after);

/// The changed lines with a little context. JSON is compared one member a line.
std::vector<ComparedLine> diffTexts(const QByteArray& before, const QByteArray& after, size_t mostLines);

} // namespace workset
