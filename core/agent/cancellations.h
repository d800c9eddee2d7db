#pragma once

#include "core/trace/ids.h"

#include <map>
#include <mutex>
#include <stop_token>

namespace workset {

/// The subagents of one session that the user has cancelled. Any thread may use it, also during a step.
class Cancellations {
public:
    void request(AgentId subagent) { sourceFor(subagent).request_stop(); }
    std::stop_token tokenFor(AgentId subagent) { return sourceFor(subagent).get_token(); }

private:
    std::stop_source sourceFor(AgentId subagent)
    {
        const std::scoped_lock lock(m_mutex);
        return m_sources[subagent];
    }

    std::mutex m_mutex;
    std::map<AgentId, std::stop_source> m_sources;
};

} // namespace workset
