#include "core/analysis/divergence.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace workset {
namespace {

bool readsAlike(const Trace& trace, const Slot& left, const Slot& right)
{
    if (left == right)
        return true;
    const Block& one = trace.blocks[left.block];
    const Block& other = trace.blocks[right.block];
    return left.role == right.role && left.opens == right.opens && one.content == other.content &&
           one.origin.toolCallId == other.origin.toolCallId;
}

Divergence withOffsets(const Trace& trace, Divergence at)
{
    const QByteArray& text = trace.blocks[at.before].content.bytes();
    const qsizetype shared = std::ranges::mismatch(text, trace.blocks[at.after].content.bytes()).in1 - text.begin();
    const QByteArrayView common = utf8Prefix(text, shared);
    at.byteOffset = common.size();
    at.offset = std::ranges::count_if(common, [](char byte) { return (uchar(byte) & 0xC0) != 0x80; });
    return at;
}

/// A little text on either side of a change.
struct Surroundings {
    Surroundings(QByteArrayView whole, qsizetype byteOffset)
    {
        constexpr qsizetype reach = 80;
        const qsizetype first = utf8Prefix(whole, std::max<qsizetype>(0, byteOffset - reach)).size();
        text = QString::fromUtf8(whole.sliced(first, byteOffset - first));
        place = text.size();
        text += QString::fromUtf8(utf8Prefix(whole.sliced(byteOffset), reach));
    }

    /// The match that the change lies in or extends.
    QRegularExpressionMatch matchOf(const QRegularExpression& pattern) const
    {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            if (match.capturedStart() <= place && place <= match.capturedEnd())
                return match;
        }
        return {};
    }

    QString text;
    qsizetype place = 0;
};

SpanLook volatileLook(const Surroundings& before, const Surroundings& after)
{
    constexpr auto options =
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::ExtendedPatternSyntaxOption;
    static const QRegularExpression time(R"((?<![a-z0-9]) (?:
          \d{4}[-/.年]\d\d?[-/.月]\d\d? (?:[T_\ ]\d\d[:-]?\d\d (?:[:-]?\d\d)? (?:[.,]\d+)?)? | \d\d?[-/.]\d\d?[-/.]\d{4}
        | \d\d?:\d\d (?::\d\d)? (?:[.,]\d+)? | 20\d{6}[T_-]?\d{6} | 1[5-9]\d{8} (?:\d{3}){0,3} (?:\.\d+)? (?![a-z0-9])
        | (?:mon|tue|wed|thu|fri|sat|sun) (?:day|sday|nesday|rsday|urday)? \b
        | (?:\d\d?\ )? (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)
          (?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)? \.?\ +\d{1,4} (?:,?\ \d{4})? ))",
                                         options);
    static const QRegularExpression identifier(R"((?<![a-z0-9]) (?: [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12}
        | (?=[a-z]*\d) (?=\d*[a-z]) [a-z0-9]{8,} ))",
                                               options);
    static const QRegularExpression number(R"(\d+ (?:[.,]\d+)*)", options);
    static const QRegularExpression shortHex(R"(\b (?=[a-f]*\d) [0-9a-f]{3,} \b)", options);

    const auto replaces = [&](const QRegularExpression& pattern, qsizetype sameAfter) {
        const QRegularExpressionMatch one = before.matchOf(pattern);
        const QRegularExpressionMatch other = after.matchOf(pattern);
        return one.hasMatch() && other.hasMatch() && one.captured() != other.captured() &&
               before.text.mid(one.capturedEnd(), sameAfter) == after.text.mid(other.capturedEnd(), sameAfter);
    };
    if (replaces(time, 0))
        return SpanLook::Time;
    if (replaces(identifier, 1))
        return SpanLook::Identifier;
    if (replaces(number, 4))
        return SpanLook::Counter;
    return replaces(shortHex, 1) ? SpanLook::Identifier : SpanLook::Other;
}

