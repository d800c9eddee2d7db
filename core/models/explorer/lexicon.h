#pragma once

#include <QStringList>

namespace workset::explorer {

/// A word or fixed phrase of some prose, as code would spell it.
struct ProseTerm {
    /// For people: as it was written, or with the word that the glossary gives for it.
    QString text;
    /// Any of these counts: stems in lower case, or Chinese text.
    QStringList forms;
    /// True where no other word stands between this term and the one before it.
    bool followsDirectly = false;
    /// "after|post" or "before|pre", where the prose speaks of the time after or before this term.
    QString moment;
};

struct KindredWord {
    QString stem;
    /// A character that few phrases have says more.
    double weight = 0;
};

/// The telling words of English or Chinese prose, in order.
std::vector<ProseTerm> termsOf(const QString& prose);
/// The words of the glossary's phrases that have a character of `chinese`, such as 费用 for 电费. The weightiest first.
std::vector<KindredWord> wordsSharingCharacters(const QString& chinese);
bool isStopWord(const QString& word);
/// The start that a word shares with its inflections: "pars" for "Parsing".
QString stemOf(const QString& word);
/// "parse", "http" and "header" for "parseHTTPHeader" or "parse_http_header".
QStringList partsOf(const QString& identifier);
bool hasChinese(const QString& text);
/// At most `length` code units, never half a character: no regular expression matches in text that has one.
QString startOf(const QString& text, qsizetype length);

} // namespace workset::explorer
