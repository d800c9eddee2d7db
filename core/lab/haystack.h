#pragma once

#include "core/analysis/meter.h"
#include "core/workspace/workspace.h"

namespace workset {

/// Some of a workspace's text, in which one line can be hidden.
class Haystack {
public:
    /// Files chosen by `seed`, the last cut between lines. It holds less than `size` if the workspace does.
    Haystack(const Workspace& workspace, Tokens size, const Meter& meter, quint64 seed);

    /// As preloaded.
    Tokens tokens() const { return m_tokens; }
    bool isShort() const { return m_isShort; }
    /// The files by path, with `line` at the line break nearest to `percent` of the way through them.
    std::map<QString, QByteArray> with(const QByteArray& line, int percent) const;

private:
    std::map<QString, QByteArray> m_files;
    Tokens m_tokens = 0;
    bool m_isShort = true;
};

} // namespace workset
