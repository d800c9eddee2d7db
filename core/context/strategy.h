#pragma once

#include "core/base/result.h"
#include "core/context/catalogue_rule.h"
#include "core/context/instruction_rules.h"
#include "core/context/pressure_rules.h"
#include "core/context/repo_map_rule.h"
#include "core/context/retrieval_rules.h"
#include "core/context/shell_rule.h"
#include "core/context/subagent_rule.h"
#include "core/context/tiers_rule.h"
#include "core/context/tool_limits.h"
#include "core/trace/trace.h"

namespace workset {

enum class FilePreload : quint8 { None, ByPath, SmallestFirst };
constexpr auto keysOf(FilePreload)
{
    return keyList("none", "by_path", "smallest_first");
}

/// After which section of the request a cache mark goes.
enum class MarkPlace : quint8 { Tools, System, Instructions, Preload, Last };
constexpr auto keysOf(MarkPlace)
{
    return keyList("tools", "system", "instructions", "preload", "last");
}

/// What is admitted to the window and when, stage by stage. Presets are files in resources/strategies.
struct Strategy {
    struct Preload {
        /// Paths from the workspace's root. Without a hierarchy, the first that exists is loaded.
        QStringList instructions;
        FilePreload files = FilePreload::None;
        std::optional<RepoMapRule> repoMap;
        std::optional<ChunksRule> chunks;
        std::optional<HierarchyRule> hierarchy;
        std::optional<ListingRule> listing;
        std::optional<EnvironmentRule> environment;
    };
    struct Tools {
        QStringList offered;
        ToolLimits limits;
    };
    using Offload = OffloadRule;
    struct Pressure {
        std::optional<Offload> offload;
        std::optional<CardsRule> cards;
        std::optional<CompactRule> compact;
        std::optional<TruncateRule> truncate;
        std::optional<ProviderRule> provider;
    };
    struct Notes {
        /// A run starts with the workspace's stored notes.
        bool atStart = false;
        /// The progress file comes back after every compaction.
        bool afterCompaction = false;
        /// The progress file is repeated at the end of the window every so many calls.
        std::optional<int> reciteEvery;
    };
    using Subagent = SubagentRule;
    struct Cache {
        std::vector<MarkPlace> marks;
        /// Zero for the provider's default.
        int ttlSeconds = 0;
        /// What has been sent stays as it was sent until a compaction.
        bool frozen = false;
    };

    QString name;
    QString title;
    QString description;
    /// The heading under which a menu lists it.
    QString group;
    /// The harness whose bet it makes, and in whole sentences how it is known to differ.
    QString modelledOn;
    QStringList differences;
    /// One of `promptNames()`; empty for the default.
    QString prompt;
    /// In place of a built-in prompt.
    QString systemPrompt;
    Preload preload;
    Tools tools;
    IndexRule index;
    TiersRule tiers;
    ShellRule shell;
    std::optional<CatalogueRule> catalogue;
    Pressure pressure;
    Notes notes;
    Subagent subagent;
    Cache cache;

    /// With another offload budget, if it has one, and with the optional `history` tool.
    Strategy adjusted(std::optional<Tokens> offloadBudget, bool offersHistory) const;
    /// With the budgets, the tool limits and the report size lowered to suit a request of at most `room` tokens.
    Strategy scaledTo(Tokens room) const;
};

QStringList presetNames();
/// A preset's name or a file. `knownTools` are the tools that it may offer.
Result<Strategy> loadStrategy(const QString& nameOrPath, const QStringList& knownTools);
/// What a strategy file holds, checked as `loadStrategy` checks it. The error names the key.
Result<Strategy> strategyFromJson(Json json, const QStringList& knownTools);
Document documentOf(const Strategy& strategy);
/// A strategy that a trace kept. Tools that this release lacks are dropped.
Result<Strategy> strategyOf(const Document& document, const QStringList& knownTools);

} // namespace workset
