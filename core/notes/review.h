#pragma once

#include "core/notes/staleness.h"

// What the window and the command line show of notes, and do to them.
namespace workset {

/// "The model wrote progress.md"
QString describe(const NoteChange& change);
/// "src/a.ts has changed"
QString describe(const StaleMark& mark);
/// "2026-03-01 14:05", in local time.
QString timeOf(const NoteVersion& version);
/// A unified diff of all the notes. Empty where their texts are the same.
QString notesDiff(const NoteVersion& before, const NoteVersion& after);

/// Saves the user's text in place of `base`, which is empty for a new note. Refuses if a run has changed the note
/// meanwhile. With `isConfirmed`, every line counts as true of the files as they are now.
Result<> saveUsersNote(const NoteStore& store, const Workspace& workspace, const Note& base, const QString& text,
                       bool isConfirmed);

} // namespace workset
