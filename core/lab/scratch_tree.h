#pragma once

#include "core/workspace/workspace.h"

#include <QTemporaryDir>

namespace workset {

/// A folder that an experiment may change, removed with this object. Its files' dates are set, so that runs repeat.
class ScratchTree {
public:
    /// `minute` counts from a fixed date.
    Result<> write(const QString& path, const QByteArray& bytes, int minute = 0);
    /// Copies one allowed file.
    Result<> copy(const Workspace& from, const QString& path);
    /// Decoded.
    Result<QByteArray> read(const QString& path) const { return readText(root() + u'/' + path); }
    Result<> remove(const QString& path);
    /// Lists it as it now is.
    Result<Workspace> open(const std::stop_token& stop) const;

private:
    QString root() const { return m_folder.filePath("workspace"); }

    QTemporaryDir m_folder;
};

} // namespace workset
