#include "core/models/explorer/clues.h"

#include "core/models/explorer/lexicon.h"
#include "core/models/explorer/report.h"

#include <cmath>

namespace workset::explorer {
namespace {

// How much one mention stresses a clue, where one in the prose counts 1.
constexpr double inTitle = 3;
constexpr double inMessage = 1.5;
constexpr double inCode = 0.5;
constexpr double inTraceCode = 0.15;
constexpr double inEarlierQuestion = 0.1;
/// For what is not written but follows from what is: the words in a name, two neighbours as one name.
constexpr double implied = 0.3;
/// For a name that may or may not be defined in the workspace, or be a module of it.
constexpr double guessed = 0.5;
/// For each step outwards in a stack trace.
constexpr double perFrame = 0.8;

/// Qt's own escaping also marks characters that ripgrep refuses to see escaped.
QString escaped(QString text)
{
    static const QRegularExpression special(R"([\\.+*?()|\[\]{}^$])");
    return text.replace(special, "\\\\0");
}

Clue wordClue(const ProseTerm& term)
{
    const auto isShort = [](const QString& form) { return form.size() < 5 && !hasChinese(form); };
    if (std::ranges::none_of(term.forms, isShort))
        return {ClueKind::Word, term.text, term.forms.join(u'|'), true, term.forms};
    // A short stem must start a word, or a part of an identifier, or it would match inside other words.
    QStringList patterns;
    for (const QString& form : term.forms) {
        const QString either = QString("(\\b|_)%1|%2").arg(form, form.first(1).toUpper() + form.sliced(1));
        patterns += hasChinese(form)  ? form
                    : form.size() > 3 ? either
                                      : QString("(%1|%2)s?(\\b|[_A-Z])").arg(either, form.toUpper());
    }
    return {ClueKind::Word, term.text, patterns.join(u'|'), false, term.forms};
}

Clue definitionClue(const QString& name)
{
    // After a keyword; as a method of Java; with its brace; at the margin, as in C; and as a function in a variable.
    static const QString pattern =
        R"(\b(def|class|function|func|fn|struct|trait|enum|interface|type|define) (\(.*\) )?%1\b)"
        R"(|(public|private|protected) [^=(]* %1\(|^[\w :<>*&]*\b%1\(.*\{$|^\w[\w :<>*&]*[ *&:]%1\([^;]*$)"
        R"(|\b%1( =|:) (function|async|\(.*=>))";
    return {ClueKind::Definition, name, pattern.arg(name)};
}

/// The reporter's own tests and the exceptions of the language, which the workspace does not define.
bool isForeignName(const QString& name)
{
    static const QRegularExpression foreign(
        R"(^test_|^(?:Assertion|Attribute|Import|Index|Key|Name|OS|Range|Recursion|Reference|Runtime|Syntax|Type|Value)Error$)"
        R"(|^(?:ClassCast|Illegal\w+|\w*IndexOutOfBounds|IO|NullPointer|Runtime)?Exception$)");
    return name.contains(foreign);
}

/// Prose with a ";" in place of all that looks like code, and those pieces of code that were not in backticks.
std::pair<QString, QStringList> withoutCode(QString prose)
{
    static const QRegularExpression backticked("`+[^`\n]+`+");
    static const QRegularExpression codeLike(
        R"((?<![\w/.<])/[A-Za-z][\w/-]+|--[a-z][\w-]+|\b[a-z]+(?:-[a-z]+){2,}\b)"
        R"(|[\w.:]*(?:\w_|_\w|[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w\w(?:\.|::)[A-Za-z_]\w|\w(?=\())[\w.:]*\(?|\B\.\w+)");
    QStringList pieces;
    for (const QRegularExpressionMatch& match : codeLike.globalMatch(prose.replace(backticked, ";")))
        pieces += match.captured();
    return {prose.replace(codeLike, ";"), pieces};
}

class ClueCollector {
public:
    void addReport(const QString& text, double scale)
    {
        const Report report = readReport(text);
        addProse(report.title, inTitle * scale);
        addTitleNames(report.title, implied * inTitle * scale);
        addProse(report.prose, scale);
        addCode(report.code, inCode * scale);
        addCode(report.traceCode, inTraceCode * scale);
        for (const QString& message : report.messages)
            addMessage(message, inMessage * scale);
        // The fault is most often near the frame that failed.
        double stress = scale;
        for (const Frame& frame : report.frames) {
            if (!frame.path.isEmpty())
                addPath(frame.path, frame.isRuntime ? implied * scale : std::max(stress, implied * scale), frame.line);
            if (frame.isRuntime)
                continue;
            if (frame.function.size() > 3 && !isStopWord(frame.function) && !frame.function.startsWith("__") &&
                !isForeignName(frame.function))
                add(definitionClue(frame.function), guessed * stress);
            stress *= perFrame;
        }
        for (const QString& path : report.paths)
            addPath(path, scale);
    }

