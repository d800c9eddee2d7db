#include "ui/lab/pages.h"

namespace workset {

ExperimentPage* makeStalenessPage(Controller&)
{
    return nullptr;
}

} // namespace workset
