#pragma once

#include "core/trace/trace.h"

// The blocks whose text Workset itself writes. Models read them, so they are in English.
namespace workset {

/// A whole file, wrapped in a tag that names it. `kind` is Instructions or Preload; the caller says why.
Block fileBlock(BlockKind kind, const QString& path, const QByteArray& text);
/// Some lines of a file, wrapped in a tag that names them. The caller says why.
Block excerptBlock(const FileSpan& span, QByteArrayView lines);
/// Lines of a file that the user adds; the whole file where `firstLine` is 0. The span must lie within the text.
Block addedFileBlock(FileSpan span, const QByteArray& wholeText);
Block pastedBlock(const QString& text);
/// Tells the model how many files were not preloaded, and where they are.
Block leftOutNote(const QStringList& paths, const QStringList& tools);
/// Stands for a material: what it is, how large, which files it covers and how to get it back. `about` tells
/// of its content. Under Rule::Masked it is a bare placeholder.
Block pointerTo(const Trace& trace, MaterialId material, Tokens tokens, Reason why, const QString& about = {});
/// A pointer, a summary or an index for a model that has no `restore`.
Content withoutWayBack(const Content& text);
/// A text's headings and the lines that bear most on the goal, in about so many characters.
QString gistOf(const Block& block, const QString& goal, qsizetype characters);
/// Stands for a result that the user dropped, so that its call stays answered.
Block droppedResult(const Block& result);
/// Stands in a preview for the result of a tool call that has not run.
Block pendingResult(const Block& toolCall);

} // namespace workset
