#pragma once

#include "core/trace/request.h"
#include "core/wire/api.h"

#include <QJsonObject>

namespace workset::testing {

/// The body of `replyAnswer`.
QByteArray streamOf(Api api, const Reply& reply, const QByteArray& request);
/// One event, named after its "type" if it has one.
QByteArray streamEvent(const QJsonObject& data);

} // namespace workset::testing
