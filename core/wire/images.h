#pragma once

#include "core/trace/content.h"

namespace workset {

/// Reads the size in pixels from the header of a PNG, GIF or JPEG file.
Content imageFromBase64(QByteArrayView base64, const QString& mediaType);
/// Nothing for a URL that is not an inline image.
std::optional<Content> imageFromDataUrl(const QByteArray& url);
QByteArray dataUrlOf(const Content& image);

} // namespace workset
