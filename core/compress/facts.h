#pragma once

#include "core/base/keys.h"

#include <vector>

// What a shorter text most often loses, found by patterns in English and Chinese.
namespace workset {

/// `Negation` covers conditions and exceptions too.
enum class FactKind : quint8 { Negation, Requirement, Date, Number, Quote, Path };
constexpr auto keysOf(FactKind)
{
    return keyList("negation", "requirement", "date", "number", "quote", "path");
}

struct Fact {
    FactKind kind = FactKind::Number;
    /// As written. For a negation or a requirement, the word that makes the sentence one.
    QString text;
    /// The same for "3 May 2025" and "2025年5月3日", or for "30 days" and "30-day".
    QString value;
    /// Of a number, where it has a known one.
    QString unit;
};
std::vector<Fact> factsIn(const QString& sentence);

/// Whether a sentence carves something out of what was said: "except", "does not apply", "除非".
bool statesException(const QString& sentence);

} // namespace workset
