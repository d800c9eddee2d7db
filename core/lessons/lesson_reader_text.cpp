#include "core/base/tr.h"
#include "core/lessons/lesson_reader.h"

#include <QRegularExpression>

#include <set>

namespace workset {
namespace {

/// Chinese has no spaces, so a line break between two of its characters is none either.
bool joinsWithoutSpace(QChar last, QChar first)
{
    const auto isWideMark = [](QChar c) { return QStringView(u"，。、；：？！（）《》").contains(c); };
    return isWideMark(last) || isWideMark(first) ||
           (last.script() == QChar::Script_Han && first.script() == QChar::Script_Han);
}

std::set<QString> formulasIn(const ProsePattern& prose)
{
    std::set<QString> formulas;
    for (const ProsePattern::Paragraph& paragraph : prose.paragraphs) {
        for (const ProsePattern::Piece& piece : paragraph.pieces) {
            if (piece.formula)
                formulas.insert(piece.formula->text());
        }
    }
    return formulas;
}

bool needsTranslation(const ProsePattern& prose)
{
    return std::ranges::any_of(prose.paragraphs, [](const ProsePattern::Paragraph& paragraph) {
        return std::ranges::any_of(paragraph.pieces, [](const ProsePattern::Piece& piece) {
            return piece.style != LessonProse::Code &&
                   std::ranges::any_of(piece.text, [](QChar c) { return c.isLetter(); });
        });
    });
}

} // namespace

std::vector<ProsePattern::Piece> LessonReader::pieces(const QString& paragraph, int line)
{
    static const QRegularExpression mark(R"(`([^`]+)`|\$\{([^}]*)(\}?)|\*\*)");
    std::vector<ProsePattern::Piece> pieces;
    LessonProse::Style style = LessonProse::Plain;
    qsizetype done = 0;
    const auto addWordsUpTo = [&](qsizetype end) {
        if (end > done)
            pieces.push_back({paragraph.sliced(done, end - done), style});
    };
    for (const QRegularExpressionMatch& match : mark.globalMatch(paragraph)) {
        addWordsUpTo(match.capturedStart());
        done = match.capturedEnd();
        if (match.captured() == "**") {
            style = style == LessonProse::Plain ? LessonProse::Strong : LessonProse::Plain;
        } else if (match.hasCaptured(1)) {
            pieces.push_back({match.captured(1), LessonProse::Code});
        } else if (match.captured(3).isEmpty()) {
            report(lineOf(match.captured().section(u' ', 0, 0), line), Tr::tr("A formula lacks its closing }."));
        } else if (const auto parsed = formula(match.captured(2), lineOf(match.captured(), line))) {
            if (parsed->paths().empty())
                report(parsed->line(),
                       Tr::tr("“%1” measures nothing. A figure must come from a run.").arg(parsed->text()));
            pieces.push_back({{}, LessonProse::Measured, parsed});
        }
    }
    addWordsUpTo(paragraph.size());
    if (style == LessonProse::Strong)
        report(lineOf("**", line), Tr::tr("A ** is never closed."));
    return pieces;
}

ProsePattern LessonReader::prose(const YamlValue& value)
{
    QStringList paragraphs;
    bool isOpen = false;
    for (const QString& written : words(&value).split(u'\n')) {
        const QString line = written.trimmed();
        if (!line.isEmpty() && (!isOpen || line.startsWith("- ")))
            paragraphs.append(line);
        else if (!line.isEmpty())
            paragraphs.last() += joinsWithoutSpace(paragraphs.last().back(), line.front()) ? line : u' ' + line;
        isOpen = !line.isEmpty();
    }
    ProsePattern prose;
    for (const QString& paragraph : std::as_const(paragraphs)) {
        const bool isBullet = paragraph.startsWith("- ");
        prose.paragraphs.push_back({pieces(paragraph.sliced(isBullet ? 2 : 0), value.line), isBullet});
    }
    return prose;
}

std::optional<LessonText::Part> LessonReader::part(const YamlValue& value)
{
    LessonText::Part part;
    const YamlValue* single = value.kind == YamlValue::Map ? value.find(u"text") : &value;
    if (value.kind == YamlValue::Map) {
        const size_t before = mistakes.size();
        isMapOf(value, {"en", "zh", "text", "when"});
        if (mistakes.size() > before)
            return std::nullopt;
        part.when = formula(value.find(u"when"));
    }
    if (single) {
        const ProsePattern& only = part.versions[languages.front()] = prose(*single);
        if (languages.size() > 1 && needsTranslation(only))
            report(single->line,
                   Tr::tr("This is not translated. The title has “en” and “zh”, so every text needs both."));
        return part;
    }
    for (const Language language : {Language::English, Language::Chinese}) {
        const QString key = lessonKeyOf(language);
        const YamlValue* version = value.find(key);
        const bool isExpected = std::ranges::count(languages, language) > 0;
        if (version)
            part.versions[language] = prose(*version);
        if (version && !isExpected)
            report(titleLine, Tr::tr("The translation “%1” is missing.").arg(key));
        else if (!version && isExpected)
            report(value.line, Tr::tr("The translation “%1” is missing.").arg(key));
    }
    if (part.versions.empty())
        return std::nullopt;
    QStringList unshared;
    std::ranges::set_symmetric_difference(formulasIn(part.versions.begin()->second),
                                          formulasIn(part.versions.rbegin()->second), std::back_inserter(unshared));
    if (!unshared.isEmpty())
        report(value.line, Tr::tr("Only one of the translations has the figure “%1”.").arg(unshared.first()));
    return part;
}

LessonText LessonReader::text(const YamlValue* value)
{
    LessonText text;
    for (const YamlValue* item : items(value)) {
        if (std::optional<LessonText::Part> read = part(*item))
            text.parts.push_back(*std::move(read));
    }
    return text;
}

LessonText LessonReader::heading(const YamlValue* value)
{
    const size_t formulas = m_formulas.size();
    LessonText read = text(value);
    if (read.parts.size() > 1 || m_formulas.size() > formulas)
        report(value->line, Tr::tr("A title, a summary or a label is one text, without formulas."));
    return read;
}

} // namespace workset
