#pragma once

#include "core/base/keys.h"
#include "core/base/result.h"
#include "core/base/units.h"

#include <functional>
#include <vector>

namespace workset {

/// A workspace file that a line of a note names, as it was when that line was written.
struct NoteSource {
    /// From 1.
    int line = 0;
    QString path;
    QString hash;

    bool operator==(const NoteSource&) const = default;
};

struct Note {
    /// Relative to the notes, such as "progress.md".
    QString path;
    QString text;
    std::vector<NoteSource> sources;

    bool operator==(const Note&) const = default;
};

enum class NoteAuthor { Model, User };
constexpr auto keysOf(NoteAuthor)
{
    return keyList("model", "user");
}

enum class NoteAction { Write, Delete, Rename, Clear, Restore };
constexpr auto keysOf(NoteAction)
{
    return keyList("write", "delete", "rename", "clear", "restore");
}

/// What made a version.
struct NoteChange {
    NoteAuthor author = NoteAuthor::Model;
    NoteAction action = NoteAction::Write;
    /// The note, or the number of the version that was brought back.
    QString subject;
};

/// All of a workspace's notes after one change.
struct NoteVersion {
    /// From 1. It is 0 where nothing was ever written.
    int number = 0;
    Millis time = 0;
    NoteChange change;
    /// Sorted by path.
    std::vector<Note> notes;

    const Note* find(const QString& path) const;
};

/// One workspace's notes. A handle that is cheap to make and copy, and touches the disk only when asked. Any number of
/// threads and programs may use the same notes at once. A note's path is only a name inside a version's file, so no
/// path can lead elsewhere on the disk.
class NoteStore {
public:
    static constexpr qsizetype maxNoteBytes = 16'000;
    static constexpr qsizetype maxTotalBytes = 128'000;
    static constexpr qsizetype maxNotes = 50;
    static constexpr qsizetype keptVersions = 200;

    /// `home` holds the notes of all workspaces; empty for the user's data folder. `source` is `Workspace::source()`.
    NoteStore(const QString& home, const QString& source);

    const QString& folder() const { return m_folder; }
    Result<NoteVersion> current() const;
    Result<NoteVersion> version(int number) const;
    /// Oldest first, without those that cannot be read.
    std::vector<NoteVersion> versions() const;

    /// Applies `edit` to the newest notes, with other writers kept out, and saves a version if anything changed.
    Result<> change(const NoteChange& what, const std::function<Result<>(std::vector<Note>&)>& edit) const;
    /// Starts afresh. The earlier versions remain.
    Result<> clear() const;
    /// Makes an earlier version the newest.
    Result<> restore(int number) const;
    /// Deletes the notes and all their versions.
    Result<> erase() const;

private:
    QString m_folder;
};

} // namespace workset
