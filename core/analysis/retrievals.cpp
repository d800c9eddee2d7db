#include "core/analysis/retrievals.h"

#include "core/analysis/secret_scan.h"
#include "core/base/tr.h"

#include <QSet>

#include <cmath>

namespace workset {
namespace {

QString rankingName(RankedBy method)
{
    switch (method) {
    case RankedBy::Lexical: return Tr::tr("Lexical (BM25)");
    case RankedBy::Vector: return Tr::tr("Vectors (cosine)");
    case RankedBy::Both: return Tr::tr("Words and vectors (rank fusion)");
    case RankedBy::PageRank: break;
    }
    return Tr::tr("PageRank");
}

} // namespace

std::vector<RetrievalUse> retrievalsIn(const Trace& trace, std::span<const CallId> calls)
{
    std::vector<RetrievalUse> uses;
    QSet<BlockId> seen;
    for (const CallId call : calls) {
        for (const Slot& slot : trace.windowOf(call)) {
            const std::optional<Retrieval>& retrieval = trace.blocks[slot.block].retrieval;
            if (!retrieval || seen.contains(slot.block))
                continue;
            seen.insert(slot.block);
            const auto same = std::ranges::find_if(
                uses, [&](const RetrievalUse& use) { return trace.blocks[use.blocks.front()].retrieval == retrieval; });
            if (same == uses.end())
                uses.push_back({call, {slot.block}});
            else
                same->blocks.push_back(slot.block);
        }
    }
    return uses;
}

QString describeRetrieval(const Retrieval& retrieval)
{
    const auto& candidates = retrieval.candidates;
    const qint64 chosen = std::ranges::count_if(candidates, &RankedCandidate::madeTheCut);
    return Tr::tr("%1 · %3 of %4 listed made the cut · %2 weighed")
        .arg(rankingName(retrieval.method), formatCount(std::max<qint64>(retrieval.considered, std::ssize(candidates))),
             formatCount(chosen), formatCount(std::ssize(candidates)));
}

QString placeOfCandidate(const RankedCandidate& candidate)
{
    const FileSpan& place = candidate.place;
    if (place.path.isEmpty())
        return candidate.name;
    if (place.firstLine == 0)
        return place.path;
    const QString start = place.path + u':' + QString::number(place.firstLine);
    return place.lastLine > place.firstLine ? start + u'-' + QString::number(place.lastLine) : start;
}

QString formatScore(double score, const Retrieval& retrieval)
{
    double best = 0;
    for (const RankedCandidate& candidate : retrieval.candidates)
        best = std::max(best, candidate.score);
    const double magnitude = best > 0 ? std::floor(std::log10(best)) : 0;
    return QString::number(score, 'f', int(std::clamp(2 - magnitude, 2.0, 8.0)));
}

QString ruleBefore(const Retrieval& retrieval, size_t position)
{
    const auto& all = retrieval.candidates;
    const int step = all[position].step;
    if (position == 0 || all[position - 1].step != step) {
        if (step > 0)
            return Tr::tr("step %1").arg(step);
    } else if (!all[position - 1].madeTheCut) {
        return {};
    }
    const auto isChosenInStep = [&](const RankedCandidate& other) { return other.step == step && other.madeTheCut; };
    return std::any_of(all.begin() + qsizetype(position), all.end(), isChosenInStep) ? QString()
                                                                                     : Tr::tr("missed the cut");
}

Json retrievalJson(const Retrieval& retrieval)
{
    const auto unlessZero = [](int number) { return number > 0 ? Json(number) : Json(); };
    const auto unlessEmpty = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    Json candidates = Json::array();
    for (const RankedCandidate& candidate : retrieval.candidates) {
        candidates.append(Json::object({{"path", unlessEmpty(candidate.place.path)},
                                        {"first_line", unlessZero(candidate.place.firstLine)},
                                        {"last_line", unlessZero(candidate.place.lastLine)},
                                        {"name", unlessEmpty(candidate.name)},
                                        {"score", candidate.score},
                                        {"made_the_cut", candidate.madeTheCut},
                                        {"step", unlessZero(candidate.step)}}));
    }
    return Json::object({{"query", withoutSecrets(retrieval.query.toUtf8())},
                         {"method", keyOf(retrieval.method)},
                         {"caveat", unlessEmpty(retrieval.caveat)},
                         {"considered", retrieval.considered},
                         {"candidates", candidates}});
}

} // namespace workset
