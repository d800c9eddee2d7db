#include "core/analysis/cache_request.h"

#include "core/trace/request_blocks.h"

#include <numeric>

namespace workset {
namespace {

const std::vector<std::pair<QString, Section>>& cacheSettings()
{
    static const std::vector<std::pair<QString, Section>> settings{{"speed", Section::System},
                                                                   {"service_tier", Section::System},
                                                                   {"prompt_cache_key", Section::System},
                                                                   {"parallel_tool_calls", Section::System},
                                                                   {"text", Section::System},
                                                                   {"reasoning", Section::System},
                                                                   {"reasoning_effort", Section::System},
                                                                   {"tool_choice", Section::Messages},
                                                                   {"thinking", Section::Messages},
                                                                   {"output_config", Section::Messages}};
    return settings;
}

QString settingOf(const Call& call, const QString& name)
{
    const auto found = std::ranges::find(call.parameters, name, &Parameter::name);
    return found == call.parameters.end() ? QString() : found->value;
}

quint64 mixed(std::initializer_list<quint64> values)
{
    return digestOf({reinterpret_cast<const char*>(values.begin()), qsizetype(values.size() * sizeof(quint64))}).low;
}

std::vector<int> placeMarks(std::vector<CachePart>& parts, const std::vector<PlacedMark>& marks)
{
    std::vector<int> marked;
    for (const PlacedMark& placed : marks) {
        const size_t end = size_t(placed.slot) + 1;
        const auto part = std::ranges::lower_bound(parts, end, {}, &CachePart::slotEnd);
        if (part != parts.end() && part->slotEnd == end && !part->mark) {
            part->mark = placed.mark;
            marked.push_back(int(part - parts.begin()));
        }
    }
    std::ranges::sort(marked);
    return marked;
}

} // namespace

quint64 hashThrough(const CacheRequest& request, const CachePart& part, quint64 before)
{
    const quint64 shape = quint64(part.role) << 16 | quint64(part.type) << 8 | quint64(part.opensMessage);
    return mixed({before, part.content.digest().low, part.attributes, shape,
                  part.section >= Section::System ? request.systemSettings : 0,
                  part.section == Section::Messages ? request.messageSettings : 0});
}

CacheRequest CacheRequestBuilder::build(const Trace& trace, const Call& call, std::span<const Slot> window,
                                        std::span<const Tokens> sizes)
{
    CacheRequest request;
    complete(request, trace, call, window, sizes);
    return request;
}

std::vector<int> CacheRequestBuilder::complete(CacheRequest& request, const Trace& trace, const Call& call,
                                               std::span<const Slot> window, std::span<const Tokens> sizes)
{
    request = {.scope = call.cacheScope,
               .parts = std::move(request.parts),
               .started = call.times.started,
               .answered = call.times.firstByte};
    for (const auto& [name, section] : cacheSettings()) {
        quint64& digest = section == Section::System ? request.systemSettings : request.messageSettings;
        digest = mixed({digest, qHash(settingOf(call, name))});
    }
    Section section = request.parts.empty() ? Section::Tools : request.parts.back().section;
    for (size_t first = request.parts.empty() ? 0 : request.parts.back().slotEnd, end = 0; first < window.size();
         first = end) {
        for (end = first + 1; end < window.size() && window[end].opens == Opens::Span;)
            ++end;
        const Slot& slot = window[first];
        const Block& block = trace.blocks[slot.block];
        if (block.kind != BlockKind::Tools)
            section = std::max(section, slot.role == Role::System ? Section::System : Section::Messages);
        request.parts.push_back(
            {.content = joined(trace, window.subspan(first, end - first)),
             .tokens = std::accumulate(sizes.begin() + qsizetype(first), sizes.begin() + qsizetype(end), Tokens(0)),
             .section = section,
             .role = slot.role,
             .type = partTypeOf(block),
             .opensMessage = slot.opens == Opens::Message,
             .attributes = qHashMulti(0, block.origin.toolCallId, block.isError),
             .slotEnd = end});
    }
    for (const BlockId id : call.reply) {
        const Block& block = trace.blocks[id];
        request.reply.push_back({.content = block.content,
                                 .role = Role::Assistant,
                                 .type = partTypeOf(block),
                                 .opensMessage = request.reply.empty(),
                                 .attributes = qHashMulti(0, block.origin.toolCallId, block.isError)});
    }
    return placeMarks(request.parts, call.marks);
}

Content CacheRequestBuilder::joined(const Trace& trace, std::span<const Slot> spans)
{
    if (spans.size() == 1)
        return trace.blocks[spans.front().block].content;
    quint64 key = 0;
    for (const Slot& span : spans)
        key = mixed({key, trace.blocks[span.block].content.digest().low});
    const auto known = m_joined.constFind(key);
    return known != m_joined.cend() ? *known : *m_joined.insert(key, joinSpans(trace, spans));
}

QString changedCacheSetting(const Call& before, const Call& after)
{
    for (const auto& [name, section] : cacheSettings()) {
        if (settingOf(before, name) != settingOf(after, name))
            return name;
    }
    return {};
}

} // namespace workset
