#pragma once

#include "core/models/model.h"

namespace workset {

/// The offline model: a heuristic that searches for the words of a task. Its reply depends on the request alone.
class Explorer : public Model {
public:
    Exchange complete(const Request& request, const CallObserver& observer) override;
};

} // namespace workset
