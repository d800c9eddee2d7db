#pragma once

#include "core/base/result.h"

#include <vector>

namespace workset {

/// Numbers such as "10, 100, 1k", in the order given. An error starts with `what`, a field's or an option's name.
Result<std::vector<double>> parseNumberList(const QString& text, const QString& what, double least, double most);

/// The same, rounded.
template <class Whole>
Result<std::vector<Whole>> wholeNumbers(const Result<std::vector<double>>& numbers)
{
    if (!numbers)
        return numbers.error();
    std::vector<Whole> whole;
    for (const double number : *numbers)
        whole.push_back(Whole(qRound64(number)));
    return whole;
}

} // namespace workset