    /// Adds the identifiers that an instruction file names. They say what is involved, not where it is defined.
    void addNote(const QString& sentence)
    {
        static const QRegularExpression identifier(R"(`(\w{3,})(?:\(\))?`)");
        for (const QRegularExpressionMatch& match : identifier.globalMatch(sentence))
            add({ClueKind::Name, match.captured(1), match.captured(1) + "\\b"}, 1);
    }

    Clues finish() &&
    {
        for (Clue& clue : m_clues.terms)
            clue.stress = clue.stress > 1 ? 1 + std::log(clue.stress) : clue.stress;
        // Rarity is unknown before searching, but names and long words tend to be rare.
        std::ranges::stable_sort(m_clues.terms, std::greater(), [](const Clue& clue) {
            if (clue.kind == ClueKind::Word)
                return clue.stress * (1 + 0.02 * double(std::min<qsizetype>(clue.text.size(), 10)));
            return clue.stress * (clue.kind == ClueKind::Name ? 2 : 1.3);
        });
        return std::move(m_clues);
    }

private:
    void add(Clue clue, double stress)
    {
        const auto [position, isNew] = m_positions.try_emplace(clue.pattern, m_clues.terms.size());
        if (isNew)
            m_clues.terms.push_back(std::move(clue));
        m_clues.terms[position->second].stress += stress;
    }

    void addPath(const QString& path, double stress, int line = 0)
    {
        const auto known = std::ranges::find(m_clues.paths, path, &PathMention::path);
        if (known == m_clues.paths.end())
            m_clues.paths.push_back({path, stress, line});
        else
            known->stress = std::max(known->stress, stress);
    }

    void addWords(const QString& text, double stress)
    {
        for (const ProseTerm& term : termsOf(text))
            add(wordClue(term), stress);
    }

    /// Adds what `text` has in backticks or quotes.
    void addQuoted(const QString& text, double stress)
    {
        static const QRegularExpression quoted(
            R"re(`+([^`\n]+)`+|(?<!\w)"([^"\n]+)"|(?<!\w)'([^'\n]+)'(?!\w)|[“「‘]([^”」’\n]+)[”」’])re");
        static const QRegularExpression wording(R"(^[\p{L}][\p{L}\d ,.!:'-]{2,70}$)");
        for (const QRegularExpressionMatch& match : quoted.globalMatch(text)) {
            const QString inner = match.captured(match.lastCapturedIndex()).trimmed();
            if ((inner.contains(u' ') || hasChinese(inner)) && wording.match(inner).hasMatch())
                add({ClueKind::Phrase, inner, escaped(inner), true}, stress);
            else if (match.hasCaptured(1))
                addCode(inner, stress);
        }
    }

    void addProse(const QString& text, double stress)
    {
        addQuoted(text, stress);
        const auto [rest, pieces] = withoutCode(text);
        for (const QString& piece : pieces)
            addCode(piece, stress);
        addWords(rest, stress);
        // A capital in mid-sentence marks the name of a class.
        static const QRegularExpression capitalised(R"((?<=[a-z,] )[A-Z][a-z]{2,}\b)");
        for (const QRegularExpressionMatch& match : capitalised.globalMatch(rest)) {
            if (!isStopWord(match.captured()))
                add(definitionClue(match.captured()), guessed * stress);
        }
    }

    /// Code is often named as people speak: wordWrap for "word wrapping", beforeSave for "before saving".
    void addTitleNames(const QString& title, double stress)
    {
        const auto addPair = [&](const QString& text, const QString& first, const ProseTerm& second) {
            const QString forms = second.forms.join(u'|');
            const QString last = second.forms.size() > 1 ? u'(' + forms + u')' : forms;
            add({ClueKind::Phrase, text + u' ' + second.text, first + "[ _-]?" + last, true}, stress);
        };
        const std::vector<ProseTerm> terms = termsOf(withoutCode(title).first);
        for (size_t i = 0; i < terms.size(); ++i) {
            if (const QString& moment = terms[i].moment; !moment.isEmpty())
                addPair(moment.section(u'|', 0, 0), u'(' + moment + u')', terms[i]);
            if (terms[i].followsDirectly)
                addPair(terms[i - 1].text, terms[i - 1].forms.first() + "[a-z]*", terms[i]);
        }
    }

    void addCode(const QString& code, double stress)
    {
        static const QRegularExpression token(
            R"((?<route>(?<![\w/.<:*)\]~])/[A-Za-z][\w/-]+)|(?<option>(?<=--)[a-z][\w-]+|\b[a-z]{2,}(?:-[a-z]{2,})+\b))"
            R"(|(?<chain>\b[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)*)(?<call>[(<!])?)");
        QHash<QString, int> seen;
        for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
            // Pasted code repeats its names far more than prose does.
            const double share = stress / ++seen[match.captured()];
            if (const QString route = match.captured("route"); !route.isEmpty()) {
                if (route.count(u'/') <= 3)
                    add({ClueKind::Phrase, route, route + "\\b"}, share);
            } else if (const QString option = match.captured("option"); option.contains(u'-')) {
                add({ClueKind::Name,
                     option,
                     QString(option).replace(u'-', "[-_]?"),
                     true,
                     {partsOf(option).join(QString())}},
                    share);
                addWords(option, implied * share);
            } else if (!option.isEmpty()) {
                addWords(option, share);
            } else {
                const bool isWhole = match.capturedLength() >= code.size() - 1;
                addChain(match.captured("chain"), share, isWhole || match.hasCaptured("call"));
            }
        }
    }

