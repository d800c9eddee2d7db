#include "core/context/strategy_keys.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/context/strategy_fields.h"
#include "core/context/system_prompt.h"

namespace workset {
namespace {

/// Goes through a field list, as `FieldReader` and `FieldWriter` do.
class KeyLister {
public:
    KeyLister(StrategyKey& section, const QHash<QString, QStringList>& choices) : m_section(section), m_choices(choices)
    {}

    template <class T>
    void operator()(std::string_view name, T& value, Required, Range range = {})
    {
        (*this)(name, value, range);
    }

    template <class T>
    void operator()(std::string_view name, T& value, Range range = {})
    {
        static const Result<Json> help = readJsonFile(":/strategy_help.json");
        StrategyKey key;
        key.name = name;
        key.path = (m_section.path.isEmpty() ? QString() : m_section.path + u'.') + QString::fromStdString(key.name);
        const Json words = help ? (*help)[key.path.toStdString()] : Json();
        key.label = words.isNull() ? QString::fromStdString(key.name) : translatedData(words.at(0).string());
        key.help = translatedData(words.at(1).string());
        key.range = range;
        key.choices = m_choices.value(key.path);
        describe(key, value);
        m_section.keys.push_back(std::move(key));
    }

    template <class T>
    void describe(StrategyKey& key, T& value)
    {
        key.initial = toJson(value);
        if constexpr (std::is_same_v<T, bool>) {
            key.kind = StrategyKey::Flag;
        } else if constexpr (std::is_arithmetic_v<T>) {
            key.kind = std::is_integral_v<T> ? StrategyKey::Whole : StrategyKey::Fraction;
        } else if constexpr (std::is_same_v<T, QString>) {
            key.kind = StrategyKey::Text;
        } else if constexpr (Keyed<T>) {
            key.kind = StrategyKey::Text;
            key.choices = allKeys<T>();
        } else if constexpr (detail::OptionalField<T>) {
            auto present = value.value_or(typename T::value_type{});
            describe(key, present);
            key.isOptional = true;
            if (key.kind != StrategyKey::Section)
                key.initial = toJson(value);
        } else if constexpr (detail::ListField<T>) {
            key.kind = StrategyKey::TextList;
            if constexpr (Keyed<typename T::value_type>)
                key.choices = allKeys<typename T::value_type>();
            else
                static_assert(std::is_same_v<T, QStringList>, "The strategy editor has no control for such a list.");
        } else {
            KeyLister inner(key, m_choices);
            fields(inner, value);
        }
    }

private:
    StrategyKey& m_section;
    const QHash<QString, QStringList>& m_choices;
};

} // namespace

StrategyKey strategyKeys(const QStringList& knownTools)
{
    const QHash<QString, QStringList> choices{{"prompt", QStringList(QString()) + promptNames()},
                                              {"tools.offered", knownTools},
                                              {"catalogue.deferred_tools", knownTools},
                                              {"pressure.cards.tools", knownTools},
                                              {"subagent.strategy", QStringList(QString()) + presetNames()}};
    StrategyKey file;
    Strategy defaults;
    KeyLister(file, choices).describe(file, defaults);
    return file;
}

QString nameOfChoice(QString choice)
{
    // Any other choice names a tool, a prompt or a preset.
    static const Phrasebook words{
        QT_TRANSLATE_NOOP("Workset", "never"),         QT_TRANSLATE_NOOP("Workset", "always"),
        QT_TRANSLATE_NOOP("Workset", "on demand"),     QT_TRANSLATE_NOOP("Workset", "by share"),
        QT_TRANSLATE_NOOP("Workset", "first found"),   QT_TRANSLATE_NOOP("Workset", "first in folder"),
        QT_TRANSLATE_NOOP("Workset", "all"),           QT_TRANSLATE_NOOP("Workset", "none"),
        QT_TRANSLATE_NOOP("Workset", "repository"),    QT_TRANSLATE_NOOP("Workset", "file system"),
        QT_TRANSLATE_NOOP("Workset", "after message"), QT_TRANSLATE_NOOP("Workset", "ahead"),
        QT_TRANSLATE_NOOP("Workset", "once"),          QT_TRANSLATE_NOOP("Workset", "on change"),
        QT_TRANSLATE_NOOP("Workset", "each message"),  QT_TRANSLATE_NOOP("Workset", "each call"),
        QT_TRANSLATE_NOOP("Workset", "paths"),         QT_TRANSLATE_NOOP("Workset", "tree"),
        QT_TRANSLATE_NOOP("Workset", "open tabs"),     QT_TRANSLATE_NOOP("Workset", "time"),
        QT_TRANSLATE_NOOP("Workset", "date"),          QT_TRANSLATE_NOOP("Workset", "directory"),
        QT_TRANSLATE_NOOP("Workset", "platform"),      QT_TRANSLATE_NOOP("Workset", "usage"),
        QT_TRANSLATE_NOOP("Workset", "pointer"),       QT_TRANSLATE_NOOP("Workset", "placeholder"),
        QT_TRANSLATE_NOOP("Workset", "index"),         QT_TRANSLATE_NOOP("Workset", "summary"),
        QT_TRANSLATE_NOOP("Workset", "room"),          QT_TRANSLATE_NOOP("Workset", "window"),
        QT_TRANSLATE_NOOP("Workset", "by path"),       QT_TRANSLATE_NOOP("Workset", "smallest first"),
        QT_TRANSLATE_NOOP("Workset", "tools"),         QT_TRANSLATE_NOOP("Workset", "system"),
        QT_TRANSLATE_NOOP("Workset", "instructions"),  QT_TRANSLATE_NOOP("Workset", "preload"),
        QT_TRANSLATE_NOOP("Workset", "last")};
    choice.replace(u'_', u' ');
    return words.translate(choice).value_or(choice);
}

Json valueAt(const Json& json, const QString& path)
{
    Json value = json;
    for (const QString& name : path.split(u'.', Qt::SkipEmptyParts))
        value = value[name.toStdString()];
    return value;
}

Json withValueAt(Json json, const QString& path, const Json& value)
{
    const std::string name = path.section(u'.', 0, 0).toStdString();
    if (path.contains(u'.'))
        return json.set(name, withValueAt(json[name], path.section(u'.', 1), value));
    return value.isNull() ? json.remove(name) : json.set(name, value);
}

} // namespace workset
