#pragma once

#include <QString>

#include <vector>

namespace workset {

/// A function, class or other named thing that a source file defines.
struct OutlineItem {
    QString name;
    /// From 1, inclusive: the whole definition, with its body.
    int firstLine = 0;
    int lastLine = 0;
    /// How many other definitions enclose it.
    int depth = 0;
};

/// In the order of their first lines. Empty for a language without a grammar. Thread-safe.
std::vector<OutlineItem> outlineOfSource(const QString& path, const QByteArray& text);

} // namespace workset
