#pragma once

#include "core/base/fields.h"

// A strategy's settings for what leaves the window. They are not nested in `Strategy`, where Clang could not
// default-construct optionals of them.
namespace workset {

/// What stands for an offloaded result.
enum class OffloadForm : quint8 { Pointer, Placeholder };
constexpr auto keysOf(OffloadForm)
{
    return keyList("pointer", "placeholder");
}

struct OffloadRule {
    /// What the results in the window may add up to.
    Tokens budget = 20'000;
    /// Once over it, results leave until this share of it is in use, so that the cache breaks seldom.
    double downTo = 0.5;
    Tokens minTokens = 200;
    /// The results of this many of the latest calls stay.
    int keepCalls = 1;
    /// A larger result leaves before the model has seen it, which breaks no cache.
    std::optional<Tokens> onArrival;
    /// Results leave at this age, whatever the budget.
    std::optional<int> afterCalls;
    /// Results that the model has seen leave only once they add up to this.
    Tokens batchTokens = 0;
    OffloadForm form = OffloadForm::Pointer;
    /// How much a pointer tells of the content.
    int describeCharacters = 0;
};

struct CardsRule {
    /// The tools whose results become cards.
    QStringList tools{QStringLiteral("read")};
    Tokens minTokens = 1000;
    /// For one result.
    Tokens maxTokens = 600;
    /// With 0, the agent sees only the cards.
    int keepCalls = 0;
};

/// What stands for the earlier calls.
enum class CompactForm : quint8 { Index, Summary };
constexpr auto keysOf(CompactForm)
{
    return keyList("index", "summary");
}

/// What a share is taken of: the room for a request, or the window with its reserve for output.
enum class ShareOf : quint8 { Room, Window };
constexpr auto keysOf(ShareOf)
{
    return keyList("room", "window");
}

struct CompactRule {
    CompactForm form = CompactForm::Index;
    /// The share from which the history is compacted.
    double at = 0.8;
    int keepCalls = 5;
    Tokens maxTokens = 1500;
    /// It is also compacted once the calls in the window hold more than this, however large the room.
    std::optional<Tokens> budget;
    ShareOf of = ShareOf::Room;
    /// It is also compacted once less of the room is free.
    std::optional<Tokens> freeTokens;
    /// The calls that stay hold at most this share of the size from which it is compacted; unset, a third.
    std::optional<double> keepShare;
    std::optional<Tokens> keepTokens;
};

struct TruncateRule {
    Tokens maxTokens = 12'000;
};

/// What the provider is asked to do by itself, from these sizes of the input on.
struct ProviderRule {
    std::optional<Tokens> clearResultsAt;
    int keepResults = 3;
    std::optional<Tokens> compactAt;
};

void fields(auto& f, OffloadRule& rule)
{
    f("budget", rule.budget, Range{0, 1e9});
    f("down_to", rule.downTo, Range{0, 1});
    f("min_tokens", rule.minTokens, Range{0, 1e9});
    f("keep_calls", rule.keepCalls, Range{1, 1e6});
    f("on_arrival", rule.onArrival, Range{100, 1e9});
    f("after_calls", rule.afterCalls, Range{1, 1e6});
    f("batch_tokens", rule.batchTokens, Range{0, 1e9});
    f("as", rule.form);
    f("describe_characters", rule.describeCharacters, Range{0, 2000});
}

void fields(auto& f, CardsRule& rule)
{
    f("tools", rule.tools);
    f("min_tokens", rule.minTokens, Range{400, 1e9});
    f("max_tokens", rule.maxTokens, Range{200, 1e6});
    f("keep_calls", rule.keepCalls, Range{0, 1e6});
}

void fields(auto& f, CompactRule& rule)
{
    f("as", rule.form);
    f("at", rule.at, Range{0, 1});
    f("of", rule.of);
    f("free_tokens", rule.freeTokens, Range{0, 1e9});
    f("budget", rule.budget, Range{0, 1e9});
    f("keep_calls", rule.keepCalls, Range{1, 1e6});
    f("keep_share", rule.keepShare, Range{0, 0.8});
    f("keep_tokens", rule.keepTokens, Range{0, 1e9});
    f("max_tokens", rule.maxTokens, Range{200, 1e6});
}

void fields(auto& f, TruncateRule& rule)
{
    f("max_tokens", rule.maxTokens, Range{100, 1e9});
}

void fields(auto& f, ProviderRule& rule)
{
    f("clear_results_at", rule.clearResultsAt, Range{1, 1e9});
    f("keep_results", rule.keepResults, Range{0, 1e6});
    f("compact_at", rule.compactAt, Range{1000, 1e9});
}

} // namespace workset
