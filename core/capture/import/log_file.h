#pragma once

#include "core/capture/import/importer.h"

#include <QHash>
#include <QSet>

// What every importer needs of files.
namespace workset {

/// Streams a file of JSON Lines, as editors and crashed writers leave them, and gives each object with its line number.
/// Other lines get a warning, which names the file unless it is `log`'s first. A last line that is still being written
/// is left for later. `skips` sees each line's bytes first, so that bulky records need not be parsed.
Result<> readRecords(const QString& path, const ImportOptions& options, SessionLog& log,
                     const std::function<void(const Json& record, int line)>& visit,
                     const std::function<bool(QByteArrayView line)>& skips = {});

/// "line 412", or "agent-a1.jsonl line 412" for a file beside the log's first.
QString placeIn(const SessionLog& log, const QString& path, int line);

/// Records that an importer cannot use. Each problem gives one warning, with its first line and a count.
class SkippedRecords {
public:
    void add(const QString& place, const QString& problem);
    void addUnknown(const QString& place, const QString& type);
    void report(SessionLog& log) const;

private:
    struct Tally {
        QString first;
        int count = 0;
    };
    std::vector<Tally> m_tallies;
    QHash<QString, size_t> m_positions;
};

/// The first JSON object among a file's first lines, or null. It tells whether a file belongs to the session.
Json firstRecordIn(const QString& path);

/// A file that is one JSON document. A mistake in it is reported under `shownName`.
Result<Json> readDocument(const QString& path, const QString& shownName);
/// A file beside the log that is one JSON document. It is noted among the log's sources.
Result<Json> readSideDocument(const QString& path, SessionLog& log);

/// Adds the folder's regular files to `log.savedOutputs`. A very large one is cut, with a visible marker.
void readSavedOutputs(const QString& folder, SessionLog& log, const std::optional<QSet<QString>>& only = {});

/// Whether an id from a log can be a file's name without leading to another folder.
bool isPlainName(const QString& name);

/// An ISO 8601 text, or a number of seconds or milliseconds since the epoch.
std::optional<Millis> timeFrom(const Json& value);

} // namespace workset
