#pragma once

#include "core/notes/note_store.h"

#include <QStringList>

namespace workset {

class Workspace;

/// A line of a note that names a file which is no longer what it was.
struct StaleMark {
    int line = 0;
    QString path;
    /// Deleted, moved or no longer allowed, rather than changed.
    bool isGone = false;
};

/// Gives a note a new text. A line that it held before keeps its hashes, so that adding to a note does not vouch for
/// the rest of it. New lines, and those among `confirmed`, are tied to the files that they name, by path or by
/// a name that only one file has, as those are now.
void rewriteNote(Note& note, const QString& text, const Workspace& workspace, const QStringList& confirmed = {});

/// Sorted by line. Reads the files that the note names.
std::vector<StaleMark> staleMarks(const Note& note, const Workspace& workspace);
/// The text, with "[stale: PATH has changed]" or "[stale: PATH is gone]" at the end of each marked line.
QString withStaleMarks(const QString& text, const std::vector<StaleMark>& marks);
QString withoutStaleMarks(QString text);
/// The marks in a text that has them.
std::vector<StaleMark> staleMarksIn(const QString& text);

} // namespace workset
