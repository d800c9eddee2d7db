#pragma once

#include "core/context/instruction_rules.h"
#include "core/retrieval/instructions/rule_files.h"

namespace workset {

struct InstructionFile {
    /// From the workspace's root, or from "~/".
    QString path;
    QByteArray text;
    /// The lines that `text` shows. None for a file outside the workspace.
    std::vector<FileSpan> spans;
    bool isOutside = false;
    /// The path of the file that imports it, if one does.
    QString importer;
    /// Its size before a cap cut it; 0 if none did.
    qsizetype uncutBytes = 0;
};

struct InstructionFiles {
    /// The most general first. An import follows the file that names it.
    std::vector<InstructionFile> files;
    std::vector<Refusal> refused;
};

struct InstructionSearch {
    const Workspace& workspace;
    const QStringList& names;
    const HierarchyRule& rule;
    bool mayGoOutside = false;
};

/// Those of the home folder, of the folders above the workspace, and of its root.
InstructionFiles instructionsAtStart(const InstructionSearch& search);
/// Those of one folder below the root.
InstructionFiles instructionsIn(const QString& folder, const InstructionSearch& search);
InstructionFiles importedBy(const RuleFile& rule, const InstructionSearch& search);

} // namespace workset
