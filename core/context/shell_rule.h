#pragma once

#include "core/base/fields.h"

namespace workset {

/// A strategy's settings for the terminal.
struct ShellRule {
    /// Longer output keeps half of this from each end.
    int outputBytes = 10'000;
    /// How long a call waits for its command, unless the model says, and whatever the model says.
    int waitSeconds = 10;
    int maxWaitSeconds = 60;
    int columns = 160;
    int rows = 40;
    int scratchMegabytes = 64;
};

void fields(auto& f, ShellRule& rule)
{
    f("output_bytes", rule.outputBytes, Range{200, 1e8});
    f("wait_seconds", rule.waitSeconds, Range{1, 600});
    f("max_wait_seconds", rule.maxWaitSeconds, Range{1, 600});
    f("columns", rule.columns, Range{40, 500});
    f("rows", rule.rows, Range{10, 200});
    f("scratch_megabytes", rule.scratchMegabytes, Range{1, 1024});
}

} // namespace workset
