#pragma once

#include <QtGlobal>

#include <utility>

namespace workset {

/// The 95% Wilson score interval of a share, in percent.
std::pair<double, double> wilsonInterval(qint64 hits, qint64 total);

} // namespace workset
