#include "core/retrieval/tiers/tier_search.h"

#include "core/retrieval/index/bm25.h"

#include <QSet>

#include <cmath>
#include <deque>

namespace workset {
namespace {

constexpr size_t tierMisses = 10;
/// BM25 favours short texts, and a tiny file's is little but its path. So all are lengthened with a term of no meaning.
constexpr TermCount tierPadding{UINT32_MAX, 200};

struct Weighed {
    const TierNode* node = nullptr;
    double score = 0;
    int step = 0;
};

void keepBest(std::vector<Weighed>& all, size_t most = SIZE_MAX)
{
    std::ranges::sort(all, std::less(), [](const Weighed& one) { return std::pair(-one.score, one.node); });
    all.resize(std::min(all.size(), most));
}

/// Files are scored among files and folders among folders, since a folder's text is that of many files.
std::vector<Weighed> weighedTierNodes(std::span<const TierNode> nodes, const QString& query)
{
    std::vector<Weighed> weighed(nodes.size());
    for (const bool folders : {false, true}) {
        std::vector<size_t> positions;
        std::deque<TermBag> padded;
        std::vector<const TermBag*> texts;
        for (size_t i = 0; i < nodes.size(); ++i) {
            if (nodes[i].isFolder() == folders) {
                positions.push_back(i);
                texts.push_back(&padded.emplace_back(nodes[i].summary->terms));
                padded.back().push_back(tierPadding);
            }
        }
        const std::vector<double> scores = bm25Scores(texts, termBagOf(query.toUtf8()));
        const double best = scores.empty() ? 0 : std::ranges::max(scores);
        for (size_t i = 0; i < scores.size(); ++i)
            weighed[positions[i]] = {&nodes[positions[i]], best > 0 ? scores[i] / best : 0};
    }
    return weighed;
}

struct Descent {
    std::vector<Weighed> files;
    std::vector<Weighed> opened;
    /// The folders that were still waiting.
    std::vector<Weighed> queue;
    qint64 considered = 0;
};

/// `weighed` has the top folder and all below it, in the tree's order.
Descent descend(const TierTree& tree, const std::vector<Weighed>& weighed, const TiersRule& rule)
{
    Descent descent;
    auto& [files, opened, queue, considered] = descent;
    std::ranges::copy_if(weighed, std::back_inserter(queue),
                         [](const Weighed& one) { return one.node->isFolder() && one.score > 0; });
    keepBest(queue, size_t(rule.startFolders));
    QSet<const TierNode*> queued;
    for (const Weighed& folder : queue)
        queued += folder.node;
    if (!queued.contains(weighed.front().node))
        queue.push_back(weighed.front());
    considered = std::ssize(queue);

    std::vector<const TierNode*> best;
    for (int step = 1, steady = 0; !queue.empty() && steady < rule.steadyRounds; ++step) {
        const auto end = queue.begin() + std::min<qsizetype>(rule.foldersPerRound, std::ssize(queue));
        const std::vector<Weighed> round(queue.begin(), end);
        queue.erase(queue.begin(), end);
        for (const Weighed& folder : round) {
            opened.push_back({folder.node, folder.score, step});
            std::vector<Weighed> children;
            for (const size_t child : folder.node->children) {
                const Weighed& own = weighed[size_t(&tree.nodes()[child] - weighed.front().node)];
                if (own.node->isFolder() ? !queued.contains(own.node) : own.score > 0)
                    children.push_back({own.node, std::lerp(own.score, folder.score, rule.parentShare), step});
                considered += !queued.contains(own.node);
            }
            keepBest(children, size_t(std::max(2 * rule.results, 20)));
            for (const Weighed& child : children)
                (child.node->isFolder() ? queue : files).push_back(child);
        }
        keepBest(queue);
        keepBest(files);
        std::vector<const TierNode*> now;
        for (size_t i = 0; i < std::min(files.size(), size_t(rule.results)); ++i)
            now.push_back(files[i].node);
        steady = std::exchange(best, now) == now ? steady + 1 : 0;
    }
    return descent;
}

} // namespace

TierMatches searchTiers(const TierTree& tree, const TierNode& top, const QString& query, const TiersRule& rule)
{
    const TierNode* end = &top + 1;
    while (top.isFolder() && end != tree.nodes().data() + tree.nodes().size() && end->path.startsWith(top.path))
        ++end;
    const std::vector<Weighed> weighed = weighedTierNodes({&top, end}, query);
    Descent descent{.considered = top.files};
    if (rule.search == TierSearch::Descend && top.isFolder()) {
        descent = descend(tree, weighed, rule);
    } else {
        std::ranges::copy_if(weighed, std::back_inserter(descent.files),
                             [](const Weighed& one) { return !one.node->isFolder() && one.score > 0; });
    }
    keepBest(descent.files, size_t(rule.results) + tierMisses);
    keepBest(descent.queue, tierMisses / 2);

    TierMatches matches{.retrieval = {.query = query, .considered = descent.considered, .caveat = tree.lacks()}};
    const auto record = [&](const Weighed& one, bool isTaken, int step) {
        const QString path = one.node->path.isEmpty() ? one.node->shownName() : one.node->path;
        matches.retrieval.candidates.push_back({{path}, {}, one.score, isTaken, step});
    };
    for (const Weighed& folder : descent.opened) {
        matches.opened.push_back(folder.node);
        record(folder, true, folder.step);
    }
    for (const Weighed& folder : descent.queue)
        record(folder, false, descent.opened.back().step);
    for (const Weighed& file : descent.files) {
        const bool isTaken = std::ssize(matches.files) < rule.results;
        if (isTaken)
            matches.files.push_back(file.node);
        record(file, isTaken, file.step);
    }
    std::ranges::stable_sort(matches.retrieval.candidates, std::less(),
                             [](const RankedCandidate& one) { return std::pair(one.step, -one.score); });
    return matches;
}

} // namespace workset
