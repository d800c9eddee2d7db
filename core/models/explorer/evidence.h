#pragma once

#include "core/models/explorer/memory.h"

namespace workset::explorer {

/// The grep pattern that matches every line, and so measures files.
constexpr QStringView everyLine = u"^";

/// What a search for one pattern found.
struct Tally {
    /// Over the whole search. These two survive in a pointer.
    qint64 hits = 0;
    qint64 files = 0;
    /// Matching lines by path, for the files that the result names.
    std::map<QString, qint64> counts;
};

struct FileEvidence {
    /// The lines that the window shows, by number.
    std::map<int, QString> lines;
    /// The file's length in lines, or 0 where unknown.
    qint64 length = 0;
    bool isWhole = false;
    /// What a map, an abstract or an overview says of it, with no line numbers.
    QStringList sketch;
    /// The last line of each definition that an overview names, by its first.
    std::map<int, int> definitions;
    /// Its best place, from 1, among what an index gave for the question, or 0.
    int retrievedAt = 0;

    void noteRetrieved(int rank) { retrievedAt = retrievedAt > 0 ? std::min(retrievedAt, rank) : rank; }
};

/// Everything that the window says about the workspace, whoever asked for it.
struct Evidence {
    /// Every path that is mentioned.
    std::map<QString, FileEvidence> files;
    /// Searches of the whole workspace, by pattern.
    std::map<QString, Tally> tallies;
    /// What cards, summaries, notes that still hold and the explorer's own remarks quote.
    std::vector<Statement> quoted;
    /// The number of files in the workspace, or 0 where unknown.
    qint64 workspaceFiles = 0;
    /// A listing has named every file.
    bool knowsEveryName = false;
    QStringList openTabs;

    /// So large that lists of hits are long, and calls worth saving.
    bool isHuge() const { return workspaceFiles > 250; }
    /// Empty for a path that is not mentioned.
    const FileEvidence& of(const QString& path) const;
    /// Null if that search was not made.
    const Tally* tally(const QString& pattern) const;
    /// The least length among the longest files, or 0 where none were measured.
    qint64 shortestMeasured() const;
};

Evidence gatherEvidence(const Conversation& conversation, const Memory& memory);

} // namespace workset::explorer
