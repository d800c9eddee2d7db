#pragma once

#include "core/workspace/formats.h"

#include <stop_token>
#include <variant>
#include <vector>

namespace workset {

/// The text of a file whose format is not plain. It lies in a private temporary file, where ripgrep can search it too.
struct DocumentText {
    QString file;
    qint64 bytes = 0;
    std::vector<int> pageStarts;
    bool holdsKey = false;
};

/// Extracts an open file's text once for each state of that file, however many workspaces list it. Thread-safe.
std::variant<DocumentText, DocumentFault> documentText(int descriptor, FileFormat format,
                                                       const std::stop_token& stop = {});

} // namespace workset
