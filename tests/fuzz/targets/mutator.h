#pragma once

#include "core/base/json.h"
#include "core/lab/dice.h"

#include <QByteArrayList>

namespace workset::fuzz {

/// Changes an input in one place: a value of its JSON, a line, a number or a few bytes.
class Mutator {
public:
    /// What it puts in comes from `seeds` and `words`, or is an extreme.
    explicit Mutator(const QByteArrayList& seeds, QByteArrayList words = {});

    QByteArray mutated(const QByteArray& input, Dice& dice) const;

private:
    void learn(const Json& json);
    Json anyValue(Dice& dice) const;
    Json withValueChanged(const Json& json, Dice& dice) const;
    QByteArray withTextChanged(QByteArray text, Dice& dice) const;

    QByteArrayList m_words;
    QByteArrayList m_lines;
    std::vector<Json> m_values;
};

} // namespace workset::fuzz
