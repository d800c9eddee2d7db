#pragma once

#include "core/base/result.h"

#include <QRegularExpression>

namespace workset {

/// Path patterns with `*`, `?`, `**`, `[a-z]` and `{a,b}`. As in .gitignore, a pattern with no "/" before its end
/// matches at any depth.
class GlobSet {
public:
    enum class Reach {
        Files,
        /// A pattern that matches a folder also matches everything in it.
        Folders,
    };

    /// Blank patterns are dropped. The error names the pattern and its fault.
    static Result<GlobSet> compile(const QStringList& patterns, Reach reach);

    bool isEmpty() const { return m_patterns.isEmpty(); }
    bool matches(const QString& path) const;

private:
    QList<QRegularExpression> m_patterns;
};

/// Admits the paths that `include` matches, or all if it is empty, less those that `exclude` matches.
class PathFilter {
public:
    static Result<PathFilter> compile(const QStringList& include, const QStringList& exclude);

    bool admits(const QString& path) const;

private:
    GlobSet m_include;
    GlobSet m_exclude;
};

/// Splits "*.{c,h}, docs" at the commas outside braces.
QStringList splitGlobs(const QString& patterns);

} // namespace workset
