#include "core/capture/transcript/billed_usage.h"

namespace workset {

BilledUsage billedUsageFrom(Api api, const Json& usage)
{
    BilledUsage billed{usageFrom(api, usage)};
    // The top level sums the passes of type "message", and leaves out the others.
    int ownPasses = 0;
    Tokens lastInput = 0;
    for (const Json& pass : usage["iterations"].items()) {
        const std::optional<Usage> used = usageFrom(api, pass);
        const QByteArray type = pass["type"].utf8();
        if (!used)
            continue;
        if (type.isEmpty() || type == "message") {
            ++ownPasses;
            lastInput = used->input();
        } else {
            const CallPurpose purpose = type.startsWith("advisor") ? CallPurpose::Advisor
                                        : type == "compaction"     ? CallPurpose::Compaction
                                                                   : CallPurpose::Other;
            billed.extras.push_back({purpose, pass["model"].string(), *used});
        }
    }
    if (ownPasses > 1)
        billed.window = lastInput;
    return billed;
}

} // namespace workset
