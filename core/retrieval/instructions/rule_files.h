#pragma once

#include "core/workspace/glob.h"
#include "core/workspace/workspace.h"

namespace workset {

/// A file of .claude/rules or .cursor/rules.
struct RuleFile {
    enum Applies : quint8 {
        Always,
        /// When a file that matches one of its patterns is read.
        ToPaths,
        /// It has only a description, from which a model may choose it.
        ByDescription,
        /// Only when the user names it.
        ByMention,
    };

    /// From the workspace's root, or from "~/".
    QString path;
    Applies applies = Always;
    QString description;
    /// The folder whose files the patterns are about: the one that holds .claude or .cursor.
    QString scope;
    std::vector<std::pair<QString, GlobSet>> patterns;
    /// Without the front matter.
    QByteArray body;
    /// The body's lines. It has no path for a file outside the workspace.
    FileSpan span;

    /// The file's name without its ending.
    QString name() const;
    /// The first pattern that matches a workspace file; empty if none does.
    QString patternFor(const QString& file) const;
};

/// A file that was to be loaded and was not.
struct Refusal {
    QString path;
    /// A clause, such as "it is a likely secret".
    QString cause;
};

struct RuleFiles {
    /// The home folder's first, then by path.
    std::vector<RuleFile> rules;
    std::vector<Refusal> refused;
};

/// The .md and .mdc files in folders such as ".claude/rules", wherever the workspace has one and, `withHome`, in the
/// home folder.
RuleFiles readRuleFiles(const Workspace& workspace, const QStringList& folders, bool withHome);

} // namespace workset
