#include "core/wire/usage.h"

namespace workset {
namespace {

/// Without the whole input, its cached parts would pass for the window.
std::optional<Usage> outputAlone(std::optional<Tokens> output)
{
    return output ? std::optional(Usage{.output = *output}) : std::nullopt;
}

std::optional<Usage> anthropicUsage(const Json& json)
{
    const std::optional<Tokens> input = reportedCount(json["input_tokens"]);
    const std::optional<Tokens> output = reportedCount(json["output_tokens"]);
    if (!input)
        return outputAlone(output);
    return Usage{.fresh = *input,
                 .cacheWrite = reportedCount(json["cache_creation_input_tokens"]),
                 .cacheWriteLong = reportedCount(json["cache_creation"]["ephemeral_1h_input_tokens"]),
                 .cacheRead = reportedCount(json["cache_read_input_tokens"]),
                 .output = output.value_or(0),
                 .reasoning = reportedCount(json["output_tokens_details"]["thinking_tokens"])};
}

/// Both OpenAI APIs count cached tokens within the input, under different names.
std::optional<Usage> openAiUsage(const Json& json, const std::string& inputKey, const std::string& outputKey)
{
    const std::optional<Tokens> input = reportedCount(json[inputKey]);
    const std::optional<Tokens> output = reportedCount(json[outputKey]);
    if (!input)
        return outputAlone(output);
    const Json details = json[inputKey + "_details"];
    Usage usage{.cacheWrite = reportedCount(details["cache_write_tokens"]),
                .cacheWriteLong = reportedCount(details["cache_write_tokens_details"]["ttl_12h_tokens"]),
                .cacheRead = reportedCount(details["cached_tokens"]),
                .output = output.value_or(0),
                .reasoning = reportedCount(json[outputKey + "_details"]["reasoning_tokens"])};
    if (const std::optional<Tokens> deepSeekHits = reportedCount(json["prompt_cache_hit_tokens"]))
        usage.cacheRead = deepSeekHits;
    usage.fresh = std::max<Tokens>(0, *input - usage.input());
    return usage;
}

std::optional<Usage> geminiUsage(const Json& json)
{
    const std::optional<Tokens> input = reportedCount(json["promptTokenCount"]);
    const std::optional<Tokens> output = reportedCount(json["candidatesTokenCount"]);
    if (!input)
        return outputAlone(output);
    Usage usage{.cacheRead = reportedCount(json["cachedContentTokenCount"]),
                .reasoning = reportedCount(json["thoughtsTokenCount"])};
    usage.fresh =
        std::max<Tokens>(0, *input - usage.input()) + reportedCount(json["toolUsePromptTokenCount"]).value_or(0);
    usage.output = output.value_or(0) + usage.reasoning.value_or(0);
    return usage;
}

} // namespace

std::optional<Tokens> reportedCount(const Json& json)
{
    // A call's counts, added up, must stay within what a trace stores.
    constexpr Tokens most = 100'000'000'000;
    // Some gateways and exports write counts as text.
    bool isNumeral = false;
    const qint64 spelled = json.isString() ? json.utf8().toLongLong(&isNumeral) : 0;
    const std::optional<qint64> count = isNumeral ? spelled : json.integer();
    return count && *count >= 0 && *count <= most ? count : std::nullopt;
}

std::optional<Usage> usageFrom(Api api, const Json& usage)
{
    switch (api) {
    case Api::Anthropic: return anthropicUsage(usage);
    case Api::Responses: return openAiUsage(usage, "input_tokens", "output_tokens");
    case Api::Chat: return openAiUsage(usage, "prompt_tokens", "completion_tokens");
    case Api::Gemini: return geminiUsage(usage);
    }
    return std::nullopt;
}

} // namespace workset
