#include "ui/lab/pages.h"

namespace workset {

ExperimentPage* makeBenchPage(Controller&)
{
    return nullptr;
}

} // namespace workset
