#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <optional>
#include <vector>

namespace workset {

/// A workspace that is built into the program, with its default task.
struct Demo {
    /// "demo:auth"
    QString source;
    QString title;
    QString taskEnglish;
    QString taskChinese;
    /// A window small enough for its files to put a strategy under pressure, where the demo is about that.
    std::optional<Tokens> window;
};

/// Sorted by source.
std::vector<Demo> demos();
std::optional<Demo> findDemo(const QString& source);
/// True for "demo:" and any name, known or not.
bool isDemoSource(const QString& source);
/// Writes a demo's files into `folder`, all with one fixed date.
Result<> unpackDemo(const QString& source, const QString& folder);

} // namespace workset
