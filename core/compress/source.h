#pragma once

#include "core/trace/block.h"

namespace workset {

/// Text to be compressed.
struct SourceText {
    /// The material that holds the original, such as "S-03". Empty where none does.
    QString id;
    QString label;
    /// As the model saw it: numbered lines, search hits, a file inside its tag, or plain text.
    QString text;
    std::vector<FileSpan> files;
};
/// Content other than text gives an empty source.
SourceText sourceOf(const Block& block, const QString& id = {});

/// Lines of a file, or rows of the source's own text where there is no path. From 1; 0 where unknown.
struct SourcePlace {
    QString source;
    QString path;
    int firstLine = 0;
    int lastLine = 0;

    bool operator==(const SourcePlace&) const = default;
};
/// "S-03 docs/plan.md:12-14", or "S-03:7" without a path.
QString placeText(const SourcePlace& place);
/// Reads that form, and looser ones such as "plan.md (S-3), lines 12 to 14".
SourcePlace parsePlace(const QString& text);

struct SourceLine {
    /// Without its number and its markup.
    QString text;
    QString path;
    int line = 0;
    /// In the source's text, from 1.
    int row = 0;
};
/// Leaves out what a tool put around the lines of files.
std::vector<SourceLine> linesOf(const SourceText& source);

} // namespace workset
