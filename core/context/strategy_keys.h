#pragma once

#include "core/context/strategy.h"

namespace workset {

/// One key of a strategy file, as the field lists declare it, with its words from resources/strategy_help.json.
struct StrategyKey {
    enum Kind : quint8 { Section, Flag, Whole, Fraction, Text, TextList } kind = Section;
    /// "pressure.offload.budget"
    QString path;
    /// The last part of the path.
    std::string name;
    QString label;
    QString help;
    /// It may be off.
    bool isOptional = false;
    Range range;
    /// If there are any, the only values that a text, or an item of a list, may have.
    QStringList choices;
    /// What it is unless a file says otherwise. For an optional section, what it is once it is switched on.
    Json initial;
    std::vector<StrategyKey> keys;
};

/// The whole file, as one section.
StrategyKey strategyKeys(const QStringList& knownTools);
/// One of a key's choices, for people: "smallest first" for "smallest_first".
QString nameOfChoice(QString choice);

Json valueAt(const Json& json, const QString& path);
/// A null takes the key away.
Json withValueAt(Json json, const QString& path, const Json& value);

} // namespace workset
