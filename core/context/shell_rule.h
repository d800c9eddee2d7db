#pragma once

#include "core/base/fields.h"

namespace workset {

/// A strategy's settings for the terminal.
struct ShellRule {
    int outputBytes = 10'000;
};

void fields(auto& f, ShellRule& rule)
{
    f("output_bytes", rule.outputBytes, Range{200, 1e8});
}

} // namespace workset