    /// "a.b.c" may be a module, and its last name may be something that the workspace defines.
    void addChain(const QString& chain, double stress, bool isUsed)
    {
        const QStringList names = QString(chain).replace("::", ".").split(u'.');
        if (names.size() > 1)
            addPath(names.join(u'/'), std::min(guessed, stress));
        for (const QString& name : names) {
            const QStringList parts = partsOf(name);
            const bool isCompound = parts.size() > 1 || name.contains(u'_');
            if (name.size() < 3 || name.size() > 60 || parts.isEmpty() || isStopWord(name))
                continue;
            if (isForeignName(name)) {
                // An exception still marks the line that raises it.
                if (!name.startsWith("test_"))
                    add({ClueKind::Name, name, name + "\\b"}, implied * stress);
                continue;
            }
            if (isCompound) {
                add({ClueKind::Name, name, name + "\\b", false, {stemOf(parts.join(QString()))}}, stress);
                addWords(parts.join(u';'), implied * stress);
            } else {
                addWords(name, stress);
            }
            if ((isUsed && name == names.last()) || (name[0].isUpper() && name[1].isLower()))
                add(definitionClue(name), stress);
        }
    }

    /// Names and numbers in a message were filled in, so the longest run of plain words is what the code holds.
    void addMessage(const QString& message, double stress)
    {
        static const QRegularExpression plainWords(R"((?<![\w'"`.])[A-Za-z][a-z]*(?:,? [a-z]+){2,7}(?![\w'"`]))");
        QString longest;
        for (const QRegularExpressionMatch& match : plainWords.globalMatch(message))
            longest = match.capturedLength() > longest.size() ? match.captured() : longest;
        // The language words these itself, so a file that has one only quotes it.
        static const QRegularExpression builtIn(
            "has no attribute|object is not|is not (?:a function|defined|iterable)|annot read propert|unsupported "
            "operand|"
            "out of (?:range|bounds)|nil pointer|maximum recursion|unexpected keyword|positional argument");
        if (!longest.isEmpty() && !longest.contains(builtIn))
            add({ClueKind::Phrase, longest, longest, true}, stress);
    }

    Clues m_clues;
    std::map<QString, size_t> m_positions;
};

QSet<QString> formsIn(const QString& text)
{
    QSet<QString> forms;
    for (const ProseTerm& term : termsOf(text))
        forms.insert(term.forms.first());
    return forms;
}

} // namespace

QRegularExpression Clue::expression() const
{
    return QRegularExpression("(?m)" + pattern, ignoreCase ? QRegularExpression::CaseInsensitiveOption
                                                           : QRegularExpression::NoPatternOption);
}

QStringList relevantNotes(const Question& question)
{
    constexpr qsizetype most = 3;
    static const QRegularExpression boundary(R"(\n\s*\n|\n\s*(?:[-*#|]+|\d+\.) |(?<=[.!?])\s+(?=[A-Z])|。)");
    static const QRegularExpression backticked("`[^`]+`");
    const QSet<QString> asked = formsIn(startOf(question.text, 600) + u'\n' + startOf(question.earlier, 600));
    std::vector<std::pair<qsizetype, QString>> sentences;
    qsizetype best = 1;
    for (const QString& sentence : question.notes.split(boundary)) {
        if (sentence.size() < 400 && sentence.contains(backticked)) {
            sentences.emplace_back((formsIn(sentence) & asked).size(), sentence.simplified());
            best = std::max(best, sentences.back().first);
        }
    }
    // One shared word is enough only for a question of few words.
    const qsizetype enough = std::max<qsizetype>(asked.size() > 8 ? 2 : 1, (2 * best + 2) / 3);
    std::ranges::stable_sort(sentences, std::greater(), [](const auto& sentence) { return sentence.first; });
    QStringList relevant;
    for (const auto& [shared, sentence] : sentences) {
        if (shared >= enough && relevant.size() < most)
            relevant += sentence;
    }
    return relevant;
}

Clues cluesOf(const Question& question)
{
    ClueCollector collector;
    collector.addReport(question.text, 1);
    collector.addReport(question.earlier, inEarlierQuestion);
    for (const QString& sentence : relevantNotes(question))
        collector.addNote(sentence);
    return std::move(collector).finish();
}

} // namespace workset::explorer
