#pragma once

#include "ui/state/controller.h"

namespace workset {

/// Makes one change to the saved grants and to those in use. What this window was granted for the moment is not saved.
Result<> changeGrants(Controller& controller, const std::function<void(Grants&)>& change);

} // namespace workset
