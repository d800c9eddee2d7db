#include "core/capture/proxy/proxy_status.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/base/units.h"

#include <QStringList>

namespace workset {

QString describe(const ProxyStatus& status)
{
    if (status.requests == 0)
        return Tr::tr("No request has arrived");
    QStringList parts{Tr::tr("%1 recorded").arg(formatCount(status.recorded))};
    if (status.failed > 0)
        parts.last() += Tr::tr(" (%1 failed)").arg(formatCount(status.failed));
    const auto add = [&](int count, const QString& text) {
        if (count > 0)
            parts.append(text.arg(formatCount(count)));
    };
    add(status.open, Tr::tr("%1 under way"));
    add(status.notUnderstood, Tr::tr("%1 not understood"));
    add(status.refused, Tr::tr("%1 refused"));
    add(status.other, Tr::tr("%1 other than model calls"));
    return Tr::tr("%Ln request(s): %1", nullptr, status.requests).arg(formatList(parts));
}

} // namespace workset
