#include "ui/dialogs/grant_changes.h"

namespace workset {

Result<> changeGrants(Controller& controller, const std::function<void(Grants&)>& change)
{
    Result<Grants> saved = savedGrants();
    if (!saved)
        return saved.error();
    change(*saved);
    Result<> written = saveGrants(*saved);
    if (written)
        controller.choose([&](Choices& choices) { change(choices.grants); });
    return written;
}

} // namespace workset
