#include "core/retrieval/tiers/tier_tree.h"

#include "core/base/own_pool.h"
#include "core/workspace/folders.h"

#include <QtConcurrentMap>

namespace workset {
namespace {

std::vector<TierNode> bareTierNodes(const std::vector<ScannedFile>& files)
{
    std::vector<TierNode> nodes(1);
    std::vector<size_t> open{0};
    const auto add = [&](TierNode node) {
        nodes[open.back()].children.push_back(nodes.size());
        nodes.push_back(std::move(node));
    };
    for (const ScannedFile& file : files) {
        const QString& path = file.entry.path;
        while (!path.startsWith(nodes[open.back()].path))
            open.pop_back();
        for (qsizetype slash; (slash = path.indexOf(u'/', nodes[open.back()].path.size())) >= 0;) {
            add({path.first(slash + 1)});
            open.push_back(nodes.size() - 1);
        }
        add({.path = path, .files = 1, .lines = file.lines, .digest = file.digest});
        for (const size_t folder : open)
            ++nodes[folder].files;
    }
    return nodes;
}

/// What its README says, and its largest parts. It is found by its own files' overviews and its folders' abstracts.
TierSummary summaryOfFolder(const TierNode& folder, const std::vector<TierNode>& nodes, const TiersRule& rule)
{
    std::vector<size_t> parts = folder.children;
    std::ranges::stable_sort(parts, std::greater(),
                             [&](size_t part) { return std::pair(nodes[part].files, nodes[part].lines); });
    QString lead;
    QStringList names;
    QString searched = folder.path;
    std::map<quint32, quint32> counts;
    const auto count = [&](const TermBag& bag) {
        for (const TermCount& one : bag)
            counts[one.term] += one.count;
    };
    for (const size_t part : parts) {
        const TierNode& node = nodes[part];
        names += node.path.sliced(folder.path.size());
        if (node.isFolder())
            searched += u'\n' + names.back() + u' ' + node.summary->abstract;
        else
            count(node.summary->terms);
        if (lead.isEmpty() && !node.isFolder() && names.back().startsWith("readme", Qt::CaseInsensitive))
            lead = oneLine(node.summary->abstract.section(" Sections: ", 0, 0), rule.abstractCharacters / 2) + u' ';
    }
    count(termBagOf(searched.toUtf8()));
    lead += folder.files == 1 ? QString("1 file: ") : QString("%1 files: ").arg(folder.files);
    TierSummary summary{abstractWithNames(lead, names, rule.abstractCharacters)};
    for (const auto& [term, times] : counts)
        summary.terms.push_back({term, times});
    return summary;
}

} // namespace

QString TierNode::shownName() const
{
    return path.isEmpty() ? QString("./") : shownPath(path);
}

Result<> TierTree::update(const Workspace& workspace, const TiersRule& rule, const ScanWatch& watch)
{
    const Result<bool> hasChanged = m_scan.update(workspace, watch);
    if (!hasChanged)
        return hasChanged.error();
    m_summarised = 0;
    if (!*hasChanged && m_rule == rule)
        return {};
    const bool keepsSummaries = std::exchange(m_rule, std::nullopt) == rule;

    std::vector<TierNode> nodes = bareTierNodes(m_scan.files());
    std::vector<TierNode*> changed;
    for (TierNode& node : nodes) {
        if (node.isFolder())
            continue;
        if (const TierNode* known = keepsSummaries ? find(node.path) : nullptr; known && known->digest == node.digest)
            node.summary = known->summary;
        else
            changed.push_back(&node);
    }
    QtConcurrent::blockingMap(ownPool().get(), changed, [&](TierNode* node) {
        if (watch.stop.stop_requested())
            return;
        const Result<QByteArray> text = workspace.text(node->path, largestParsedSource);
        TierSummary summary = summaryOfFile(*m_scan.find(node->path), text ? *text : QByteArray(), rule);
        if (!text)
            summary.abstract =
                oneLine(QString("No abstract: it is over 2 MB or cannot be read."), rule.abstractCharacters);
        node->summary = std::make_shared<const TierSummary>(std::move(summary));
    });
    if (watch.stop.stop_requested())
        return stoppedError();
    for (size_t i = nodes.size(); i-- > 0;) {
        if (nodes[i].isFolder())
            nodes[i].summary = std::make_shared<const TierSummary>(summaryOfFolder(nodes[i], nodes, rule));
    }
    m_summarised = int(changed.size());
    m_nodes = std::move(nodes);
    m_rule = rule;
    return {};
}

const TierNode* TierTree::find(const QString& path) const
{
    const auto found = std::ranges::lower_bound(m_nodes, path, std::less(), &TierNode::path);
    return found != m_nodes.end() && found->path == path ? &*found : nullptr;
}

} // namespace workset
