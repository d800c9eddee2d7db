#pragma once

#include <QHash>
#include <QRegularExpression>

#include <functional>
#include <optional>
#include <vector>

namespace workset {

/// Recognises English that was made from known wordings, and words it again in the thread's language.
class Phrasebook {
public:
    /// What a placeholder is taken to stand for.
    enum class Filling : quint8 {
        AnyText,
        /// For text from anywhere: "request %1" is "request 7", but not "request timed out".
        Plausible,
    };
    using Rewording = std::function<QString(const QString&)>;

    Phrasebook() = default;
    Phrasebook(std::initializer_list<const char*> wordings);

    /// `wording` and `comment` are as Tr::tr takes them.
    void add(const QString& wording, const QString& comment = {}, Filling filling = Filling::AnyText);
    /// By the most specific wording that fits all of `english`. `inner` gets each argument that is not in quotes.
    std::optional<QString> translate(const QString& english, const Rewording& inner = {}) const;

private:
    struct Phrase {
        QByteArray wording;
        QByteArray comment;
        QRegularExpression pattern;
        /// Its longest stretch of fixed text, which is cheaper to look for than the pattern.
        QString anchor;
        qsizetype fixedLength = 0;
    };

    QHash<QString, Phrase> m_plain;
    /// The most specific first.
    std::vector<Phrase> m_patterned;
};

/// A message that was stored or sent in English, in the thread's language. What Workset did not word, such as a
/// server's complaint within it, stays as it is.
QString shownText(const QString& english);

} // namespace workset
