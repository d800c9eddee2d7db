#include "core/wire/context_management.h"

#include <QByteArrayList>

namespace workset {
namespace {

Json amountOf(const char* unit, qint64 value)
{
    return Json::object({{"type", unit}, {"value", value}});
}

} // namespace

Parameter parameterOf(const ProviderContext& wish)
{
    Json value;
    if (wish.clearResultsAt)
        value.set("clear_results_at", *wish.clearResultsAt).set("keep_results", wish.keepResults);
    if (wish.compactAt)
        value.set("compact_at", *wish.compactAt);
    return {providerContextName, QString::fromUtf8(value.dump())};
}

Json contextManagementFor(Api api, const Json& wish)
{
    constexpr qint64 leastAnthropicTrigger = 50'000;
    const std::optional<qint64> clearAt = wish["clear_results_at"].integer();
    const std::optional<qint64> compactAt = wish["compact_at"].integer();
    Json edits;
    if (api == Api::Responses && compactAt)
        edits.append(Json::object({{"type", "compaction"}, {"compact_threshold", *compactAt}}));
    if (api != Api::Anthropic)
        return edits;
    if (clearAt) {
        edits.append(Json::object({{"type", "clear_tool_uses_20250919"},
                                   {"trigger", amountOf("input_tokens", *clearAt)},
                                   {"keep", amountOf("tool_uses", wish["keep_results"].integer().value_or(0))}}));
    }
    if (compactAt) {
        edits.append(
            Json::object({{"type", "compact_20260112"},
                          {"trigger", amountOf("input_tokens", std::max(*compactAt, leastAnthropicTrigger))}}));
    }
    return edits.isNull() ? edits : Json::object({{"edits", edits}});
}

QByteArray anthropicBetasFor(const QByteArray& body)
{
    // Quotation marks inside text are escaped, so only the body's own fields match.
    QByteArrayList betas;
    if (body.contains(R"("type":"clear_tool_uses_20250919")"))
        betas += "context-management-2025-06-27";
    if (body.contains(R"("type":"compact_20260112")") || body.contains(R"("type":"compaction")"))
        betas += "compact-2026-01-12";
    return betas.join(',');
}

} // namespace workset
