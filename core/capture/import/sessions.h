#pragma once

#include "core/base/units.h"

#include <QStringList>

#include <stop_token>
#include <vector>

namespace workset {

/// A top-level session of some harness. `readLog` opens it, given its path and its id.
struct FoundSession {
    QString harness;
    QString id;
    /// Its title, or else the start of its first prompt. May be empty.
    QString title;
    /// Where the harness was working. May be empty.
    QString folder;
    /// When it was last written to.
    Millis time = 0;
    /// Of its main file. Unknown where sessions share a database.
    std::optional<qint64> bytes;
    QString path;
};

/// The sessions in the harnesses' usual folders under `home`, newest first. For the user's own home, also those in
/// the folders that the harnesses' variables name. Only the start of each log is read.
std::vector<FoundSession> findSessions(const QString& home, const std::stop_token& stop = {});

/// The folders that `findSessions` looks in.
QStringList sessionFolders(const QString& home);

/// "2026-12-25 09:04", in local time.
QString formatSessionTime(Millis time);

} // namespace workset
