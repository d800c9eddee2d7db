#pragma once

#include "core/models/explorer/ranking.h"

namespace workset::explorer {

/// What the explorer has to tell at the end.
struct Findings {
    /// Best first.
    std::vector<Lead> places;
    /// The clues that meet at the best place.
    QStringList cluesThere;
    /// The weightiest clue on its line, and other files that hold it.
    QString mainClue;
    QStringList alsoIn;
    QStringList searched;
};

/// Everything that the explorer says. It follows the question's language, not the interface's, as a model would.
class Wording {
public:
    explicit Wording(const Question& question);

    QString lookingAtNames() const;
    QString counting() const;
    QString widening() const;
    QString delegating(qint64 files) const;
    /// Names the leads with their scores, so that `leadsInRemark` has them after the counts have left the window.
    QString inspecting(const std::vector<Lead>& leads) const;
    QString reading(bool restoresToo) const;
    QString confirming(bool restoresToo) const;
    QString restoring() const;
    QString briefOpening() const;
    QString answer(const Findings& findings, bool isReport) const;

private:
    QString pick(const char* english, const char* chinese) const;
    QString listOf(const QStringList& items) const;
    QString restoringToo(bool restores) const;

    bool m_isChinese = false;
};

bool isBriefOpening(const QString& line);
std::vector<Lead> leadsInRemark(const QString& remark);
/// The places that a subagent cites, in order and one a file. The subagent may be another model.
std::vector<Lead> leadsInReport(const QString& report);

} // namespace workset::explorer
