#pragma once

#include "core/base/result.h"

#include <QByteArrayList>

namespace workset {

/// The most that is kept of one body, before or after decoding.
constexpr qsizetype maxRecordedBytes = 128'000'000;

/// A body without its content encodings, which `codings` lists in the order applied. Gzip and zstd are known by their
/// first bytes, whatever the list says. A body that was cut gives what it holds so far.
Result<QByteArray> decodeBody(QByteArray body, const QByteArrayList& codings, qsizetype maxBytes = maxRecordedBytes);

} // namespace workset
