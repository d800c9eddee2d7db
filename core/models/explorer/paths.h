#pragma once

#include "core/models/explorer/clues.h"

// What a path alone says about a file.
namespace workset::explorer {

/// Globs for the tests, documents, data and borrowed code that a first search leaves out.
QString sideFileGlobs();
/// 1 for source code, less for files in which a fault is less often found.
double roleWeight(const QString& path);
/// The path by which code imports a file: no extension, and "a" for "a/index.js".
QString modulePath(const QString& path);
/// The weightiest of the mentions that may be of this file, if any.
const PathMention* mentionOf(const QString& path, const std::vector<PathMention>& mentions);
/// From 0 to 1: how surely the question names this file.
double mentionWeight(const QString& path, const std::vector<PathMention>& mentions);

/// The stems of the words in a path.
class PathWords {
public:
    explicit PathWords(const QString& path);

    /// From 0 to 1: how far the file, or less so its folder, is named after the clue.
    double likeness(const Clue& clue) const;

private:
    QString m_wholeName;
    QStringList m_name;
    QStringList m_folders;
};

} // namespace workset::explorer
