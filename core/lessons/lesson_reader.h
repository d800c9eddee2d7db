#pragma once

#include "core/lessons/lesson.h"
#include "core/lessons/lesson_yaml.h"

namespace workset {

/// Reads the values of one lesson file. A value that is wrong is noted with its line, and reading goes on, so that
/// the author hears of every mistake at once. A null value is one that was left out.
class LessonReader {
public:
    LessonReader(const QString& file, const QByteArray& text);

    void report(int line, const QString& cause);
    /// Notes a name that is none of `known`.
    bool isAmong(int line, const QString& name, const QStringList& known);
    /// Notes anything but a map with only these keys.
    bool isMapOf(const YamlValue& value, const QStringList& keys);
    const YamlValue* required(const YamlValue& map, const QString& key);
    /// The members of a map whose keys the author chooses.
    std::span<const YamlValue> members(const YamlValue* map);
    /// The items of a list, or the one value that stands in its place.
    static std::vector<const YamlValue*> items(const YamlValue* list);

    QString words(const YamlValue* value);
    std::optional<qint64> count(const YamlValue* value, qint64 least, qint64 most);
    /// Its names are checked by `checkNames`, once the whole file is known.
    std::optional<Formula> formula(const YamlValue* value);
    std::optional<Formula> formula(const QString& text, int line);
    /// In each of the lesson's languages.
    LessonText text(const YamlValue* value);
    /// The same, for a title or a label: one part, and no formulas.
    LessonText heading(const YamlValue* value);
    /// Claims a name for formulas to use.
    void define(int line, const QString& name);
    /// A file or a folder below the lesson's own folder, as an absolute path.
    std::optional<QString> pathInside(const YamlValue* value);
    void checkNames();

    std::shared_ptr<LessonScope> scope = std::make_shared<LessonScope>();
    /// Those of the title.
    std::vector<Language> languages{Language::English};
    int titleLine = 1;
    std::vector<LessonMistake> mistakes;

private:
    std::optional<LessonText::Part> part(const YamlValue& value);
    ProsePattern prose(const YamlValue& value);
    std::vector<ProsePattern::Piece> pieces(const QString& paragraph, int line);
    /// The first line from `line` on that has the text, or else `line`.
    int lineOf(const QString& text, int line) const;

    QStringList m_lines;
    QStringList m_names;
    std::vector<Formula> m_formulas;
};

/// "en" and "zh"
QString lessonKeyOf(Language language);

template <class Value>
QStringList namesIn(const std::map<QString, Value>& map)
{
    QStringList names;
    for (const auto& entry : map)
        names.append(entry.first);
    return names;
}

/// The parts of a file, each in a unit of its own.
void readLessonWorkspaces(LessonReader& reader, const YamlValue* workspaces);
void readLessonRuns(LessonReader& reader, const YamlValue* runs);
/// `before` is what the step before it left on show.
LessonStep readLessonStep(LessonReader& reader, const YamlValue& step, const LessonView& before);

} // namespace workset
