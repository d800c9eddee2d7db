#pragma once

#include <QStringList>

namespace workset {

/// The paths that Markdown names as `@path`, in order, leaving out code spans, fenced code and HTML comments.
QStringList importsIn(const QByteArray& markdown);

} // namespace workset
