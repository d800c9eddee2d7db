#pragma once

#include <QThreadPool>

#include <memory>

namespace workset {

/// Threads for one blocking map. Its caller only waits, and may itself be on the shared pool, where two such callers
/// would wait for ever for a thread to do their work.
inline std::unique_ptr<QThreadPool> ownPool()
{
    return std::make_unique<QThreadPool>();
}

} // namespace workset
