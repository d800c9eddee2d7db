#include "core/lab/replay/cache_terms.h"

#include <QRegularExpression>

namespace workset {
namespace {

/// The section of the request that a block ahead of the history belongs to.
std::optional<MarkPlace> sectionOf(const Block& block, Role role)
{
    if (block.kind == BlockKind::Tools)
        return MarkPlace::Tools;
    if (role == Role::System || role == Role::Developer)
        return MarkPlace::System;
    if (block.kind == BlockKind::Instructions)
        return MarkPlace::Instructions;
    if (block.kind == BlockKind::Preload && block.why.rule != Rule::StoredNotes)
        return MarkPlace::Preload;
    return std::nullopt;
}

} // namespace

void placeMarks(const Trace& trace, const std::vector<MarkPlace>& places, DraftWindow& window)
{
    CacheMark mark;
    std::map<MarkPlace, size_t> ends;
    bool isAhead = true;
    for (size_t i = 0; i < window.places.size(); ++i) {
        DraftWindow::Place& place = window.places[i];
        const Block& block = trace.blocks[place.slot.block];
        mark = std::exchange(place.mark, std::nullopt).value_or(mark);
        isAhead = isAhead && block.kind != BlockKind::User && place.slot.role != Role::Assistant;
        if (const std::optional<MarkPlace> section = isAhead ? sectionOf(block, place.slot.role) : std::nullopt)
            ends[*section] = i;
        ends[MarkPlace::Last] = i;
    }
    for (const auto& [place, end] : ends) {
        if (std::ranges::count(places, place) > 0)
            window.places[window.endOfPart(end)].mark = mark;
    }
}

CacheRules withLifetime(CacheRules rules, int seconds)
{
    // Only under this rule is every entry made by a mark, so that a longer life can be charged for.
    if (rules.rule == CacheRule::Anthropic && rules.ttlSeconds > 0 && seconds > rules.ttlSeconds)
        rules.longTtlSeconds = seconds;
    else
        rules.ttlSeconds = seconds;
    return rules;
}

void askForLifetime(int seconds, DraftWindow& window)
{
    for (DraftWindow::Place& place : window.places) {
        if (place.mark)
            place.mark->ttlSeconds = seconds;
    }
}

bool offersLifetime(const CacheRules& rules, int seconds)
{
    return seconds == rules.ttlSeconds || (rules.hasBreakpoints() && seconds == rules.longTtlSeconds);
}

Result<int> parseLifetime(const QString& text)
{
    constexpr qint64 longest = 30 * 24 * 3600;
    static const QRegularExpression form(R"(^\s*([0-9]{1,9})\s*(s|m|min|h)?\s*$)");
    const QRegularExpressionMatch match = form.match(text);
    const QString unit = match.captured(2);
    const qint64 seconds = match.captured(1).toLongLong() * (unit == u'h' ? 3600 : unit.startsWith(u'm') ? 60 : 1);
    if (seconds < 1 || seconds > longest)
        return Error{Tr::tr("expected a lifetime from 1s to 720h, such as 90s, 5m or 1h, found “%1”").arg(text)};
    return int(seconds);
}

Result<std::vector<int>> parseLifetimes(const QString& list)
{
    std::vector<int> lifetimes;
    for (const QString& text : list.split(u',')) {
        const Result<int> seconds = parseLifetime(text);
        if (!seconds)
            return seconds.error();
        lifetimes.push_back(*seconds);
    }
    return lifetimes;
}

QString formatLifetime(int seconds)
{
    if (seconds == 0)
        return Tr::tr("unlimited");
    if (seconds % 3600 == 0)
        return Tr::tr("%1 h").arg(seconds / 3600);
    return seconds % 60 == 0 ? Tr::tr("%1 min").arg(seconds / 60) : Tr::tr("%1 s").arg(seconds);
}

} // namespace workset
