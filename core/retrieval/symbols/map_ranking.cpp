#include "core/retrieval/symbols/map_ranking.h"

#include "core/workspace/folders.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <numeric>

namespace workset {
namespace {

class Mentions {
public:
    explicit Mentions(const QString& text)
    {
        static const QRegularExpression word(R"([\p{L}\p{N}_]+)");
        // Chinese has no spaces around a name, so runs of ASCII count too.
        static const QRegularExpression asciiWord(R"(\w+)");
        static const QRegularExpression path(R"([\w./@+-]*\w)");
        for (const QRegularExpression* pattern : {&word, &asciiWord}) {
            for (const QRegularExpressionMatch& match : pattern->globalMatch(text)) {
                m_words += match.captured();
                if (match.capturedLength() >= 5)
                    m_stems += match.captured().toLower();
            }
        }
        for (const QRegularExpressionMatch& match : path.globalMatch(text)) {
            if (match.captured().contains(u'.') || match.captured().contains(u'/'))
                m_paths += match.captured();
        }
    }

    bool hasWord(const QString& word) const { return m_words.contains(word); }

    /// 1 if the file is in the window or named, and 1 more if a part of its path is among the words.
    double interestIn(const QString& path, bool isInWindow) const
    {
        const QString name = nameOf(path);
        const QString stem = name.lastIndexOf(u'.') > 0 ? name.first(name.lastIndexOf(u'.')) : name;
        const bool isNamed = m_paths.contains(path) || m_paths.contains(name) || m_stems.contains(stem.toLower());
        const bool sharesPart =
            hasWord(stem) || std::ranges::any_of(path.split(u'/'), [&](const QString& part) { return hasWord(part); });
        return int(isInWindow || isNamed) + int(sharesPart);
    }

private:
    QSet<QString> m_words;
    QSet<QString> m_stems;
    QSet<QString> m_paths;
};

/// An edge runs from each file that refers to a name to each that defines it. Passing the rank through the name gives
/// the same result, at the cost of their sum instead of their product.
struct NameNode {
    std::vector<size_t> definers;
    /// Files, each with the weight of its edge to one definer.
    std::vector<std::pair<size_t, double>> referrers;
};

class NameGraph {
public:
    NameGraph(std::span<const ScannedFile> files, const Mentions& mentions, const std::vector<bool>& inWindow,
              const RepoMapRule::Weights& weights)
        : m_outgoing(files.size()), m_isLinked(files.size())
    {
        for (size_t file = 0; file < files.size(); ++file)
            addDefinitions(file, files[file].tags.get());
        std::vector<double> factors(m_names.size());
        for (auto name = m_positions.cbegin(); name != m_positions.cend(); ++name)
            factors[*name] = factorOf(QString::fromUtf8(name.key()), m_names[*name], mentions, weights);
        for (size_t file = 0; file < files.size(); ++file) {
            if (!files[file].tags)
                continue;
            for (const SourceReference& reference : files[file].tags->references) {
                const auto name = m_positions.constFind(reference.name);
                if (name == m_positions.cend())
                    continue;
                const double weight =
                    std::sqrt(reference.count) * factors[*name] * (inWindow[file] ? weights.fromWindow : 1);
                m_names[*name].referrers.emplace_back(file, weight);
                m_outgoing[file] += weight * double(m_names[*name].definers.size());
                m_isLinked[file] = true;
            }
        }
        for (const NameNode& name : m_names) {
            for (const size_t definer : name.definers)
                m_outgoing[definer] += name.referrers.empty() ? unusedWeight : 0;
        }
    }

    /// PageRank, with NetworkX's damping and stopping rule. Every linked file has an edge out or passes its rank on as
    /// a jump does.
    std::vector<double> fileRanks(std::vector<double> jumps) const
    {
        constexpr double damping = 0.85;
        const auto linked = double(std::ranges::count(m_isLinked, true));
        std::vector<double> ranks(jumps.size());
        for (size_t file = 0; file < ranks.size(); ++file) {
            ranks[file] = m_isLinked[file] ? 1 / linked : 0;
            jumps[file] *= m_isLinked[file];
        }
        const double interest = std::accumulate(jumps.begin(), jumps.end(), 0.0);
        for (size_t file = 0; file < ranks.size(); ++file)
            jumps[file] = interest > 0 ? jumps[file] / interest : ranks[file];

        for (int round = 0; round < 100; ++round) {
            std::vector<double> next(ranks.size());
            for (const NameNode& name : m_names) {
                const double passed = passedBy(name, ranks);
                for (const size_t definer : name.definers)
                    next[definer] += name.referrers.empty() ? keptBy(definer, ranks) : passed;
            }
            double stranded = 0;
            for (size_t file = 0; file < ranks.size(); ++file)
                stranded += m_outgoing[file] > 0 ? 0 : ranks[file];
            double change = 0;
            for (size_t file = 0; file < ranks.size(); ++file) {
                next[file] = damping * (next[file] + stranded * jumps[file]) + (1 - damping) * jumps[file];
                change += std::abs(next[file] - ranks[file]);
            }
            ranks = std::move(next);
            if (change <= linked * 1e-6)
                break;
        }
        return ranks;
    }

