#include "core/lab/replay/reply_words.h"

#include "core/base/json.h"

namespace workset {
namespace {

void collectStrings(const Json& json, QStringList& strings)
{
    if (json.isString())
        strings.append(json.string());
    for (const auto& [name, value] : json.members())
        collectStrings(value, strings);
    for (const Json& item : json.items())
        collectStrings(item, strings);
}

} // namespace

QString wordsOfBlock(const Block& block)
{
    if (block.content.type() != ContentType::Text)
        return {};
    const Result<Json> arguments = block.kind == BlockKind::ToolCall ? Json::parse(block.content.bytes()) : Error();
    if (!arguments)
        return QString::fromUtf8(block.content.bytes());
    QStringList strings;
    collectStrings(*arguments, strings);
    return strings.join(u'\n');
}

QString wordsOfReply(const Trace& trace, CallId call)
{
    QStringList parts;
    for (const BlockId block : trace.calls[call].reply)
        parts.append(wordsOfBlock(trace.blocks[block]));
    return parts.join(u'\n');
}

} // namespace workset
