#pragma once

#include "core/models/explorer/ranking.h"
#include "core/models/explorer/statements.h"

namespace workset::explorer {

constexpr qsizetype longestShownQuote = 160;

/// What the explorer has to tell at the end.
struct Findings {
    /// Best first.
    std::vector<Lead> places;
    /// The clues that meet at the best place.
    QStringList cluesThere;
    /// The weightiest clue on its line, and other files that hold it.
    QString mainClue;
    QStringList alsoIn;
};

/// Names from the workspace, for a question that found nothing.
struct Suggestions {
    /// Those that may have to do with the question.
    QStringList kindred;
    QStringList others;
};

/// Everything that the explorer says. It follows the question's language, not the interface's, as a model would.
class Wording {
public:
    explicit Wording(const Question& question);

    bool isChinese() const { return m_isChinese; }

    QString lookingAtNames() const;
    QString counting(bool asksIndex, bool counts) const;
    QString widening() const;
    QString delegating(qint64 files) const;
    QString delegatingAtOnce(qint64 files) const;
    /// Names the leads with their scores, so that `leadsInRemark` has them after the counts have left the window.
    QString inspecting(const std::vector<Lead>& leads) const;
    QString reading(bool restoresToo) const;
    QString confirming(bool restoresToo) const;
    QString following() const;
    QString restoring() const;
    QString briefOpening() const;
    /// Names the documents that are still to be read, for `leadsInRemark`.
    QString studying(const std::vector<Lead>& waiting) const;
    QString readingOn() const;
    /// Quotes the statements for `statementsIn`, since their sources may be about to leave the window.
    QString soFar(const std::vector<Statement>& statements) const;
    QString rechecking(const Memory& memory) const;
    QString remembering() const;
    /// These two are said only in Chinese.
    QString lookingForDefinitions() const;
    QString suggesting(const Suggestions& suggestions) const;
    /// What an answer says first about the notes that it started from, if any.
    QString sinceNotes(const Memory& memory) const;
    QString answer(const Findings& findings, const Clues& clues, bool isReport) const;
    QString testify(const Testimony& testimony, const Clues& clues) const;

private:
    QString pick(const char* english, const char* chinese) const;
    QString listOf(const QStringList& items) const;
    QString scored(const std::vector<Lead>& leads) const;
    QString nothingFound(const Clues& clues) const;
    QString restoringToo(bool restores) const;

    bool m_isChinese = false;
};

std::vector<Statement> statementsOf(const std::vector<Lead>& places);
bool isBriefOpening(const QString& line);
std::vector<Lead> leadsInRemark(const QString& remark);
/// The places that a subagent cites, in order and one a file. The subagent may be another model.
std::vector<Lead> leadsInReport(const QString& report);

} // namespace workset::explorer
