#include "core/analysis/meter.h"

#include "core/base/tr.h"
#include "core/tokens/tokenizer.h"

#include <cmath>

namespace workset {

QString nameOf(Basis basis)
{
    switch (basis) {
    case Basis::Reported: return Tr::tr("reported");
    case Basis::Counted: return Tr::tr("counted");
    case Basis::Estimated: return Tr::tr("estimated");
    case Basis::Simulated: return Tr::tr("simulated");
    }
    return {};
}

Meter::Meter(const TokenRules& rules, double correction)
    : m_rules(rules), m_factor(rules.exact ? 1 : rules.factor * correction)
{}

Tokens Meter::of(const Content& content) const
{
    switch (content.type()) {
    case ContentType::Text: return std::llround(double(countTokens(content, m_rules.vocabulary)) * m_factor);
    case ContentType::Absent: return content.statedTokens();
    case ContentType::Opaque: return content.bytes().size() / 4;
    case ContentType::Image: break;
    }
    const auto patches = [&](int pixels) {
        return (Tokens(pixels) + m_rules.imagePatchPixels - 1) / m_rules.imagePatchPixels;
    };
    const QSize pixels = content.pixels();
    return pixels.isEmpty() ? m_rules.imageMost
                            : std::min(m_rules.imageMost, patches(pixels.width()) * patches(pixels.height()));
}

Tokens Meter::of(const Block& block) const
{
    const Tokens content = of(block.content);
    if (block.kind == BlockKind::Tools)
        return std::max<Tokens>(1, content + m_rules.perTool);
    if (block.kind == BlockKind::ToolCall)
        return content + m_rules.perToolPart + countTokens(block.origin.toolName.toUtf8(), m_rules.vocabulary);
    return content + (block.answersToolCall() ? m_rules.perToolPart : 0);
}

Tokens Meter::framing(const Block& block, Opens opens, bool isFirst) const
{
    return (opens == Opens::Message ? m_rules.perMessage : 0) + (isFirst ? m_rules.perRequest : 0) +
           (isFirst && block.kind == BlockKind::Tools ? m_rules.toolsPreamble : 0);
}

std::vector<Tokens> Meter::sizes(const Trace& trace, std::span<const Slot> window) const
{
    std::vector<Tokens> result;
    result.reserve(window.size());
    for (const Slot& slot : window) {
        const Block& block = trace.blocks[slot.block];
        result.push_back(of(block) + framing(block, slot.opens, result.empty()));
    }
    return result;
}

Basis Meter::basisOf(const Content& content) const
{
    return m_rules.exact && content.type() == ContentType::Text ? Basis::Counted : Basis::Estimated;
}

} // namespace workset
