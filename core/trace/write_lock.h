#pragma once

#include "core/base/result.h"

#include <QFile>

#include <memory>

namespace workset {

/// The right to write one SQLite file. It goes with the file under any of its names, and ends with the process, so a
/// kill leaves nothing to clear away. Errors are causes, such as "the disk is full".
class WriteLock {
public:
    static Result<WriteLock> onExisting(const QString& path);
    /// Makes an empty file that only its owner can read, or empties one that nobody holds.
    static Result<WriteLock> onEmpty(const QString& path);

    /// False once the file has been moved, removed or replaced.
    bool isAt(const QString& path) const;

private:
    static Result<WriteLock> take(const QString& path, int flags);

    std::unique_ptr<QFile> m_file = std::make_unique<QFile>();
};

} // namespace workset
