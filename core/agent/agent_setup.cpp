#include "core/agent/agent_setup.h"

#include "core/base/user_files.h"

namespace workset {

Strategy strategyFor(const Trace&, AgentId agent, const Setup& setup)
{
    Strategy own = setup.strategy;
    if (agent != mainAgent) {
        own.systemPrompt = QString::fromUtf8(resource("prompts/explore.txt"));
        own.preload = {};
        own.tools.offered.removeAll(QString("explore"));
    }
    return own.scaledTo(setup.seat.profile.inputRoom());
}

} // namespace workset
