#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>
#include <stop_token>

namespace workset {

/// Takes the output so far and returns how many of its bytes it has used. The rest comes again, with what follows.
using OutputConsumer = std::function<qsizetype(QByteArrayView)>;

/// Runs ripgrep in `folder`, with no shell and no configuration. Paths in its output end in a NUL. Finding nothing is
/// no error, nor is a file that cannot be read.
Result<> runRipgrep(const QString& folder, const QStringList& arguments, const OutputConsumer& consume,
                    const std::stop_token& stop);

/// What work that was asked to stop returns.
Error stoppedError();

} // namespace workset
