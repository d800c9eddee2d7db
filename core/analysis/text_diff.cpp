#include "core/analysis/text_diff.h"

#include "core/analysis/secret_scan.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace workset {
namespace {

using KeyPairs = std::vector<std::pair<size_t, size_t>>;

/// The longest run of `pairs` that rises in its first member too.
KeyPairs longestRising(const KeyPairs& pairs)
{
    std::vector<size_t> tops;
    std::vector<size_t> below(pairs.size());
    for (size_t i = 0; i < pairs.size(); ++i) {
        const auto top = std::ranges::lower_bound(tops, pairs[i].first, {}, [&](size_t at) { return pairs[at].first; });
        below[i] = top == tops.begin() ? i : *(top - 1);
        if (top == tops.end())
            tops.push_back(i);
        else
            *top = i;
    }
    KeyPairs rising(tops.size());
    for (size_t i = tops.size(), at = tops.empty() ? 0 : tops.back(); i > 0; --i, at = below[at])
        rising[i - 1] = pairs[at];
    return rising;
}

/// Pairs each key's nth place in one list with its nth in the other.
KeyPairs equalKeys(std::span<const quint64> before, std::span<const quint64> after)
{
    QHash<quint64, std::vector<size_t>> places;
    for (size_t i = before.size(); i > 0; --i)
        places[before[i - 1]].push_back(i - 1);
    KeyPairs pairs;
    for (size_t i = 0; i < after.size(); ++i) {
        if (const auto found = places.find(after[i]); found != places.end() && !found->empty()) {
            pairs.emplace_back(found->back(), i);
            found->pop_back();
        }
    }
    return pairs;
}

std::pair<QStringList, QStringList> linesOf(const QByteArray& before, const QByteArray& after)
{
    const auto spread = [](const QByteArray& text) {
        const Result<Json> json = text.startsWith('{') ? Json::parse(text) : Result<Json>(Error());
        return json ? json->dump(2) : text;
    };
    const auto split = [](const QByteArray& text) {
        return text.isEmpty() ? QStringList() : withoutSecrets(text).split(u'\n');
    };
    const QByteArray one = spread(before);
    const QByteArray other = spread(after);
    // Spreading would hide a change in spacing.
    return one == other ? std::pair(split(before), split(after)) : std::pair(split(one), split(other));
}

std::vector<quint64> keysOfLines(const QStringList& lines)
{
    std::vector<quint64> keys;
    for (const QString& line : lines)
        keys.push_back(qHash(line));
    return keys;
}

ComparedLine excerptOf(ComparedLine::Kind kind, const QString& line, const QString* counterpart = nullptr)
{
    constexpr qsizetype lead = 40;
    constexpr qsizetype longest = 200;
    qsizetype start = 0;
    qsizetype end = 0;
    if (counterpart) {
        start = std::ranges::mismatch(line, *counterpart).in1 - line.begin();
        start -= start > 0 && line[start - 1].isHighSurrogate() ? 1 : 0;
        end =
            line.rend() -
            std::mismatch(line.rbegin(), line.rend() - start, counterpart->rbegin(), counterpart->rend() - start).first;
        end += end < line.size() && line[end].isLowSurrogate() ? 1 : 0;
    }
    const auto whole = [&](qsizetype at) { return at < line.size() && line[at].isLowSurrogate() ? at - 1 : at; };
    const qsizetype first = start > 2 * lead ? whole(start - lead) : 0;
    const qsizetype last = whole(std::min(line.size(), first + longest));
    const QString opening = first > 0 ? QString("…") : QString();
    QString text = opening + line.sliced(first, last - first) + (last < line.size() ? QString("…") : QString());
    text.replace(u'\t', u'→').replace(u'\r', u'␍');
    return {kind, text, opening.size() + start - first, std::min(end, last) - start};
}

void addEqualLines(std::vector<ComparedLine>& diff, const QStringList& lines, bool opens, bool closes)
{
    const qsizetype head = opens ? 0 : 1;
    const qsizetype tail = closes ? 0 : 1;
    const qsizetype hidden = lines.size() - head - tail;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (hidden < 2 || i < head || i >= head + hidden)
            diff.push_back(excerptOf(ComparedLine::Same, lines[i]));
        else if (i == head)
            diff.push_back({.kind = ComparedLine::Folded, .folded = int(hidden)});
    }
}

void addChangedLines(std::vector<ComparedLine>& diff, ComparedLine::Kind kind, const QStringList& lines,
                     const QStringList& others, size_t most)
{
    // A fold takes a line itself.
    const qsizetype shown = lines.size() > qsizetype(most) + 1 ? qsizetype(most) : lines.size();
    for (qsizetype i = 0; i < shown; ++i)
        diff.push_back(excerptOf(kind, lines[i], i < others.size() ? &others[i] : nullptr));
    if (shown < lines.size())
        diff.push_back({.kind = kind, .folded = int(lines.size() - shown)});
}

} // namespace

KeyPairs alignKeys(std::span<const quint64> before, std::span<const quint64> after)
{
    const auto head = size_t(std::ranges::mismatch(before, after).in1 - before.begin());
    size_t tail = 0;
    while (head + tail < std::min(before.size(), after.size()) &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    KeyPairs pairs;
    for (size_t i = 0; i < head; ++i)
        pairs.emplace_back(i, i);
    const KeyPairs middle = longestRising(
        equalKeys(before.subspan(head, before.size() - head - tail), after.subspan(head, after.size() - head - tail)));
    for (const auto& [left, right] : middle)
        pairs.emplace_back(head + left, head + right);
    for (size_t i = 0; i <= tail; ++i)
        pairs.emplace_back(before.size() - tail + i, after.size() - tail + i);
    return pairs;
}

std::vector<ComparedLine> diffTexts(const QByteArray& before, const QByteArray& after, size_t mostLines)
{
    const auto [left, right] = linesOf(before, after);
    std::vector<ComparedLine> diff;
    QStringList equal;
    qsizetype i = 0;
    qsizetype j = 0;
    for (const auto& pair : alignKeys(keysOfLines(left), keysOfLines(right))) {
        const QStringList removed = left.sliced(i, qsizetype(pair.first) - i);
        const QStringList added = right.sliced(j, qsizetype(pair.second) - j);
        if (!removed.isEmpty() || !added.isEmpty()) {
            if (diff.size() >= mostLines) {
                diff.push_back({.kind = ComparedLine::Folded});
                return diff;
            }
            addEqualLines(diff, std::exchange(equal, {}), diff.empty(), false);
            addChangedLines(diff, ComparedLine::Removed, removed, added, mostLines / 2);
            addChangedLines(diff, ComparedLine::Added, added, removed, mostLines / 2);
        }
        i = qsizetype(pair.first) + 1;
        j = qsizetype(pair.second) + 1;
        if (i <= left.size())
            equal.append(left[i - 1]);
    }
    addEqualLines(diff, equal, diff.empty(), true);
    return diff;
}

} // namespace workset
