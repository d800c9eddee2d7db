#pragma once

#include "core/base/json.h"

namespace workset {

enum class Exit : quint8 { Done = 0, Failed = 1, BadInput = 2 };

/// A line on standard output. Control characters from files and models are replaced, so they cannot drive a terminal.
void print(const QString& text);
void print(const Json& json);
void printBytes(const QByteArray& bytes);
/// A line on standard error.
void printNote(const QString& text);
Exit fail(const Error& error, Exit status = Exit::BadInput);

/// Makes a closed pipe, or a limit on the size of files, an error of the write. Either would end the program silently.
void survivePipesAndSizeLimits();
/// `status`, unless some of the output was lost. That is told, and is a failure.
Exit checkedAgainstOutput(Exit status);

/// Aligned columns. `alignments` has an 'l' or an 'r' for each.
QString formatTable(const QList<QStringList>& rows, std::string_view alignments);

} // namespace workset
