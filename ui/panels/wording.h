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

} // namespace workset
