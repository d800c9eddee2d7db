#pragma once

#include "core/base/fields.h"

// A strategy's settings for instruction files, the file list and the environment block.
namespace workset {

/// Which of the names in `preload.instructions` are loaded.
enum class NameChoice : quint8 { FirstFound, FirstInFolder, All };
constexpr auto keysOf(NameChoice)
{
    return keyList("first_found", "first_in_folder", "all");
}

/// How far above the workspace instruction files are sought.
enum class Ancestors : quint8 { None, Repository, FileSystem };
constexpr auto keysOf(Ancestors)
{
    return keyList("none", "repository", "file_system");
}

struct HierarchyRule {
    NameChoice names = NameChoice::FirstInFolder;
    Ancestors above = Ancestors::None;
    /// Paths from the home folder; the first that exists is loaded.
    QStringList home;
    /// A folder's own instruction files are appended when a file below it is read.
    bool nested = false;
    /// How long a chain of `@path` imports may be.
    int importHops = 0;
    /// Folders of rules, such as ".claude/rules".
    QStringList rules;
    /// For all of the project's files together. The deepest are cut.
    std::optional<int> totalBytes;
    /// A longer file keeps its start and its end.
    std::optional<int> fileCharacters;
};

enum class SupplyPlace : quint8 { AfterMessage, Ahead };
constexpr auto keysOf(SupplyPlace)
{
    return keyList("after_message", "ahead");
}

/// When a block is made again. A message is one that the user wrote; a call also follows tool results.
enum class SupplyRefresh : quint8 { Once, OnChange, EachMessage, EachCall };
constexpr auto keysOf(SupplyRefresh)
{
    return keyList("once", "on_change", "each_message", "each_call");
}

enum class ListingStyle : quint8 { Paths, Tree };
constexpr auto keysOf(ListingStyle)
{
    return keyList("paths", "tree");
}

struct ListingRule {
    /// Files and folders; 0 for no cap.
    int maxEntries = 200;
    ListingStyle style = ListingStyle::Paths;
    /// Patterns for the folders that are named and not entered.
    QStringList closed;
    SupplyPlace place = SupplyPlace::AfterMessage;
    SupplyRefresh refresh = SupplyRefresh::Once;
};

enum class EnvironmentLine : quint8 { OpenTabs, Time, Date, Directory, Platform, Git, Usage };
constexpr auto keysOf(EnvironmentLine)
{
    return keyList("open_tabs", "time", "date", "directory", "platform", "git", "usage");
}

struct EnvironmentRule {
    std::vector<EnvironmentLine> lines{EnvironmentLine::OpenTabs, EnvironmentLine::Time, EnvironmentLine::Usage};
    SupplyPlace place = SupplyPlace::AfterMessage;
    SupplyRefresh refresh = SupplyRefresh::EachCall;
    /// The share of the window from which usage is shown.
    double usageFrom = 0;
};

void fields(auto& f, HierarchyRule& rule)
{
    f("names", rule.names);
    f("above", rule.above);
    f("home", rule.home);
    f("nested", rule.nested);
    f("import_hops", rule.importHops, Range{0, 10});
    f("rules", rule.rules);
    f("total_bytes", rule.totalBytes, Range{100, 1e8});
    f("file_characters", rule.fileCharacters, Range{100, 1e8});
}

void fields(auto& f, ListingRule& rule)
{
    f("max_entries", rule.maxEntries, Range{0, 1e8});
    f("style", rule.style);
    f("closed", rule.closed);
    f("place", rule.place);
    f("refresh", rule.refresh);
}

void fields(auto& f, EnvironmentRule& rule)
{
    f("lines", rule.lines);
    f("place", rule.place);
    f("refresh", rule.refresh);
    f("usage_from", rule.usageFrom, Range{0, 1});
}

} // namespace workset
