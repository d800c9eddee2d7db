#include "core/base/phrasebook.h"

#include "core/base/language.h"
#include "core/base/tr.h"

#include <QFile>
#include <QXmlStreamReader>

namespace workset {
namespace {

qsizetype wordsIn(const QString& wording)
{
    static const QRegularExpression word(R"((?<![%\w(])[A-Za-z]+)");
    qsizetype words = 0;
    for (QRegularExpressionMatchIterator match = word.globalMatch(wording); match.hasNext(); match.next())
        ++words;
    return words;
}

/// The pattern for a placeholder, given the wording on each side of it.
QString plausibleFilling(const QString& before, const QString& after)
{
    static const QRegularExpression opensSentence(R"(\A [A-Z])");
    const bool holdsSentences = (before.isEmpty() && after.contains(opensSentence)) ||
                                (after.isEmpty() && (before.endsWith(". ") || before.endsWith(": ")));
    if (holdsSentences)
        return ".+?";
    if (wordsIn(before + u' ' + after) < 2 && !(before.isEmpty() && after.startsWith(", ")))
        return R"(\d[\d,.]*(?: \w{1,3})?|[\w./-]*[\d_./-][\w./-]*)";
    // One at the start must not swallow the place that stands before the wording, as in "line 3: ".
    return before.isEmpty() ? QString(R"((?:(?![.:] ).)+?)") : QString(R"((?:(?!\. ).)+?)");
}

/// Every wording in the translation. Its source is read, because a compiled catalogue cannot be listed.
Phrasebook wholePhrasebook()
{
    Phrasebook book;
    QFile file(":/translations/workset_zh_CN.ts");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("the program was built without its translation");
    QString context;
    QString wording;
    QString comment;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message")
            comment.clear();
        else if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"source")
            wording = xml.readElementText();
        else if (xml.name() == u"comment")
            comment = xml.readElementText();
        else if (xml.name() == u"translation" && context == u"Workset" && wordsIn(wording) > 0)
            book.add(wording, comment, Phrasebook::Filling::Plausible);
    }
    return book;
}

QString shownArgument(const QString& english)
{
    // One word is more likely a name than a wording.
    return english.contains(u' ') ? shownText(english) : english;
}

/// A message's wordings are joined by punctuation, which Chinese sets at full width.
struct Joint {
    QStringView english;
    QStringView chinese;
};
constexpr std::array<Joint, 5> joints{{{u". ", u"。"}, {u": ", u"："}, {u"; ", u"；"}, {u", ", u"，"}, {u" (", u" ("}}};

struct Seam {
    qsizetype at;
    Joint joint;
};

/// Where a wording may end: at each joint, and at the end of the text.
std::vector<Seam> seamsOf(QStringView text)
{
    std::vector<Seam> seams;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto joint =
            std::ranges::find_if(joints, [&](const Joint& j) { return text.sliced(at).startsWith(j.english); });
        if (joint != joints.end())
            seams.push_back({at, *joint});
    }
    seams.push_back(text.endsWith(u'.') ? Seam{text.size() - 1, {u".", u"。"}} : Seam{text.size(), {}});
    return seams;
}

/// The text from `start` through the seam, if that is one wording.
std::optional<QString> shownUpTo(const QString& text, qsizetype start, const Seam& seam)
{
    static const Phrasebook book = wholePhrasebook();
    const QString piece = text.mid(start, seam.at - start);
    const bool isAlone = start == 0 && seam.at >= text.size() - 1;
    if (seam.joint.english.startsWith(u'.')) {
        if (std::optional<QString> sentence = book.translate(piece + u'.', shownArgument))
            return sentence;
    }
    const std::optional<QString> clause =
        isAlone || piece.contains(u' ') ? book.translate(piece, shownArgument) : std::nullopt;
    return clause ? std::optional<QString>(*clause + seam.joint.chinese.toString()) : std::nullopt;
}

} // namespace

Phrasebook::Phrasebook(std::initializer_list<const char*> wordings)
{
    for (const char* wording : wordings)
        add(QString::fromUtf8(wording));
}

