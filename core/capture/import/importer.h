#pragma once

#include "core/base/result.h"
#include "core/capture/transcript/session_log.h"

#include <functional>
#include <stop_token>

namespace workset {

struct ImportOptions {
    /// In a file that holds several sessions, the one to take; by default the newest.
    QString session;
    /// Reads only about this much of a log of lines, and none of the files beside it, for a quick first view.
    std::optional<qint64> mostBytes;
    std::stop_token stop;
    /// The share read so far. May be empty.
    std::function<void(double)> progress;
};

/// The start of a file, by which its format is told. A file's name never decides.
struct FileHead {
    QString path;
    /// The lines of its first megabyte that are JSON objects; for a file that is one JSON document, that document.
    std::vector<Json> records;
    bool isOneDocument = false;
    bool isDatabase = false;
};

/// One format. `read` gives warnings for bad records, and fails only when nothing can be read.
struct Importer {
    bool (*recognises)(const FileHead& head);
    Result<SessionLog> (*read)(const FileHead& head, const ImportOptions& options);
};

/// Reads a file of any known format. The sources are never changed.
Result<SessionLog> readLog(const QString& path, const ImportOptions& options = {});

/// A .workset file, or any log that can be imported.
Result<Trace> loadTrace(const QString& path, const ImportOptions& options = {});

} // namespace workset
