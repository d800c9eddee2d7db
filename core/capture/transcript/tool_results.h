#pragma once

#include "core/trace/block.h"

// What another harness's tool call and its result say about files.
namespace workset {

/// The files and lines that the result shows, as far as the call and the text tell. Paths are as written.
std::vector<FileSpan> filesShown(const Block& toolCall, QByteArrayView result);

/// What the call is about: its command, its pattern or its file.
QString subjectOf(const Block& toolCall);

/// A harness's note that it cut an output and saved the whole.
struct SavedNote {
    /// Without its folder.
    QString fileName;
    /// The whole output's size, if the note gives it.
    std::optional<qint64> bytes;
};
std::optional<SavedNote> savedNoteIn(QByteArrayView result);

/// Relative to `folder` if it lies within, with "/" between folders.
QString pathWithin(const QString& folder, const QString& path);

} // namespace workset
