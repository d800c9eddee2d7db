#pragma once

#include "core/models/explorer/evidence.h"

// From the names that code and reports use to paths in the workspace, as far as the window shows it.
namespace workset::explorer {

/// The module that a line imports, such as "../a/b" or "a/b", with an extension only if the line gives one.
QString moduleImportedBy(const QString& line);
/// The file that `importer` most likely means by that module. Empty if it seems to lie outside the workspace.
QString fileOfModule(const QString& module, const QString& importer, const Evidence& evidence);
/// The same for a path on another machine, or a module that a report names. Only files with that `ending` guide it.
QString fileOfMention(const QString& mention, const Evidence& evidence, const QString& ending = {});

} // namespace workset::explorer
