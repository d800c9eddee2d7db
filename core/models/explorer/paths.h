#pragma once

#include "core/models/explorer/clues.h"

// What a path alone says about a file.
namespace workset::explorer {

/// Globs for the tests, documents, data and borrowed code that a first search leaves out.
QString sideFileGlobs();
/// 1 for source code, less for files in which a fault is less often found.
double roleWeight(const QString& path);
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
