#include "core/retrieval/symbols/outline.h"

namespace workset {

std::vector<OutlineItem> outlineOfSource(const QString&, const QByteArray&)
{
    return {};
}

} // namespace workset
