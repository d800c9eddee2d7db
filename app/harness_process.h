#pragma once

#include "core/base/result.h"
#include "core/capture/proxy/harnesses.h"

namespace workset {

/// Runs a harness on this program's terminal, in an event loop, and gives its exit status as a shell would. From then
/// on, signals that would end this program go to the harness instead.
Result<int> runHarness(const HarnessLaunch& launch);

} // namespace workset
