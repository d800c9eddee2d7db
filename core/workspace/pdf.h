#pragma once

#include "core/workspace/formats.h"

#include <stop_token>
#include <variant>
#include <vector>

namespace workset {

struct ExtractedText {
    QByteArray text;
    /// The line on which each page starts. Empty for a document that has no pages.
    std::vector<int> pageStarts;
};

/// Runs Poppler's pdftotext on an open file, within limits of time, memory and output. Each page starts with a line
/// such as "[page 3]", and lines that were broken only to fit the page are joined.
std::variant<ExtractedText, DocumentFault> extractPdf(int descriptor, const std::stop_token& stop);

} // namespace workset
