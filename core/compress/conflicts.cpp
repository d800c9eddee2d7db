#include "core/compress/conflicts.h"

#include "core/compress/facts.h"

namespace workset {
namespace {

struct ValuedPassage {
    size_t index = 0;
    std::vector<Fact> values;
    /// Without the words of the values, so that two dates in May are not thereby about one thing.
    Stems subject;
};

/// A date that lacks its year or its day agrees with any that it could be.
bool valuesAgree(const Fact& a, const Fact& b)
{
    if (a.kind != FactKind::Date || a.value.count(u'-') != 2 || b.value.count(u'-') != 2)
        return a.value == b.value;
    return std::ranges::equal(a.value.split(u'-'), b.value.split(u'-'), [](const QString& x, const QString& y) {
        return x == y || x.toInt() == 0 || y.toInt() == 0;
    });
}

std::optional<std::pair<Fact, Fact>> differingValues(const ValuedPassage& a, const ValuedPassage& b)
{
    std::optional<std::pair<Fact, Fact>> differing;
    for (const Fact& one : a.values) {
        for (const Fact& other : b.values) {
            if (one.kind != other.kind || one.unit != other.unit)
                continue;
            if (valuesAgree(one, other))
                return std::nullopt;
            if (!differing)
                differing.emplace(one, other);
        }
    }
    return differing;
}

std::vector<ValuedPassage> valuedPassages(std::span<const Passage> passages)
{
    // Every pair is compared.
    constexpr size_t most = 1000;
    std::vector<ValuedPassage> valued;
    for (size_t i = 0; i < passages.size() && valued.size() < most; ++i) {
        if (passages[i].isCode)
            continue;
        std::vector<Fact> values = factsIn(passages[i].text);
        std::erase_if(values, [](const Fact& fact) { return fact.kind != FactKind::Date && fact.unit.isEmpty(); });
        QString rest = passages[i].text;
        for (const Fact& value : values)
            rest.replace(value.text, " ");
        if (!values.empty())
            valued.push_back({i, std::move(values), stemsIn(rest)});
    }
    return valued;
}

double likenessOf(const Stems& a, const Stems& b)
{
    constexpr qsizetype leastShared = 3;
    const qsizetype shared = std::ranges::count_if(a, [&](const QString& stem) { return b.contains(stem); });
    return shared < leastShared ? 0 : 2.0 * double(shared) / double(a.size() + b.size());
}

} // namespace

std::vector<ValueConflict> conflictsAmong(std::span<const Passage> passages)
{
    constexpr double leastLikeness = 0.55;
    const std::vector<ValuedPassage> valued = valuedPassages(passages);
    std::vector<std::pair<double, ValueConflict>> found;
    for (auto a = valued.begin(); a != valued.end(); ++a) {
        for (auto b = std::next(a); b != valued.end(); ++b) {
            const SourcePlace& here = passages[a->index].place;
            const SourcePlace& there = passages[b->index].place;
            if (here.path == there.path && (!here.path.isEmpty() || here.source == there.source))
                continue;
            const double likeness = likenessOf(a->subject, b->subject);
            if (likeness < leastLikeness)
                continue;
            if (const auto values = differingValues(*a, *b))
                found.push_back(
                    {likeness, {{a->index, values->first.text, here}, {b->index, values->second.text, there}}});
        }
    }
    std::ranges::stable_sort(found, std::greater(), [](const auto& entry) { return entry.first; });
    std::vector<ValueConflict> conflicts;
    QSet<std::pair<QString, QString>> seen;
    for (const auto& [likeness, conflict] : found) {
        const std::pair<QString, QString> values = std::minmax(conflict.first.value, conflict.second.value);
        if (!seen.contains(values))
            conflicts.push_back(conflict);
        seen.insert(values);
    }
    return conflicts;
}

QString conflictText(const ValueConflict& conflict)
{
    return QString("%1 (%2) against %3 (%4)")
        .arg(conflict.first.value, placeText(conflict.first.place), conflict.second.value,
             placeText(conflict.second.place));
}

} // namespace workset
