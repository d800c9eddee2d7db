#include "core/tools/spec.h"

namespace workset {

ToolSpec shellTool(const ToolLimits&)
{
    return {"Not built yet.", {}, [](const Arguments&, const ToolContext&) -> Result<ToolOutput> {
                return Error{"Not built yet."};
            }};
}

} // namespace workset
