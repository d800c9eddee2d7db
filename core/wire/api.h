#pragma once

#include "core/base/keys.h"

namespace workset {

/// Anthropic Messages, OpenAI Responses, OpenAI Chat Completions (which many other servers speak) and Gemini.
enum class Api : quint8 { Anthropic, Responses, Chat, Gemini };
constexpr auto keysOf(Api)
{
    return keyList("anthropic", "openai", "chat", "gemini");
}

inline constexpr std::array allApis{Api::Anthropic, Api::Responses, Api::Chat, Api::Gemini};

} // namespace workset
