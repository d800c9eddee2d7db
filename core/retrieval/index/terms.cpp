#include "core/retrieval/index/terms.h"

#include "core/trace/content.h"

#include <algorithm>
#include <unordered_set>

namespace workset {
namespace {

/// Longer runs are hashes and encoded data.
constexpr size_t longestTerm = 64;

enum class Letter : quint8 { None, Lower, Upper, Digit, Joiner, Ideograph };

Letter letterOf(char16_t c)
{
    if (c < 0x80) {
        return c >= 'a' && c <= 'z'   ? Letter::Lower
               : c >= 'A' && c <= 'Z' ? Letter::Upper
               : c >= '0' && c <= '9' ? Letter::Digit
               : c == '_'             ? Letter::Joiner
                                      : Letter::None;
    }
    const QChar character(c);
    switch (character.script()) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul: return Letter::Ideograph;
    default: break;
    }
    return character.isUpper()                                  ? Letter::Upper
           : character.isLetterOrNumber() || character.isMark() ? Letter::Lower
                                                                : Letter::None;
}

bool isCommonWord(std::u16string_view word)
{
    static const std::unordered_set<std::u16string_view> words{
        u"an",    u"and",   u"are",  u"as",    u"at",   u"be",   u"been", u"but",  u"by",    u"can",
        u"do",    u"does",  u"for",  u"from",  u"has",  u"have", u"how",  u"if",   u"in",    u"is",
        u"it",    u"its",   u"me",   u"my",    u"of",   u"on",   u"or",   u"so",   u"that",  u"the",
        u"there", u"they",  u"this", u"to",    u"was",  u"we",   u"were", u"what", u"when",  u"who",
        u"why",   u"where", u"will", u"which", u"with", u"you",  u"our",  u"then", u"these", u"would"};
    return word.size() <= 5 && words.contains(word);
}

/// "parse", "parser", "parses" and "parsing" all become "pars".
void cutToStem(std::u16string& word)
{
    const auto cut = [&](std::u16string_view ending, size_t letters, size_t leastLeft) {
        const bool applies = word.size() >= letters + leastLeft && word.ends_with(ending);
        if (applies)
            word.resize(word.size() - letters);
        return applies;
    };
    if (!word.ends_with(u"ss") && !word.ends_with(u"us"))
        cut(u"s", 1, 3);
    cut(u"ing", 3, 3) || cut(u"ed", 2, 3) || cut(u"tion", 3, 5) || cut(u"ator", 2, 5);
    cut(u"er", 2, 4) || cut(u"e", 1, 3);
    if (word.size() > 3 && word.back() == word[word.size() - 2] && word.back() >= u'a')
        word.pop_back();
    if (word.size() > 2 && word.back() == u'y')
        word.back() = u'i';
}

template <class Visit>
class TermSplitter {
public:
    explicit TermSplitter(Visit visit) : m_visit(visit) {}

    void split(std::u16string_view text)
    {
        Letter previous = Letter::None;
        for (size_t i = 0; i < text.size(); ++i) {
            const Letter letter = letterOf(text[i]);
            const auto next = [&] { return i + 1 < text.size() ? letterOf(text[i + 1]) : Letter::None; };
            if (letter == Letter::None || letter == Letter::Ideograph)
                endIdentifier();
            else if (letter == Letter::Joiner ||
                     (letter == Letter::Upper && (previous != Letter::Upper || next() == Letter::Lower)))
                endPart();

            if (letter == Letter::Ideograph && next() == Letter::Ideograph)
                m_visit(text.substr(i, 2));
            else if (letter == Letter::Ideograph && previous != Letter::Ideograph)
                m_visit(text.substr(i, 1));
            else if (letter == Letter::Upper)
                m_part += QChar(text[i]).toCaseFolded().unicode();
            else if (letter == Letter::Lower || letter == Letter::Digit)
                m_part += text[i];
            previous = letter;
        }
        endIdentifier();
    }

private:
    void offer(std::u16string& word)
    {
        if (word.size() > 1 && word.size() <= longestTerm && !isCommonWord(word)) {
            cutToStem(word);
            m_visit(word);
        }
    }

    void endPart()
    {
        if (m_part.empty())
            return;
        m_whole += m_part;
        ++m_parts;
        offer(m_part);
        m_part.clear();
    }

    void endIdentifier()
    {
        endPart();
        if (m_parts > 1)
            offer(m_whole);
        m_whole.clear();
        m_parts = 0;
    }

    Visit m_visit;
    std::u16string m_part;
    std::u16string m_whole;
    int m_parts = 0;
};

void forEachTerm(QStringView text, auto visit)
{
    TermSplitter(visit).split({text.utf16(), size_t(text.size())});
}

} // namespace

QStringList searchTermsOf(const QString& text)
{
    QStringList terms;
    forEachTerm(text, [&](std::u16string_view term) { terms += QStringView(term).toString(); });
    return terms;
}

TermBag termBagOf(QByteArrayView utf8)
{
    std::vector<quint32> hashes;
    forEachTerm(QString::fromUtf8(utf8), [&](std::u16string_view term) {
        const auto bytes = qsizetype(term.size() * sizeof(char16_t));
        hashes.push_back(quint32(digestOf({reinterpret_cast<const char*>(term.data()), bytes}).low));
    });
    std::ranges::sort(hashes);
    TermBag bag;
    for (const quint32 hash : hashes) {
        if (bag.empty() || bag.back().term != hash)
            bag.push_back({hash, 0});
        ++bag.back().count;
    }
    return bag;
}

} // namespace workset
