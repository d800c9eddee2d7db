#pragma once

namespace workset {

/// A strategy's caps on what one tool call may return.
struct ToolLimits {
    int globPaths = 100;
    int listEntries = 200;
    int grepResults = 50;
    int readLines = 400;
    int lineCharacters = 500;
    /// No result is longer, whatever limit the model asks for.
    int resultBytes = 48'000;
};

} // namespace workset
