#pragma once

#include "core/context/strategy.h"

// A strategy file, key by key.
namespace workset {

constexpr Range aLimit{1, 1e8};

void fields(auto& f, ToolLimits& limits)
{
    f("glob_paths", limits.globPaths, aLimit);
    f("list_entries", limits.listEntries, aLimit);
    f("grep_results", limits.grepResults, aLimit);
    f("read_lines", limits.readLines, aLimit);
    f("line_characters", limits.lineCharacters, Range{20, 1e8});
    f("result_bytes", limits.resultBytes, Range{500, 1e8});
}

void fields(auto& f, Strategy::Preload& preload)
{
    f("instructions", preload.instructions);
    f("hierarchy", preload.hierarchy);
    f("listing", preload.listing);
    f("environment", preload.environment);
    f("files", preload.files);
    f("repo_map", preload.repoMap);
    f("chunks", preload.chunks);
}

void fields(auto& f, Strategy::Tools& tools)
{
    f("offered", tools.offered);
    f("limits", tools.limits);
}

void fields(auto& f, Strategy::Pressure& pressure)
{
    f("offload", pressure.offload);
    f("cards", pressure.cards);
    f("compact", pressure.compact);
    f("truncate", pressure.truncate);
    f("provider", pressure.provider);
}

void fields(auto& f, Strategy::Notes& notes)
{
    f("at_start", notes.atStart);
    f("after_compaction", notes.afterCompaction);
    f("recite_every", notes.reciteEvery, Range{1, 1e6});
}

void fields(auto& f, Strategy::Cache& cache)
{
    f("marks", cache.marks);
    f("ttl_seconds", cache.ttlSeconds, Range{0, 1e6});
    f("frozen", cache.frozen);
}

void fields(auto& f, Strategy& strategy)
{
    f("name", strategy.name, required);
    f("title", strategy.title);
    f("description", strategy.description);
    f("group", strategy.group);
    f("modelled_on", strategy.modelledOn);
    f("differences", strategy.differences);
    f("prompt", strategy.prompt);
    f("system_prompt", strategy.systemPrompt);
    f("preload", strategy.preload);
    f("tools", strategy.tools);
    f("index", strategy.index);
    f("tiers", strategy.tiers);
    f("shell", strategy.shell);
    f("catalogue", strategy.catalogue);
    f("pressure", strategy.pressure);
    f("notes", strategy.notes);
    f("subagent", strategy.subagent);
    f("cache", strategy.cache);
}

} // namespace workset
