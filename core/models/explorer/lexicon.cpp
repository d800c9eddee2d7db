#include "core/models/explorer/lexicon.h"

#include <QFile>
#include <QRegularExpression>

#include <set>

namespace workset::explorer {
namespace {

constexpr qsizetype longestChinesePhrase = 5;
constexpr qsizetype longestEnglishPhrase = 3;

QStringList dataLines(const QString& name)
{
    QFile file(":/explorer/" + name);
    QStringList lines;
    if (file.open(QIODevice::ReadOnly | QIODevice::Text))
        lines = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith(u'#'); });
    return lines;
}

/// From each phrase to its words in code.
const QHash<QString, QStringList>& glossary()
{
    static const auto entries = [] {
        QHash<QString, QStringList> table;
        for (const QString& line : dataLines("glossary.txt")) {
            for (const QString& phrase : line.section(" = ", 0, 0).split(", "))
                table.insert(phrase, line.section(" = ", 1).split(u' '));
        }
        return table;
    }();
    return entries;
}

ProseTerm termFor(const QString& phrase)
{
    const QStringList words = glossary().value(phrase, {phrase});
    ProseTerm term{words.first()};
    for (const QString& word : words)
        term.forms += stemOf(word);
    if (hasChinese(phrase)) {
        term.text = phrase + u'/' + term.text;
        term.forms += phrase;
    }
    return term;
}

/// Looks at the English words before a term, or the Chinese text after it.
QString momentIn(const QString& neighbours)
{
    static const QRegularExpression after(
        R"(\b(?:after|post|once|following)(?: (?:a|the|i|we|you|they|users?|people|successful\w*))*$|^(?:成功|完成?)?[之以]?后(?!台))");
    static const QRegularExpression before(
        R"(\b(?:before|pre)(?: (?:a|the|i|we|you|they|users?|people))*$|^[之以]?前(?!台))");
    return neighbours.contains(after)    ? QString("after|post")
           : neighbours.contains(before) ? QString("before|pre")
                                         : QString();
}

/// Takes the longest known phrase at each place. What lies between those is searched for in pairs of characters.
void addChineseTerms(const QString& run, std::vector<ProseTerm>& terms)
{
    QString unknown;
    const auto flush = [&] {
        for (qsizetype i = 0; i + 1 < unknown.size(); ++i)
            terms.push_back({unknown.sliced(i, 2), {unknown.sliced(i, 2)}});
        unknown.clear();
    };
    for (qsizetype i = 0; i < run.size();) {
        QString phrase = run.mid(i, longestChinesePhrase);
        while (!phrase.isEmpty() && !glossary().contains(phrase) && !isStopWord(phrase))
            phrase.chop(1);
        if (phrase.isEmpty()) {
            unknown += run[i++];
            continue;
        }
        flush();
        i += phrase.size();
        if (glossary().contains(phrase))
            terms.emplace_back(termFor(phrase)).moment = momentIn(run.mid(i, 5));
    }
    flush();
}

} // namespace

std::vector<ProseTerm> termsOf(const QString& prose)
{
    static const QRegularExpression token(
        R"([\x{4e00}-\x{9fff}]+|[\p{Latin}\p{Cyrillic}][\p{Latin}\p{Cyrillic}\d]*|[^\s-])");
    QStringList words;
    for (const QRegularExpressionMatch& match : token.globalMatch(prose))
        words += match.captured().toLower();
    std::vector<ProseTerm> terms;
    for (qsizetype i = 0, afterTerm = -1; i < words.size();) {
        qsizetype length = std::min(longestEnglishPhrase, words.size() - i);
        while (length > 1 && !glossary().contains(words.sliced(i, length).join(u' ')))
            --length;
        const QString phrase = words.sliced(i, length).join(u' ');
        if (hasChinese(phrase)) {
            addChineseTerms(phrase, terms);
        } else if (glossary().contains(phrase) || (phrase.size() > 2 && phrase.size() < 30 && !isStopWord(phrase))) {
            ProseTerm& term = terms.emplace_back(termFor(phrase));
            term.moment = momentIn(words.mid(i - 3, 3).join(u' '));
            term.followsDirectly = afterTerm == i;
            afterTerm = i + length;
        }
        i += length;
    }
    return terms;
}

std::vector<KindredWord> wordsSharingCharacters(const QString& chinese)
{
    std::map<QString, double> weights;
    for (const QChar character : std::set(chinese.begin(), chinese.end())) {
        std::set<QString> stems;
        for (const auto& [phrase, words] : glossary().asKeyValueRange()) {
            for (const QString& word : phrase.contains(character) ? words : QStringList())
                stems.insert(stemOf(word));
        }
        for (const QString& stem : stems)
            weights[stem] += 1.0 / double(stems.size());
    }
    std::vector<KindredWord> kindred;
    for (const auto& [stem, weight] : weights)
        kindred.push_back({stem, weight});
    std::ranges::stable_sort(kindred, std::greater(), &KindredWord::weight);
    return kindred;
}

bool isStopWord(const QString& word)
{
    static const auto words = [] {
        const QStringList list = dataLines("stop_words.txt").join(u' ').split(u' ');
        return QSet<QString>(list.begin(), list.end());
    }();
    return words.contains(word.toLower());
}

QString stemOf(const QString& word)
{
    static const QRegularExpression plural(R"((?<=\w\w[^siu])s$)");
    static const QRegularExpression ending(R"((?<=\w{4})(?:ation|ate[d]?|ating|ing|ie[d]?|ed|ly|e|y|(?<=[st])ion)$)");
    static const QRegularExpression doubled(R"((?<=\w\w([bdgmnprt]))\1$)");
    const QString singular = word.toLower().remove(plural);
    QString stem = QString(singular).remove(ending);
    return stem == singular ? stem : stem.remove(doubled);
}

QStringList partsOf(const QString& identifier)
{
    static const QRegularExpression part(R"([A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(identifier))
        parts += match.captured().toLower();
    return parts;
}

QString startOf(const QString& text, qsizetype length)
{
    return text.left(length < text.size() && text[length].isLowSurrogate() ? length - 1 : length);
}

bool hasChinese(const QString& text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.script() == QChar::Script_Han; });
}

} // namespace workset::explorer