QByteArray withSortedKeys(const Json& json)
{
    QByteArrayList parts;
    for (const auto& [key, value] : json.members())
        parts.append(QByteArray(key.data(), qsizetype(key.size())) + ':' + withSortedKeys(value));
    std::ranges::sort(parts);
    for (const Json& item : json.items())
        parts.append(withSortedKeys(item));
    return parts.isEmpty() ? json.dump() : QByteArray('(' + parts.join(',') + ')');
}

/// The JSON value that the text is or, in prose, that its outermost braces hold.
std::optional<QByteArray> sortedJsonIn(const QByteArray& text)
{
    const qsizetype first = text.indexOf('{');
    const qsizetype end = text.lastIndexOf('}') + 1;
    if (first < 0 || end <= first)
        return std::nullopt;
    if (const Result<Json> whole = Json::parse(text))
        return withSortedKeys(*whole);
    if (const Result<Json> inner = Json::parse(QByteArrayView(text).sliced(first, end - first)))
        return QByteArray(text.left(first) + withSortedKeys(*inner) + text.mid(end));
    return std::nullopt;
}

bool differsOnlyInKeyOrder(const QByteArray& before, const QByteArray& after)
{
    if (before.size() != after.size())
        return false;
    const std::optional<QByteArray> sorted = sortedJsonIn(before);
    return sorted && sorted == sortedJsonIn(after);
}

} // namespace

std::optional<Divergence> findDivergence(const Trace& trace, std::span<const Slot> before, std::span<const Slot> after,
                                         const Divergence* past)
{
    size_t left = past ? size_t(past->earlierSlot) + 1 : 0;
    size_t right = past ? std::min(size_t(past->slot) + 1, after.size()) : 0;
    const auto isUnlogged = [&](std::span<const Slot> window, size_t i) {
        return i < window.size() && trace.blocks[window[i].block].kind == BlockKind::Unlogged;
    };
    while (left < before.size()) {
        if (right < after.size() && readsAlike(trace, before[left], after[right])) {
            ++left;
            ++right;
        } else if (isUnlogged(before, left)) {
            ++left;
        } else if (isUnlogged(after, right)) {
            ++right;
        } else {
            const Divergence at{qint32(right), qint32(left), before[left].block,
                                right < after.size() ? after[right].block : BlockId()};
            return at.after ? withOffsets(trace, at) : at;
        }
    }
    return std::nullopt;
}

SpanLook lookOf(const Trace& trace, const Divergence& divergence)
{
    if (!divergence.after)
        return SpanLook::Other;
    const Block& before = trace.blocks[divergence.before];
    const Block& after = trace.blocks[divergence.after];
    if (before.kind != after.kind || before.origin.toolName != after.origin.toolName)
        return SpanLook::Other;
    if (before.content == after.content)
        return before.origin.toolCallId == after.origin.toolCallId ? SpanLook::Other : SpanLook::Identifier;
    if (before.content.type() != ContentType::Text || after.content.type() != ContentType::Text)
        return SpanLook::Other;
    if (differsOnlyInKeyOrder(before.content.bytes(), after.content.bytes()))
        return SpanLook::KeyOrder;
    return volatileLook({before.content.bytes(), divergence.byteOffset},
                        {after.content.bytes(), divergence.byteOffset});
}

Difference differenceAt(const Trace& trace, const Divergence& divergence)
{
    constexpr qsizetype lead = 12;
    constexpr qsizetype length = 160;
    const auto shown = [](QByteArrayView text) {
        return QString::fromUtf8(text).replace(u'\n', u'↵').replace(u'\t', u' ');
    };
    const auto rest = [&](BlockId block) {
        return block ? shown(utf8Prefix(
                           QByteArrayView(trace.blocks[block].content.bytes()).sliced(divergence.byteOffset), length))
                     : QString();
    };
    const QByteArrayView common =
        QByteArrayView(trace.blocks[divergence.before].content.bytes()).first(divergence.byteOffset);
    const qsizetype skipped = utf8Prefix(common, std::max<qsizetype>(0, common.size() - lead)).size();
    return {(skipped > 0 ? QString("…") : QString()) + shown(common.sliced(skipped)), rest(divergence.before),
            rest(divergence.after)};
}

} // namespace workset
