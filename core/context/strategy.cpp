#include "core/context/strategy.h"

#include "core/base/lists.h"
#include "core/base/user_files.h"
#include "core/context/strategy_fields.h"
#include "core/context/system_prompt.h"
#include "core/workspace/glob.h"

#include <QDir>

namespace workset {
namespace {

QString firstStageWithPointers(const Strategy::Pressure& pressure)
{
    // A summary stands by itself, whereas an index is nothing but pointers.
    const bool indexes = pressure.compact && pressure.compact->form == CompactForm::Index;
    return QLatin1StringView(pressure.offload    ? "offload"
                             : pressure.cards    ? "cards"
                             : indexes           ? "compact"
                             : pressure.truncate ? "truncate"
                                                 : "");
}

void scalePressure(Strategy::Pressure& pressure, Tokens room)
{
    constexpr Tokens leastUseful = 200;
    const auto lower = [&](Tokens& tokens, Tokens share) {
        tokens = std::min(tokens, std::max(leastUseful, room / share));
    };
    if (pressure.offload) {
        OffloadRule& offload = *pressure.offload;
        offload.budget = std::min(offload.budget, room / 2);
        offload.batchTokens = std::min(offload.batchTokens, offload.budget / 2);
        if (offload.onArrival)
            lower(*offload.onArrival, 5);
    }
    if (pressure.cards)
        lower(pressure.cards->maxTokens, 8);
    if (pressure.compact)
        lower(pressure.compact->maxTokens, 8);
    if (pressure.compact && pressure.compact->freeTokens)
        lower(*pressure.compact->freeTokens, 4);
    if (pressure.truncate)
        lower(pressure.truncate->maxTokens, 2);
}

/// A null takes back what the preset set, so it switches a stage off.
Json withoutNulled(Json preset, const Json& file)
{
    for (const auto& [key, value] : file.members()) {
        if (value.isNull())
            preset.remove(key);
        else if (value.isObject() && preset[key].isObject())
            preset.set(key, withoutNulled(preset[key], value));
    }
    return preset;
}

/// Cleans each, so that "./A.md" and "rules/" are found, and names one that does not lie below where it starts.
std::optional<QString> faultOfPaths(Strategy::Preload& preload)
{
    std::vector<std::pair<QString, QStringList*>> lists{{"instructions", &preload.instructions}};
    if (preload.hierarchy) {
        lists.emplace_back("hierarchy.home", &preload.hierarchy->home);
        lists.emplace_back("hierarchy.rules", &preload.hierarchy->rules);
    }
    for (const auto& [key, paths] : lists) {
        for (QString& path : *paths) {
            const QString clean = QDir::cleanPath(path);
            if (QStringList{"", ".", "..", "~"}.contains(clean.section(u'/', 0, 0)))
                return Tr::tr("preload.%1: expected a path that starts with a name, found “%2”").arg(key, path);
            path = clean;
        }
    }
    return std::nullopt;
}

/// What the ranges of single keys cannot catch.
std::optional<QString> faultOf(const Strategy& strategy, const QStringList& knownTools)
{
    constexpr size_t mostMarks = 4;
    if (strategy.name.trimmed().isEmpty())
        return Tr::tr("name: it must not be empty");
    if (!strategy.prompt.isEmpty() && !promptNames().contains(strategy.prompt))
        return Tr::tr("prompt: expected one of %1, found “%2”").arg(formatList(promptNames()), strategy.prompt);
    if (strategy.cache.marks.size() > mostMarks)
        return Tr::tr("cache.marks: providers allow at most four");
    const QStringList deferred = strategy.catalogue ? strategy.catalogue->deferredTools : QStringList();
    for (const QString& tool : strategy.tools.offered + deferred) {
        const QString key = deferred.contains(tool) ? QString("catalogue.deferred_tools") : QString("tools.offered");
        if (!knownTools.contains(tool))
            return Tr::tr("%1: expected one of %2, found “%3”").arg(key, formatList(knownTools), tool);
    }
    if (const QString stage = firstStageWithPointers(strategy.pressure);
        !stage.isEmpty() && !strategy.tools.offered.contains("restore"))
        return Tr::tr("pressure.%1: the model could not follow a pointer unless tools.offered has restore").arg(stage);
    if (const auto& provider = strategy.pressure.provider;
        provider && !provider->clearResultsAt && !provider->compactAt)
        return Tr::tr("pressure.provider: it needs clear_results_at, compact_at or both");
    if (const auto& listing = strategy.preload.listing) {
        if (const Result<GlobSet> closed = GlobSet::compile(listing->closed, GlobSet::Reach::Files); !closed)
            return "preload.listing.closed: " + closed.error().message;
    }
    return std::nullopt;
}

Result<Strategy> readStrategyFile(const QString& path, const QStringList& knownTools)
{
    Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    Result<Strategy> strategy = strategyFromJson(*std::move(json), knownTools);
    if (!strategy)
        return faultInFile(path, strategy.error());
    return strategy;
}

} // namespace

Result<Strategy> strategyFromJson(Json json, const QStringList& knownTools)
{
    Result<Strategy> base;
    if (json.contains("extends")) {
        const QString preset =
            json["extends"].isString() ? json["extends"].string() : QString::fromUtf8(json["extends"].dump());
        if (!presetNames().contains(preset))
            return Error{Tr::tr("extends: expected one of %1, found “%2”").arg(formatList(presetNames()), preset)};
        base = loadStrategy(preset, knownTools);
        if (!base)
            return base;
        Json inherited = withoutNulled(toJson(*base), json);
        for (const char* aboutPreset : {"title", "description", "group", "modelled_on", "differences"})
            inherited.remove(aboutPreset);
        base = fromJson<Strategy>(inherited.set("name", preset));
        if (!base)
            return base;
    }
    Result<Strategy> strategy = fromJson(json.remove("extends"), UnknownKeys::Refuse, *base);
    if (!strategy)
        return strategy;
    strategy->tools.offered.removeDuplicates();
    if (const std::optional<QString> fault = faultOfPaths(strategy->preload))
        return Error{*fault};
    if (const std::optional<QString> fault = faultOf(*strategy, knownTools))
        return Error{*fault};
    if (strategy->title.isEmpty())
        strategy->title = strategy->name;
    return strategy;
}

Strategy Strategy::adjusted(std::optional<Tokens> offloadBudget, bool offersHistory) const
{
    Strategy changed = *this;
    if (offloadBudget && pressure.offload) {
        changed.pressure.offload->budget = *offloadBudget;
        // What counts as a large result depends on the budget.
        changed.pressure.offload->minTokens = std::min(pressure.offload->minTokens, *offloadBudget / 5);
    }
    if (offersHistory && !tools.offered.contains("history"))
        changed.tools.offered.append("history");
    return changed;
}

Strategy Strategy::scaledTo(Tokens room) const
{
    Strategy scaled = *this;
    ToolLimits& limits = scaled.tools.limits;
    // At about four bytes a token, one result then takes at most a quarter of the room.
    const int bytes = int(std::clamp<Tokens>(room, 500, std::max(500, limits.resultBytes)));
    if (bytes < limits.resultBytes) {
        limits.resultBytes = bytes;
        limits.readLines = std::min(limits.readLines, bytes / 40);
        limits.globPaths = std::min(limits.globPaths, bytes / 40);
        limits.listEntries = std::min(limits.listEntries, bytes / 50);
        limits.grepResults = std::min(limits.grepResults, bytes / 100);
    }
    scaled.subagent.reportTokens = std::min<Tokens>(subagent.reportTokens, std::max<Tokens>(50, room / 4));
    scalePressure(scaled.pressure, room);
    return scaled;
}

QStringList presetNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/strategies").entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

Result<Strategy> loadStrategy(const QString& nameOrPath, const QStringList& knownTools)
{
    if (presetNames().contains(nameOrPath))
        return readStrategyFile(":/strategies/" + nameOrPath + ".json", knownTools);
    if (!QFileInfo::exists(nameOrPath)) {
        return Error{Tr::tr("“%1” is neither a strategy nor a file. The presets are: %2.")
                         .arg(nameOrPath, formatList(presetNames()))};
    }
    return readStrategyFile(nameOrPath, knownTools);
}

Document documentOf(const Strategy& strategy)
{
    return {strategy.name, Content::text(toJson(strategy).dump())};
}

Result<Strategy> strategyOf(const Document& document, const QStringList& knownTools)
{
    const Result<Json> json = Json::parse(document.json.bytes());
    Result<Strategy> strategy = json ? fromJson<Strategy>(*json, UnknownKeys::Ignore) : json.error();
    if (strategy)
        strategy->tools.offered.removeIf([&](const QString& tool) { return !knownTools.contains(tool); });
    return strategy;
}

} // namespace workset
