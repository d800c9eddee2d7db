#include "core/models/remote/text_calls.h"

#include <QRegularExpression>

namespace workset {

bool looksLikeToolCallInText(const Reply& reply, const std::vector<ToolDefinition>& tools)
{
    if (tools.empty() || std::ranges::count(reply.parts, PartType::ToolCall, &Part::type) > 0)
        return false;
    QStringList names;
    for (const ToolDefinition& tool : tools)
        names.append(QRegularExpression::escape(tool.name));
    const QStringList shapes{
        // The markers of chat templates, at the start of a line or ahead of JSON.
        R"((^\h*(<tool_call>|<function_calls>|\[TOOL_CALLS\]|<\|python_tag\|>|<｜tool▁call)|<tool_call>\s*[{\[]))",
        R"(<(function=|invoke name=")NAME["> ])",
        R"re("(name|tool|function)"\s*:\s*"NAME"\s*,\s*"(arguments|parameters|args|input)"\s*:)re",
        R"re("(arguments|parameters|args|input)"\s*:\s*\{[^\n]{0,2000}\}\s*,\s*"name"\s*:\s*"NAME")re",
        // A call in the manner of Python, with nothing else in the reply; an answer may well quote such code.
        R"(\A\s*(```\w*\s*)?\[?NAME\((\w+\s*=|\{)[^\n]*\)\]?\s*(```\s*)?\z)",
    };
    const QRegularExpression pattern(shapes.join('|').replace("NAME", '(' + names.join('|') + ')'),
                                     QRegularExpression::MultilineOption);
    return std::ranges::any_of(reply.parts, [&](const Part& part) {
        return part.type == PartType::Content && part.content.type() == ContentType::Text &&
               QString::fromUtf8(part.content.bytes()).contains(pattern);
    });
}

} // namespace workset
