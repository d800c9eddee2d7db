#pragma once

#include <QSet>
#include <QString>

#include <bitset>
#include <set>

namespace workset {

struct MaskTally {
    /// Distinct ones.
    int secrets = 0;
    int homeFolders = 0;
    /// In distinct texts.
    int places = 0;
};

/// Hides likely secrets and home folders. It first learns from all the text, so that a secret which a pattern gives
/// away in one place is also hidden where it stands bare or is cut short.
class Masker {
public:
    /// The user's own home folder is hidden wherever it lies; others' by their usual places.
    explicit Masker(const QString& home);

    void learn(const QByteArray& text);
    /// Something to hide wherever it stands, which is no secret and is not tallied.
    void learnIdentifier(const QByteArray& identifier);
    QByteArray masked(const QByteArray& text);
    /// Labels are often cut short, which may leave too little of a secret for any pattern.
    QString maskedLabel(const QString& label);
    MaskTally tally() const { return {int(m_secrets.size()), int(m_homeNames.size()), m_places}; }

private:
    struct Span {
        qsizetype start = 0;
        qsizetype end = 0;
        bool isHome = false;
    };

    static std::vector<Span> secretsByPattern(const QByteArray& text);
    void remember(const QByteArray& secret);
    void findRemembered(const QByteArray& text, std::vector<Span>& spans) const;
    void findHomes(const QByteArray& text, std::vector<Span>& spans);

    QByteArray m_home;
    QSet<QByteArray> m_secrets;
    QSet<QByteArray> m_identifiers;
    QSet<QByteArray> m_homeNames;
    /// The secrets that are sought as they are spelled, and the pairs of bytes with which they start.
    std::set<QByteArray> m_sought;
    std::bitset<65536> m_soughtStarts;
    int m_places = 0;
};

} // namespace workset
