#pragma once

#include "core/compress/facts.h"
#include "core/compress/passages.h"

namespace workset {

struct LostFact {
    FactKind kind = FactKind::Number;
    /// The value, or the word that makes the sentence a negation or a requirement.
    QString text;
    /// The sentence that holds it.
    Passage passage;
};

/// What the sources held and a shorter text does not. It goes by wording: a paraphrase may be listed as lost, and a
/// value that survives in another sense is not.
struct CompressionLoss {
    /// By kind. Within a kind, what bears most on the goal comes first.
    std::vector<LostFact> lost;
    /// How many different facts the sources held, by kind.
    std::array<int, keyCount<FactKind>> before{};

    int lostOf(FactKind kind) const { return int(std::ranges::count(lost, kind, &LostFact::kind)); }
};
CompressionLoss lossBetween(std::span<const SourceText> before, const QString& after, const QString& goal = {});

} // namespace workset
