#include "core/trace/block.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/trace/shown_label.h"

#include <QRegularExpression>

namespace workset {

QString titleOf(const Block& block)
{
    if (const QString& label = block.origin.label; !label.isEmpty()) {
        const bool isPath = block.origin.files.size() == 1 && block.origin.files.front().path == label;
        return oneLine(isPath || block.why.rule == Rule::UserAdded ? label : shownLabel(label), 200);
    }
    switch (block.kind) {
    case BlockKind::System: return Tr::tr("System prompt");
    case BlockKind::ToolCall: return describeToolCall(block.origin.toolName, block.content.bytes());
    default: break;
    }
    if (isProviderCompaction(block))
        return Tr::tr("The provider's compaction (opaque)");
    const bool hasText = block.content.type() == ContentType::Text && !block.content.isEmpty();
    return hasText ? oneLine(block.content.bytes(), 120) : nameOf(block.kind);
}

QString sourceNameOf(const Block& block)
{
    const std::vector<FileSpan>& files = block.origin.files;
    const bool isOneText = files.size() == 1 && files.front().firstLine > 0;
    return isOneText && (block.origin.toolName == "read" || !block.answersToolCall()) ? files.front().path
                                                                                      : titleOf(block);
}

bool isProviderCompaction(const Block& block)
{
    if (block.content.type() != ContentType::Opaque || !block.content.bytes().contains("compaction"))
        return false;
    const Result<Json> parsed = Json::parse(block.content.bytes());
    return parsed && (*parsed)["type"].string() == "compaction";
}

QString nameOf(BlockKind kind)
{
    switch (kind) {
    case BlockKind::Tools: return Tr::tr("tools");
    case BlockKind::System: return Tr::tr("system");
    case BlockKind::Instructions: return Tr::tr("instructions");
    case BlockKind::Preload: return Tr::tr("preload");
    case BlockKind::User: return Tr::tr("user");
    case BlockKind::Assistant: return Tr::tr("assistant");
    case BlockKind::Reasoning: return Tr::tr("reasoning");
    case BlockKind::ToolCall: return Tr::tr("tool call");
    case BlockKind::Result: return Tr::tr("result");
    case BlockKind::Pointer: return Tr::tr("pointer");
    case BlockKind::Summary: return Tr::tr("summary");
    case BlockKind::Unlogged: return Tr::tr("not in the log");
    }
    return {};
}

QString describeToolCall(const QString& tool, const QByteArray& arguments)
{
    // By convention a tool's first text argument is its subject.
    QString subject;
    if (const Result<Json> parsed = Json::parse(arguments)) {
        for (const auto& [name, value] : parsed->members()) {
            if (value.isString() && (subject.isEmpty() || name == "pattern"))
                subject = value.string();
        }
    }
    // A brief for a subagent often wraps the question itself in a tag.
    static const QRegularExpression tagged(R"(<question>(.+?)</question>)",
                                           QRegularExpression::DotMatchesEverythingOption);
    if (const QRegularExpressionMatch match = tagged.match(subject); match.hasMatch())
        subject = match.captured(1);
    return oneLine(QString(tool + u' ' + subject), 120);
}

} // namespace workset
