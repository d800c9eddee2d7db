#pragma once

#include "core/base/tr.h"

#include <QStringList>

namespace workset {

/// "a, b, c", with the thread's language's own comma.
inline QString formatList(const QStringList& items)
{
    return items.join(Tr::tr(", ", "between the items of a list"));
}

} // namespace workset
