#pragma once

#include "core/models/explorer/evidence.h"

namespace workset::explorer {

/// The statements that bear most on a question, and where they contradict each other.
struct Testimony {
    /// Best first.
    std::vector<Statement> statements;
    /// "3 May (a.md:4)" and "9 June (b.md:17)".
    std::vector<std::pair<QString, QString>> conflicts;
};

/// Chooses among the sentences of the lines in view, and the quotations in cards, summaries and notes.
std::vector<Statement> chooseStatements(const Question& question, const Clues& clues, const Evidence& evidence);
Testimony testimonyOf(std::vector<Statement> statements);

} // namespace workset::explorer