void Phrasebook::add(const QString& wording, const QString& comment, Filling filling)
{
    static const QRegularExpression variable(R"(%L?(n|\d)|\(s\)|\z)");
    Phrase phrase{wording.toUtf8(), comment.toUtf8()};
    QString pattern;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(wording)) {
        const QString fixed = wording.sliced(done, match.capturedStart() - done);
        phrase.anchor = fixed.size() > phrase.anchor.size() ? fixed : phrase.anchor;
        phrase.fixedLength += fixed.size();
        pattern += QRegularExpression::escape(fixed);
        done = match.capturedEnd();
        const QString name = match.captured(1);
        if (match.capturedLength() == 0)
            break;
        if (name.isEmpty())
            pattern += "s?";
        else if (name == "n")
            pattern += R"((?<n>\d[\d,]{0,10}))";
        else if (pattern.contains("(?<a" + name))
            pattern += R"(\k<a)" + name + u'>';
        else if (filling == Filling::AnyText)
            pattern += "(?<a" + name + ">.+?)";
        else
            pattern += "(?<a" + name + u'>' +
                       plausibleFilling(wording.first(match.capturedStart()), wording.sliced(done)) + u')';
    }
    if (phrase.fixedLength == wording.size()) {
        if (comment.isEmpty() || !m_plain.contains(wording))
            m_plain[wording] = phrase;
        return;
    }
    phrase.pattern.setPattern(R"((?s)\A)" + pattern + R"(\z)");
    const auto place = std::ranges::upper_bound(m_patterned, phrase.fixedLength, std::greater(), &Phrase::fixedLength);
    m_patterned.insert(place, std::move(phrase));
}

std::optional<QString> Phrasebook::translate(const QString& english, const Rewording& inner) const
{
    static const QRegularExpression placeholder(R"(%L?(\d))");
    if (const auto plain = m_plain.find(english); plain != m_plain.end())
        return Tr::tr(plain->wording.constData(), plain->comment.constData());
    for (const Phrase& phrase : m_patterned) {
        if (!english.contains(phrase.anchor))
            continue;
        const QRegularExpressionMatch found = phrase.pattern.match(english);
        if (!found.hasMatch())
            continue;
        const QString count = found.captured("n").remove(u',');
        const QString wording =
            Tr::tr(phrase.wording.constData(), phrase.comment.constData(), count.isEmpty() ? -1 : count.toInt());
        // One pass, so that an argument containing "%2" stays as it is.
        QString text;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& place : placeholder.globalMatch(wording)) {
            const QString name = u'a' + place.captured(1);
            const qsizetype start = found.capturedStart(name);
            const bool isQuoted = start > 0 && QStringView(u"“\"").contains(english[start - 1]);
            text += wording.sliced(done, place.capturedStart() - done);
            text += inner && !isQuoted ? inner(found.captured(name)) : found.captured(name);
            done = place.capturedEnd();
        }
        return text + wording.sliced(done);
    }
    return std::nullopt;
}

QString shownText(const QString& english)
{
    // Workset's own messages are well within these. A stranger's trace need not be.
    constexpr qsizetype longest = 1500;
    constexpr size_t mostSeams = 30;
    if (WordingIn::current() == Language::English || english.isEmpty() || english.size() > longest)
        return english;
    const std::vector<Seam> seams = seamsOf(english);
    if (seams.size() > mostSeams)
        return english;
    QString text;
    qsizetype start = 0;
    for (size_t first = 0; first < seams.size();) {
        // The longest wording that starts here, or else the text up to the next seam as it is.
        size_t last = seams.size();
        std::optional<QString> shown;
        while (!shown && last > first)
            shown = shownUpTo(english, start, seams[--last]);
        const qsizetype end = seams[last].at + seams[last].joint.english.size();
        text += shown.value_or(english.mid(start, end - start));
        start = end;
        first = last + 1;
    }
    return text;
}

} // namespace workset
