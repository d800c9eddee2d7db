#pragma once

#include "core/base/result.h"

#include <QByteArrayList>

#include <functional>
#include <stop_token>

namespace workset {

/// Takes the output so far and returns how many of its bytes it has used. The rest comes again, with what follows.
using OutputConsumer = std::function<qsizetype(QByteArrayView)>;

/// From best to worst.
enum class RipgrepEnding { Complete, SomeUnreadable, Stuck };

/// Runs ripgrep in `folder`, with no shell and no configuration. Paths in its output end in a NUL. Finding nothing is
/// no error. `isStuck` is asked once a second whether to give up.
Result<RipgrepEnding> runRipgrep(const QByteArray& folder, const QByteArrayList& arguments,
                                 const OutputConsumer& consume, const std::stop_token& stop,
                                 const std::function<bool()>& isStuck = {});

} // namespace workset
