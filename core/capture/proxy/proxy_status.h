#pragma once

#include <QString>

namespace workset {

/// What a proxy has seen so far, in requests.
struct ProxyStatus {
    int requests = 0;
    /// Still being answered.
    int open = 0;
    /// Model calls and token counts, failed ones too.
    int recorded = 0;
    /// Of those, the ones that got an error or no whole answer.
    int failed = 0;
    /// Model calls that were relayed, but could not be read.
    int notUnderstood = 0;
    int refused = 0;
    /// Neither model calls nor refused.
    int other = 0;
    /// The file lacks something, because the last attempt to save it failed.
    bool isUnsaved = false;
};

/// "12 requests: 9 recorded (1 failed), 3 not model calls"
QString describe(const ProxyStatus& status);

} // namespace workset
