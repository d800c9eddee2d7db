#include "core/analysis/request_diff.h"

#include "core/analysis/secret_scan.h"
#include "core/analysis/text_diff.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QSet>

#include <cmath>
#include <map>

namespace workset {
namespace {

struct DiffSide {
    DiffSide(const Snapshot& snapshot, CallId call)
        : trace(snapshot.trace), window(trace.windowOf(call)), sizes(snapshot.sizesOf(call))
    {
        // The first tool also bears the request's framing and the tool preamble, which are not its own.
        if (!window.empty() && at(0).kind == BlockKind::Tools) {
            const Meter meter = snapshot.meterOf(call);
            const auto own = double(meter.of(at(0)));
            sizes[0] =
                std::llround(double(sizes[0]) * own / (own + double(meter.framing(at(0), window[0].opens, true))));
        }
        for (size_t i = 0; i < window.size(); ++i) {
            const Block& block = at(i);
            const quint64 place = qHashMulti(0, int(block.kind), block.origin.toolName, int(window[i].role));
            places.push_back(place);
            contents.push_back(qHashMulti(place, block.content.digest(), block.origin.toolCallId));
        }
    }

    const Block& at(size_t slot) const { return trace.blocks[window[slot].block]; }
    QByteArray textAt(size_t slot) const
    {
        return at(slot).content.type() == ContentType::Text ? at(slot).content.bytes() : QByteArray();
    }

    const Trace& trace;
    std::vector<Slot> window;
    std::vector<Tokens> sizes;
    /// Equal for equal blocks, and for blocks that may be versions of one another.
    std::vector<quint64> contents;
    std::vector<quint64> places;
};

class RequestDiffer {
public:
    RequestDiffer(DiffSide before, DiffSide after) : m_before(std::move(before)), m_after(std::move(after)) {}

    std::vector<DiffSection> sections()
    {
        const auto pairs = alignKeys(m_before.contents, m_after.contents);
        findMoves(pairs);
        size_t left = 0;
        size_t right = 0;
        for (const auto& [i, j] : pairs) {
            addGap(left, i, right, j);
            if (i < m_before.window.size())
                addSame(i, j);
            left = i + 1;
            right = j + 1;
        }
        return std::move(m_sections);
    }

private:
    /// A block that is on both sides and out of step has moved, and is no version of another.
    void findMoves(const std::vector<std::pair<size_t, size_t>>& pairs)
    {
        QHash<quint64, int> spareBefore;
        QHash<quint64, int> spareAfter;
        for (const quint64 key : m_before.contents)
            ++spareBefore[key];
        for (const quint64 key : m_after.contents)
            ++spareAfter[key];
        for (size_t i = 0; i + 1 < pairs.size(); ++i) {
            --spareBefore[m_before.contents[pairs[i].first]];
            --spareAfter[m_after.contents[pairs[i].second]];
        }
        for (const quint64 key : m_after.contents) {
            if (spareBefore.value(key) > 0 && spareBefore.value(key) == spareAfter.value(key))
                m_moved.insert(key);
        }
        for (DiffSide* side : {&m_before, &m_after}) {
            for (size_t i = 0; i < side->places.size(); ++i)
                side->places[i] += m_moved.contains(side->contents[i]) ? (side == &m_before ? 1 : 2) : 0;
        }
    }

    void addSame(size_t i, size_t j)
    {
        if (m_sections.empty() || m_sections.back().kind != DiffSection::Same)
            m_sections.push_back({.before = m_before.window[i].block, .after = m_after.window[j].block, .blocks = 0});
        ++m_sections.back().blocks;
        m_sections.back().tokensBefore += m_before.sizes[i];
        m_sections.back().tokensAfter += m_after.sizes[j];
    }

    void addGap(size_t left, size_t leftEnd, size_t right, size_t rightEnd)
    {
        const size_t leftStart = left;
        const size_t rightStart = right;
        for (const auto& [i, j] : alignKeys(std::span(m_before.places).subspan(left, leftEnd - left),
                                            std::span(m_after.places).subspan(right, rightEnd - right))) {
            for (; left < leftStart + i; ++left) {
                if (!m_moved.contains(m_before.contents[left]))
                    add(DiffSection::Removed, left, {});
            }
            for (; right < rightStart + j; ++right)
                add(m_moved.contains(m_after.contents[right]) ? DiffSection::Moved : DiffSection::Added, {}, right);
            if (left < leftEnd)
                add(DiffSection::Changed, left++, right++);
        }
    }

