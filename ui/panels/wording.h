#pragma once

#include "core/analysis/figures.h"

// Phrases that several panels share.
namespace workset {

/// "Offline explorer", "Me", or the model's name.
QString modelTitle(const QString& model);
/// "counted with o200k_base", or "estimated".
QString describeBasis(Basis basis, const Profile& profile);
/// What the user changed just before this call and what that did, or an empty string.
QString describeSwitch(const Snapshot& snapshot, CallId call);
/// That, and whatever else deserves a line of its own above the call's row.
QStringList markersBefore(const Snapshot& snapshot, CallId call);
/// The block's name in a list, marked where it stands for something else.
QString rowTitleOf(const Block& block);
/// Its kind and size, and on a second line why it is there.
QString describeBlock(const Block& block, Tokens tokens, Basis basis);
/// What was read and written, and on a second line any break.
QString describeCacheOf(const Snapshot& snapshot, CallId call);
/// That, below the window's size.
QString describeWindowOf(const Snapshot& snapshot, CallId call);
/// A tooltip on the part of the cache's strip that holds this token.
QString tipOnCacheAt(const CallFigures& figures, Tokens token);

} // namespace workset
