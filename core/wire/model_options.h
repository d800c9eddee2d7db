#pragma once

#include "core/wire/api.h"

namespace workset {

enum class MarkStyle : quint8 {
    /// The provider caches by itself, or not at all.
    None,
    CacheControl,
    Breakpoint,
};

/// Where models differ within one API. Every judgement of a model by its name is made here.
struct ModelOptions {
    MarkStyle marks = MarkStyle::None;
    /// Reasoning is refused once anything before it has changed.
    bool bindsReasoning = false;
    /// Chat: OpenAI's own models want `max_completion_tokens`, which many other servers ignore.
    std::string_view outputLimitField = "max_tokens";
    /// Chat: function tools are refused unless `reasoning_effort` is "none".
    bool toolsExcludeReasoning = false;
    /// Chat: every assistant message needs `reasoning_content`.
    bool needsReasoningContent = false;
    /// Responses: the model reasons, so ask for that in a form which can be sent back.
    bool encryptsReasoning = false;
    /// Gemini: the first call of every step needs a signature.
    bool needsSignatures = false;
    /// Gemini: keywords that the root of a tool's schema may not have.
    std::vector<std::string_view> refusedSchemaKeys;
};

ModelOptions optionsFor(Api api, const QString& model);

} // namespace workset
