#include "core/wire/model_options.h"

#include <QRegularExpression>

namespace workset {
namespace {

using ModelVersion = std::pair<int, int>;

/// "gpt-5.6-sol" is 5.6 and "claude-opus-4-20250514" is 4.0. Nothing for a model of another family.
std::optional<ModelVersion> versionIn(const QString& model, const QString& family)
{
    const QRegularExpressionMatch match =
        QRegularExpression(family + R"((\d{1,2})(?:[.-](\d{1,2})(?![\db]))?)").match(model);
    if (!match.hasMatch())
        return std::nullopt;
    return ModelVersion(match.captured(1).toInt(), match.captured(2).toInt());
}

} // namespace

ModelOptions optionsFor(Api api, const QString& model)
{
    const QString name = model.toLower();
    const std::optional<ModelVersion> gpt = versionIn(name, "^(?:ft:)?gpt-");
    const bool isOSeries = versionIn(name, "^(?:ft:)?o").has_value();
    const bool takesBreakpoints = gpt && *gpt >= ModelVersion(5, 6);
    const bool isDeepSeek = name.contains("deepseek");

    ModelOptions options;
    switch (api) {
    case Api::Anthropic: {
        // A name that says nothing may be a gateway's alias for a new model.
        const std::optional<ModelVersion> claude = versionIn(name, "claude-(?:[a-z]+-)?");
        options.marks = MarkStyle::CacheControl;
        options.bindsReasoning = claude ? *claude >= ModelVersion(5, 1) : !isDeepSeek;
        break;
    }
    case Api::Responses:
        options.marks = takesBreakpoints ? MarkStyle::Breakpoint : MarkStyle::None;
        options.encryptsReasoning = isOSeries || (gpt && gpt->first >= 5 && !name.contains("-chat"));
        break;
    case Api::Chat:
        if (takesBreakpoints)
            options.marks = MarkStyle::Breakpoint;
        // OpenRouter's names for Claude.
        if (name.startsWith("anthropic/")) {
            options.marks = MarkStyle::CacheControl;
            options.bindsReasoning = optionsFor(Api::Anthropic, name).bindsReasoning;
        }
        if (gpt || isOSeries)
            options.outputLimitField = "max_completion_tokens";
        options.toolsExcludeReasoning = takesBreakpoints;
        options.needsReasoningContent = isDeepSeek;
        break;
    case Api::Gemini:
        options.needsSignatures = versionIn(name, "gemini-").value_or(ModelVersion(3, 0)).first >= 3;
        options.refusedSchemaKeys = {"$schema"};
        break;
    }
    return options;
}

} // namespace workset
