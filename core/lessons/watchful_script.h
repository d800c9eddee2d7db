#pragma once

#include "core/lessons/lesson.h"

namespace workset {

/// A scripted model whose turns depend on what its request really holds, apart from its own words.
class WatchfulScript : public Model {
public:
    explicit WatchfulScript(std::vector<ScriptTurn> turns) : m_turns(std::move(turns)) {}

    Exchange complete(const Request& request, const CallObserver& observer) override;

private:
    std::vector<ScriptTurn> m_turns;
    size_t m_next = 0;
};

} // namespace workset
