#pragma once

#include "core/retrieval/index/embedder.h"

#include <span>

namespace workset {

/// A signed byte for each dimension. It keeps the direction, which is all that a cosine needs.
QByteArray quantised(const Embedding& embedding);
/// Of two quantised vectors; 0 if their lengths differ or either is all zeros.
double cosineOf(QByteArrayView a, QByteArrayView b);
/// Reciprocal rank fusion of two lists of scores for the same things.
std::vector<double> fusedScores(std::span<const double> a, std::span<const double> b);

} // namespace workset
