#pragma once

#include "core/models/explorer/evidence.h"

namespace workset::explorer {

/// A file worth a look, and once its lines have been seen, the best of them.
struct Lead {
    QString path;
    double score = 0;
    int line = 0;
    QString quote;
};

template <class T>
std::vector<T> firstOf(std::vector<T> items, size_t count)
{
    items.resize(std::min(items.size(), count));
    return items;
}

/// The leads that have at least `share` of the first one's score.
std::vector<Lead> contenders(std::vector<Lead> leads, double share);

/// Weighs the evidence. A clue counts for more the more the question stresses it and the fewer files hold it.
class Ranking {
public:
    Ranking(const Clues& clues, const Evidence& evidence);

    /// Judges each file as a whole, by its hits, its length and its path. Best first.
    std::vector<Lead> rankFiles() const;
    /// Adds to each lead the place where the most clues come together, and drops those with none. Best first.
    std::vector<Lead> rankPlaces(std::vector<Lead> leads) const;
    /// The weightiest clues whose hits in a file should number at most `maxHits`.
    std::vector<const Clue*> cluesToInspect(const QString& path, qint64 maxHits) const;
    /// The clues on a place's line or near it, the weightiest first.
    std::vector<const Clue*> cluesAround(const Lead& place) const;
    /// The weightiest clue in a place's quoted line, if any.
    const Clue* mainClueOf(const Lead& place) const;
    /// The weights of the clues that a text holds, added up.
    double weightOfCluesIn(const QString& text) const;
    /// The source files that are known to hold a clue, the likeliest first.
    QStringList filesWith(const Clue& clue) const;

private:
    /// A line that holds some of the clues.
    struct Hit {
        int line = 0;
        /// Less than 1 for a comment or an import.
        double worth = 1;
        /// Counts the functions and other outermost blocks, as far as the lines in view show them.
        int block = 0;
        std::vector<size_t> clues;
    };
    struct FileCounts {
        std::vector<Hit> hits;
        /// Matching lines, by clue.
        std::vector<qint64> counts;
    };

    FileCounts scan(const FileEvidence& evidence) const;
    void countHits();
    void weighClues();
    double fileScore(const QString& path, const FileCounts& file) const;
    /// What each clue adds to a place at `line`.
    std::vector<double> sharesAt(const std::vector<Hit>& hits, int line) const;
    void findPlace(Lead& lead) const;

    const Clues& m_clues;
    const Evidence& m_evidence;
    std::vector<QRegularExpression> m_expressions;
    std::map<QString, FileCounts> m_files;
    std::vector<double> m_weights;
    /// For each clue, the chance that a file holds it although its list, which was cut, does not say so.
    std::vector<double> m_unlisted;
    double m_usualLength = 1;
    /// The weight of a clue that is mentioned once and found in one file.
    double m_rarest = 1;
};

} // namespace workset::explorer
