#include "ui/lab/pages.h"

namespace workset {

ExperimentPage* makeRecallPage(Controller&)
{
    return nullptr;
}

} // namespace workset