    std::vector<MapEntry> definitionRanks(std::span<const ScannedFile> files, const std::vector<double>& ranks) const
    {
        std::vector<double> passed;
        for (const NameNode& name : m_names)
            passed.push_back(passedBy(name, ranks));
        std::vector<MapEntry> entries;
        for (size_t file = 0; file < files.size(); ++file) {
            if (!files[file].tags)
                continue;
            for (const SourceDefinition& definition : files[file].tags->definitions) {
                if (definition.role == TagRole::Scope)
                    continue;
                const size_t name = m_positions[definition.name];
                entries.push_back(
                    {&files[file], &definition, m_names[name].referrers.empty() ? keptBy(file, ranks) : passed[name]});
            }
        }
        return entries;
    }

private:
    /// Of the edge from a file to itself, for a name that nothing refers to.
    static constexpr double unusedWeight = 0.1;

    static double factorOf(const QString& name, const NameNode& node, const Mentions& mentions,
                           const RepoMapRule::Weights& weights)
    {
        const bool hasUpper = name != name.toLower();
        const bool hasLower = name != name.toUpper();
        const bool isCompound = (hasUpper && hasLower) || ((hasUpper || hasLower) && name.contains(u'_'));
        return (mentions.hasWord(name) ? weights.mentioned : 1) *
               (isCompound && name.size() >= 8 ? weights.longName : 1) *
               (name.startsWith(u'_') ? weights.underscore : 1) * (node.definers.size() > 5 ? weights.common : 1);
    }

    void addDefinitions(size_t file, const SourceTags* tags)
    {
        if (!tags)
            return;
        for (const SourceDefinition& definition : tags->definitions) {
            if (definition.role == TagRole::Scope)
                continue;
            if (!m_positions.contains(definition.name)) {
                m_positions.insert(definition.name, m_names.size());
                m_names.emplace_back();
            }
            std::vector<size_t>& definers = m_names[m_positions[definition.name]].definers;
            if (definers.empty() || definers.back() != file)
                definers.push_back(file);
            m_isLinked[file] = true;
        }
    }

    /// What each definer gets.
    double passedBy(const NameNode& name, const std::vector<double>& ranks) const
    {
        double sum = 0;
        for (const auto& [file, weight] : name.referrers)
            sum += ranks[file] * weight / m_outgoing[file];
        return sum;
    }

    double keptBy(size_t file, const std::vector<double>& ranks) const
    {
        return ranks[file] * unusedWeight / m_outgoing[file];
    }

    QHash<QByteArray, size_t> m_positions;
    std::vector<NameNode> m_names;
    std::vector<double> m_outgoing;
    std::vector<bool> m_isLinked;
};

} // namespace

std::vector<MapEntry> rankedMapEntries(std::span<const ScannedFile> files, const MapFocus& focus,
                                       const RepoMapRule::Weights& weights)
{
    const Mentions mentions(focus.conversation);
    std::vector<bool> inWindow;
    std::vector<double> interest;
    for (const ScannedFile& file : files) {
        inWindow.push_back(focus.windowFiles.contains(file.entry.path));
        interest.push_back(mentions.interestIn(file.entry.path, inWindow.back()));
    }
    const NameGraph graph(files, mentions, inWindow, weights);
    const std::vector<double> ranks = graph.fileRanks(interest);
    const auto positionOf = [&](const MapEntry& entry) { return size_t(entry.file - files.data()); };

    std::vector<MapEntry> entries = graph.definitionRanks(files, ranks);
    // All that define one name tie. Aider then takes the last path first.
    std::ranges::stable_sort(entries, std::greater(),
                             [](const MapEntry& one) { return std::pair(one.rank, one.file); });
    std::vector<bool> hasDefinition(files.size());
    for (const MapEntry& entry : entries)
        hasDefinition[positionOf(entry)] = true;
    const auto definitions = std::ssize(entries);
    for (size_t file = 0; file < files.size(); ++file) {
        if (!hasDefinition[file])
            entries.push_back({&files[file], nullptr, ranks[file]});
    }
    std::ranges::stable_sort(entries.begin() + definitions, entries.end(), std::greater(), [&](const MapEntry& one) {
        return std::tuple(one.rank, interest[positionOf(one)], -one.file->entry.path.count(u'/'));
    });
    std::erase_if(entries, [&](const MapEntry& entry) { return inWindow[positionOf(entry)]; });
    return entries;
}

} // namespace workset
