#include "core/wire/marks.h"

#include <ranges>

namespace workset {
namespace {

constexpr int fiveMinutes = 300;
constexpr int halfAnHour = 1'800;
constexpr int oneHour = 3'600;
constexpr std::string_view cacheControlKey = "cache_control";
constexpr std::string_view breakpointKey = "prompt_cache_breakpoint";

bool mayCarryMark(Api api, Role role, const Part& part)
{
    if (part.type == PartType::Reasoning || part.content.type() == ContentType::Opaque)
        return false;
    return api == Api::Anthropic || role != Role::Assistant;
}

int ttlSecondsOf(const QString& ttl)
{
    constexpr int mostUnits = 10'000;
    if (!ttl.endsWith('m') && !ttl.endsWith('h'))
        return 0;
    return std::clamp(ttl.chopped(1).toInt(), 0, mostUnits) * (ttl.endsWith('h') ? oneHour : 60);
}

} // namespace

void mergeMark(std::optional<CacheMark>& place, CacheMark mark)
{
    if (!place || place->ttlSeconds < mark.ttlSeconds)
        place = mark;
}

void placeMarks(Request& request, Api api, MarkStyle style)
{
    constexpr size_t mostMarks = 4;
    std::vector<std::optional<CacheMark>*> places;
    const auto visit = [&](std::optional<CacheMark>& mark, bool isAllowed) {
        if (isAllowed && style != MarkStyle::None)
            return places.push_back(&mark);
        if (mark && !places.empty())
            mergeMark(*places.back(), *mark);
        mark.reset();
    };
    for (ToolDefinition& tool : request.tools)
        visit(tool.mark, api == Api::Anthropic);
    for (Part& part : request.system)
        visit(part.mark, mayCarryMark(api, Role::System, part));
    for (Message& message : request.messages) {
        for (Part& part : message.parts)
            visit(part.mark, mayCarryMark(api, message.role, part));
    }

    // The first mark guards what never changes, and the last ones the most text.
    std::erase_if(places, [](const auto* place) { return !place->has_value(); });
    for (size_t i = 1; i + mostMarks <= places.size(); ++i)
        places[i]->reset();

    // What precedes a long-lived mark is stored, and billed, for that long anyway.
    bool longFollows = false;
    for (std::optional<CacheMark>* place : places | std::views::reverse) {
        if (!*place || style != MarkStyle::CacheControl)
            continue;
        longFollows = longFollows || (*place)->ttlSeconds > fiveMinutes;
        if (longFollows)
            (*place)->ttlSeconds = oneHour;
    }
}

Json withMark(Json block, const std::optional<CacheMark>& mark, Api api, MarkStyle style)
{
    if (!mark)
        return block;
    if (style == MarkStyle::Breakpoint) {
        Json breakpoint = Json::object({{"mode", "explicit"}});
        if (api == Api::Responses && mark->ttlSeconds > halfAnHour)
            breakpoint.set("ttl", "12h");
        block.set(breakpointKey, breakpoint);
    } else {
        Json control = Json::object({{"type", "ephemeral"}});
        if (mark->ttlSeconds > 0)
            control.set("ttl", mark->ttlSeconds > fiveMinutes ? "1h" : "5m");
        block.set(cacheControlKey, control);
    }
    return block;
}

std::optional<CacheMark> markOn(const Json& block)
{
    for (const std::string_view key : {cacheControlKey, breakpointKey}) {
        if (const Json mark = block[key]; mark.isObject())
            return CacheMark{ttlSecondsOf(mark["ttl"].string())};
    }
    return std::nullopt;
}

Json withoutMark(Json block)
{
    block.remove(cacheControlKey).remove(breakpointKey);
    return block;
}

} // namespace workset
