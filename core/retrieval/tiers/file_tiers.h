#pragma once

#include "core/retrieval/index/terms.h"
#include "core/retrieval/symbols/source_scan.h"
#include "core/retrieval/tiers/tier_settings.h"

namespace workset {

/// A definition or a heading in a file's overview.
struct TierSection {
    int firstLine = 0;
    int lastLine = 0;
    int depth = 0;
    /// The line that `head` is from.
    int headLine = 0;
    QString head;
    /// The first sentence of its comment, if it has one.
    QString comment;
};

/// What is extracted for a file or a folder. No model writes it.
struct TierSummary {
    QString abstract;
    std::vector<TierSection> sections;
    /// What a search matches.
    TermBag terms;
};

TierSummary summaryOfFile(const ScannedFile& file, const QByteArray& text, const TiersRule& rule);
/// `lead`, then as many of the names as fit in so many characters.
QString abstractWithNames(const QString& lead, const QStringList& names, qsizetype characters);

} // namespace workset
