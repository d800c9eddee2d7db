#pragma once

#include "core/base/json.h"
#include "core/notes/note_store.h"

namespace workset {

class Workspace;

QString notesToolDescription();
/// A JSON schema for the arguments.
Json notesToolSchema();

struct NotesReply {
    /// What the model is told.
    QByteArray text;
    /// "notes create progress.md"
    QString label;
};

/// Runs one command: view, create, str_replace, insert, delete or rename. `arguments` is JSON as the model wrote it.
/// An error tells the model how to do better, and changes nothing.
Result<NotesReply> runNotesCommand(const QByteArray& arguments, const NoteStore& store, const Workspace& workspace,
                                   NoteAuthor author = NoteAuthor::Model);

} // namespace workset
