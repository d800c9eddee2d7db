#pragma once

#include "core/base/result.h"

#include <QByteArrayList>

#include <functional>
#include <optional>

namespace workset {

/// Arguments and the folder are bytes, as a file's name need not be UTF-8.
struct HelperCommand {
    QString program;
    QByteArrayList arguments;
    QByteArray folder = "/";
    /// An open file for its standard input, if any.
    int input = -1;
    std::optional<qint64> memoryBytes;
};

struct HelperEnding {
    /// Nothing if it crashed or was killed.
    std::optional<int> status;
    /// The start of its standard error.
    QByteArray complaints;
};

/// Runs a program to its end. Every few milliseconds `take` gets its new output, if any, and returns false to have it
/// killed. So does Workset's own death. The error is why it did not start.
///
/// The QProcess of Qt 6.4 forks, which holds up every thread for a time that grows with the open trace.
Result<HelperEnding> runHelper(const HelperCommand& command, const std::function<bool(QByteArrayView)>& take);

} // namespace workset
