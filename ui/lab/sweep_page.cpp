#include "ui/lab/pages.h"

namespace workset {

ExperimentPage* makeSweepPage(Controller&)
{
    return nullptr;
}

} // namespace workset
