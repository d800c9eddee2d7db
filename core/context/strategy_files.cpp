#include "core/context/strategy_files.h"

#include "core/base/user_files.h"
#include "core/context/strategy_fields.h"
#include "core/context/strategy_keys.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {
namespace {

Json departures(const StrategyKey& section, const Json& wanted, const Json& inherited)
{
    Json changed = Json::object();
    for (const StrategyKey& key : section.keys) {
        const Json value = wanted[key.name];
        if (value == inherited[key.name])
            continue;
        // An optional section is replaced whole, so what it leaves out is the default, not the preset's.
        const bool descends = key.kind == StrategyKey::Section && !value.isNull();
        changed.set(key.name,
                    descends ? departures(key, value, key.isOptional ? key.initial : inherited[key.name]) : value);
    }
    return changed;
}

} // namespace

Json inheritedFrom(const QString& preset, const QStringList& knownTools)
{
    const Result<Strategy> base = strategyFromJson(Json::object({{"name", preset}, {"extends", preset}}), knownTools);
    return toJson(base ? *base : Strategy()).remove("name").remove("title");
}

Json fileFor(const Strategy& strategy, const QString& preset, const QStringList& knownTools)
{
    const Json wanted = toJson(strategy);
    Json file = Json::object({{"name", strategy.name}});
    if (!preset.isEmpty())
        file.set("extends", preset);
    const Json inherited = inheritedFrom(preset, knownTools).set("title", strategy.name);
    for (const auto& [key, value] : departures(strategyKeys(knownTools), wanted, inherited).members())
        file.set(key, value);
    if (const Result<Strategy> read = strategyFromJson(file, knownTools); read && toJson(*read) == wanted)
        return file;
    return preset.isEmpty() ? wanted : fileFor(strategy, {}, knownTools);
}

QString nearestPreset(const Strategy& strategy, const QStringList& knownTools)
{
    QString nearest;
    qsizetype shortest = fileFor(strategy, {}, knownTools).dump().size();
    for (const QString& preset : presetNames()) {
        if (const qsizetype size = fileFor(strategy, preset, knownTools).remove("extends").dump().size();
            size < shortest) {
            shortest = size;
            nearest = preset;
        }
    }
    return nearest;
}

QString savedStrategyPath(const QString& name)
{
    static const QRegularExpression awkward("^[.]|[^\\w.-]", QRegularExpression::UseUnicodePropertiesOption);
    return configPath("strategies/" + name.left(60).replace(awkward, "-") + ".json");
}

QStringList savedStrategyPaths()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(configPath("strategies")).entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        paths.append(file.absoluteFilePath());
    return paths;
}

} // namespace workset
