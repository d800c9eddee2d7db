#include "core/lessons/lesson_reader.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/lessons/lesson_measures.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {

QString lessonKeyOf(Language language)
{
    return keyOf(language).left(2);
}

LessonReader::LessonReader(const QString& file, const QByteArray& text) : m_lines(QString::fromUtf8(text).split(u'\n'))
{
    scope->file = file;
}

void LessonReader::report(int line, const QString& cause)
{
    const LessonMistake mistake{scope->file, line, cause};
    if (std::ranges::find(mistakes, mistake) == mistakes.end())
        mistakes.push_back(mistake);
}

bool LessonReader::isAmong(int line, const QString& name, const QStringList& known)
{
    if (known.contains(name))
        return true;
    report(line, known.isEmpty() ? Tr::tr("“%1” is unknown: the lesson defines nothing of that kind.").arg(name)
                                 : Tr::tr("“%1” is unknown. Expected one of: %2.").arg(name, formatList(known)));
    return false;
}

bool LessonReader::isMapOf(const YamlValue& value, const QStringList& keys)
{
    if (value.kind != YamlValue::Map) {
        report(value.line, Tr::tr("Expected keys here, from: %1.").arg(formatList(keys)));
        return false;
    }
    for (const YamlValue& member : value.items) {
        if (!keys.contains(member.key))
            report(member.line, Tr::tr("“%1” is not a key here. The keys are: %2.").arg(member.key, formatList(keys)));
    }
    return true;
}

const YamlValue* LessonReader::required(const YamlValue& map, const QString& key)
{
    const YamlValue* value = map.find(key);
    if (!value)
        report(map.line, Tr::tr("“%1” is missing.").arg(key));
    return value;
}

std::span<const YamlValue> LessonReader::members(const YamlValue* map)
{
    if (map && map->kind == YamlValue::Map)
        return map->items;
    if (map)
        report(map->line, Tr::tr("Expected names here, each followed by a colon."));
    return {};
}

std::vector<const YamlValue*> LessonReader::items(const YamlValue* list)
{
    return list ? list->asList() : std::vector<const YamlValue*>();
}

QString LessonReader::words(const YamlValue* value)
{
    if (value && value->text.trimmed().isEmpty())
        report(value->line, Tr::tr("Expected text here. If it has a colon or starts with a sign, put it in quotes."));
    return value ? value->text.trimmed() : QString();
}

std::optional<qint64> LessonReader::count(const YamlValue* value, qint64 least, qint64 most)
{
    if (!value)
        return std::nullopt;
    bool isNumber = false;
    const qint64 number = value->text.toLongLong(&isNumber);
    if (isNumber && least <= number && number <= most)
        return number;
    report(value->line, Tr::tr("Expected a whole number from %1 to %2, found “%3”.")
                            .arg(QString::number(least), QString::number(most), value->text));
    return std::nullopt;
}

std::optional<Formula> LessonReader::formula(const YamlValue* value)
{
    const QString text = words(value);
    return text.isEmpty() ? std::nullopt : formula(text, value->line);
}

std::optional<Formula> LessonReader::formula(const QString& text, int line)
{
    const Result<Formula> parsed = Formula::parse(text, line);
    if (!parsed) {
        report(line, Tr::tr("In the formula “%1”: %2").arg(text, parsed.error().message));
        return std::nullopt;
    }
    m_formulas.push_back(*parsed);
    return *parsed;
}

void LessonReader::define(int line, const QString& name)
{
    static const QRegularExpression form(R"(^(?!(and|or|not|percent)$)\p{L}\w*$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    if (!form.match(name).hasMatch())
        report(line, Tr::tr("A formula could not use “%1” as a name. Use letters, digits and _.").arg(name));
    else if (m_names.contains(name))
        report(line, Tr::tr("“%1” already names something else.").arg(name));
    m_names.append(name);
}

std::optional<QString> LessonReader::pathInside(const YamlValue* value)
{
    const QString name = words(value);
    if (name.isEmpty())
        return std::nullopt;
    const QDir folder = QFileInfo(scope->file).dir();
    const QString path = QFileInfo(folder.filePath(name)).canonicalFilePath();
    if (path.startsWith(folder.canonicalPath() + u'/'))
        return path;
    report(value->line,
           Tr::tr("There is no “%1” inside the lesson's own folder, and a lesson may read nothing else.").arg(name));
    return std::nullopt;
}

void LessonReader::checkNames()
{
    for (const Formula& formula : m_formulas) {
        for (const FormulaPath& path : formula.paths()) {
            if (!isAmong(formula.line(), path.front().name, m_names))
                continue;
            if (const std::optional<Error> fault = faultOfPath(*scope, path))
                report(formula.line(), Tr::tr("In the formula “%1”: %2").arg(formula.text(), fault->message));
        }
    }
}

int LessonReader::lineOf(const QString& text, int line) const
{
    for (qsizetype i = std::max(0, line - 1); i < m_lines.size(); ++i) {
        if (m_lines[i].contains(text))
            return int(i) + 1;
    }
    return line;
}

} // namespace workset
