#pragma once

#include "core/trace/recorder.h"
#include "core/trace/request_blocks.h"

namespace workset::testing {

/// Records a request that was assembled elsewhere, one block a part. Parts equal to those at the same place in
/// `call.parent` are carried as the same blocks.
inline CallId recordRequest(Recorder& recorder, Call call, const Request& request)
{
    const std::vector<Slot> before = call.parent ? recorder.trace().windowOf(call.parent) : std::vector<Slot>();
    std::vector<Slot> window;
    const auto place = [&](Block block, Role role, Opens opens, const std::optional<CacheMark>& mark) {
        const size_t index = window.size();
        const bool carried = index < before.size() && recorder.trace().blocks[before[index].block] == block;
        window.push_back({carried ? before[index].block : recorder.add(std::move(block)), role, opens});
        if (mark)
            call.marks.push_back({qint32(index), *mark});
    };
    const auto placeParts = [&](const std::vector<Part>& parts, Role role) {
        for (const Part& part : parts)
            place(blockOf(part, role), role, &part == parts.data() ? Opens::Message : Opens::Part, part.mark);
    };
    for (const ToolDefinition& tool : request.tools)
        place(toolBlock(tool), Role::System, Opens::Part, tool.mark);
    placeParts(request.system, Role::System);
    for (const Message& message : request.messages)
        placeParts(message.parts, message.role);
    call.parameters = request.parameters;
    call.maxOutputTokens = request.maxOutputTokens;
    return recorder.add(std::move(call), window);
}

} // namespace workset::testing