    void add(DiffSection::Kind kind, std::optional<size_t> left, std::optional<size_t> right)
    {
        constexpr size_t changedLines = 24;
        constexpr size_t previewLines = 4;
        constexpr size_t mostSectionsWithText = 200;
        const Block& block = right ? m_after.at(*right) : m_before.at(left.value_or(0));
        DiffSection section{.kind = kind,
                            .before = left ? m_before.window[*left].block : BlockId(),
                            .after = right ? m_after.window[*right].block : BlockId(),
                            .tokensBefore = left ? m_before.sizes[*left] : 0,
                            .tokensAfter = right ? m_after.sizes[*right] : 0,
                            .blockKind = block.kind,
                            .title = discreetTitleOf(block)};
        if (kind != DiffSection::Moved && m_sections.size() < mostSectionsWithText) {
            section.lines =
                diffTexts(left ? m_before.textAt(*left) : QByteArray(), right ? m_after.textAt(*right) : QByteArray(),
                          kind == DiffSection::Changed ? changedLines : previewLines);
        }
        m_sections.push_back(std::move(section));
    }

    DiffSide m_before;
    DiffSide m_after;
    QSet<quint64> m_moved;
    std::vector<DiffSection> m_sections;
};

std::vector<ChangedSetting> changedSettings(const Call& before, const Call& after)
{
    constexpr qsizetype longest = 80;
    std::map<QString, std::pair<QString, QString>> values{{"model", {before.model, after.model}}};
    for (const Parameter& parameter : before.parameters)
        values[parameter.name].first = parameter.value;
    for (const Parameter& parameter : after.parameters)
        values[parameter.name].second = parameter.value;
    const auto shown = [&](const QString& value) { return oneLine(withoutSecrets(value.toUtf8()), longest); };
    std::vector<ChangedSetting> changed;
    for (const auto& [name, value] : values) {
        if (value.first != value.second)
            changed.push_back({name, shown(value.first), shown(value.second)});
    }
    return changed;
}

} // namespace

RequestDiff diffRequests(const Snapshot& earlier, CallId before, const Snapshot& later, CallId after)
{
    return {changedSettings(earlier.trace.calls[before], later.trace.calls[after]),
            RequestDiffer({earlier, before}, {later, after}).sections()};
}

QString describeSection(const DiffSection& section)
{
    QString subject = section.title;
    if (section.blockKind == BlockKind::Tools)
        subject = Tr::tr("tool %1").arg(subject);
    else if (section.blockKind == BlockKind::Result)
        subject = Tr::tr("result of %1").arg(subject);
    switch (section.kind) {
    case DiffSection::Changed: return Tr::tr("Changed: %1").arg(subject);
    case DiffSection::Removed: return Tr::tr("Removed: %1").arg(subject);
    case DiffSection::Added: return Tr::tr("Added: %1").arg(subject);
    case DiffSection::Moved: return Tr::tr("Moved: %1").arg(subject);
    case DiffSection::Same: break;
    }
    return Tr::tr("%Ln equal block(s)", nullptr, section.blocks);
}

QString describeSize(const DiffSection& section)
{
    if (section.kind == DiffSection::Changed && section.tokensBefore != section.tokensAfter)
        return Tr::tr("%1 → %2 tokens").arg(formatCount(section.tokensBefore), formatCount(section.tokensAfter));
    return Tr::tr("%Ln token(s)", nullptr, int(section.after ? section.tokensAfter : section.tokensBefore));
}

QString describeLine(const ComparedLine& line)
{
    if (line.kind == ComparedLine::Folded)
        return line.folded > 0 ? Tr::tr("… %Ln equal line(s)", nullptr, line.folded) : Tr::tr("… further changes");
    return line.folded > 0 ? Tr::tr("… %Ln more line(s)", nullptr, line.folded) : line.text;
}

QString describeSetting(const ChangedSetting& setting)
{
    const auto shown = [](const QString& value) { return value.isEmpty() ? Tr::tr("not set") : value; };
    return Tr::tr("Setting %1: %2 → %3").arg(setting.name, shown(setting.before), shown(setting.after));
}

} // namespace workset
