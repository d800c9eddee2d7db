#pragma once

#include "core/analysis/figures.h"

namespace workset {

/// A line of a changed block. Long lines are cut down to the place where they differ, and secrets are hidden.
struct ComparedLine {
    enum Kind : quint8 { Same, Removed, Added, Folded };

    Kind kind = Same;
    QString text;
    /// The characters of `text` that differ from the line it replaces, or is replaced by.
    qsizetype changeStart = 0;
    qsizetype changeLength = 0;
    /// How many lines it stands for, where they are not shown. A fold of none stands for further changes.
    int folded = 0;

    QChar sign() const { return kind == Removed ? u'-' : kind == Added ? u'+' : u' '; }
};

/// A run of equal blocks, or one block that differs.
struct DiffSection {
    enum Kind : quint8 { Same, Changed, Removed, Added, Moved };

    Kind kind = Same;
    /// The first block on each side, where there is one.
    BlockId before;
    BlockId after;
    int blocks = 1;
    Tokens tokensBefore = 0;
    Tokens tokensAfter = 0;
    BlockKind blockKind = BlockKind::User;
    QString title;
    std::vector<ComparedLine> lines;
};

struct ChangedSetting {
    QString name;
    QString before;
    QString after;
};

struct RequestDiff {
    /// The model and the parameters.
    std::vector<ChangedSetting> settings;
    /// In the order of the later request.
    std::vector<DiffSection> sections;
};

/// The two calls may come from different traces.
RequestDiff diffRequests(const Snapshot& earlier, CallId before, const Snapshot& later, CallId after);

/// Such as "3 equal blocks" or "changed: grep".
QString describeSection(const DiffSection& section);
/// Such as "120 → 950 tokens".
QString describeSize(const DiffSection& section);
/// The line's text, or what a fold stands for.
QString describeLine(const ComparedLine& line);
QString describeSetting(const ChangedSetting& setting);

} // namespace workset
