#pragma once

#include "core/base/result.h"

namespace workset {

/// A path in the user's folder for Workset's settings, usually ~/.config/workset.
QString configPath(const QString& relative);
/// A path in the user's folder for Workset's data, usually ~/.local/share/workset.
QString dataPath(const QString& relative);
/// A path in the user's folder for what Workset can make again, usually ~/.cache/workset.
QString cachePath(const QString& relative);

/// Replaces the file whole or not at all, creating its folder if need be.
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// A file built into the program, such as "prompts/system.txt".
QByteArray resource(const QString& relative);

} // namespace workset
