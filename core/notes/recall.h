#pragma once

#include "core/notes/note_store.h"

namespace workset {

class Workspace;

enum class NotesScope { All, ProgressOnly };

/// Notes as they enter a window.
struct RecalledNotes {
    /// Empty where there are no notes. It holds no time or version, so equal notes give equal text.
    QByteArray text;
    /// The notes that `text` shows or names.
    int notes = 0;
    int staleLines = 0;
};

/// Inside <notes>: the progress file, then other notes while they fit in about `maxBytes`, then the names of the rest.
/// Lines about files that have since changed or gone are marked. Reads those files.
Result<RecalledNotes> recallNotes(const NoteStore& store, const Workspace& workspace,
                                  NotesScope scope = NotesScope::All, qsizetype maxBytes = 6000);

} // namespace workset
