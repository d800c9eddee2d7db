#include "core/models/explorer/ranking.h"

#include "core/models/explorer/lexicon.h"
#include "core/models/explorer/paths.h"

#include <cmath>
#include <numeric>

namespace workset::explorer {
namespace {

/// Clues this many lines apart still count as together.
constexpr int nearLines = 8;
/// BM25's usual k1 and b: how soon further hits stop adding, and how many more a long file needs.
constexpr double saturation = 1.2;
constexpr double lengthEffect = 0.75;
/// A file's being named after a clue, against endless hits of it.
constexpr double nameWorth = 0.5;
/// The question's naming a file, against the rarest of clues.
constexpr double mentionWorth = 3;
/// The same for an index's putting it first, and for the user's having it open.
constexpr double retrievalWorth = 1;
constexpr double openTabWorth = 0.2;

double lineWorth(const QString& line)
{
    static const QRegularExpression aside(
        R"(^\s*(?://|/\*|\*|#(?!\s*(?:define|if))|--\s|<!--|"""|>>>|(?:import|from|use|using)\s)|\brequire\()");
    return line.contains(aside) ? 0.5 : 1;
}

/// The positions of the values above zero, the largest first.
std::vector<size_t> largestFirst(const std::vector<double>& values)
{
    std::vector<size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](size_t i) { return values[i] <= 0; });
    std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return values[i]; });
    return order;
}

void sortLeads(std::vector<Lead>& leads)
{
    std::ranges::stable_sort(leads, std::greater(), &Lead::score);
}

} // namespace

std::vector<Lead> contenders(std::vector<Lead> leads, double share)
{
    while (leads.size() > 1 && leads.back().score < share * leads.front().score)
        leads.pop_back();
    return leads;
}

Ranking::Ranking(const Clues& clues, const Evidence& evidence) : m_clues(clues), m_evidence(evidence)
{
    countHits();
    weighClues();
}

Ranking::FileCounts Ranking::scan(const FileEvidence& evidence) const
{
    // One search of the whole text for each clue is much quicker than one for each line.
    QString text;
    std::vector<qsizetype> ends;
    std::vector<Hit> lines;
    bool wasIndented = false;
    for (const auto& [number, line] : evidence.lines) {
        text.append(startOf(line, 1000)).append(u'\n');
        ends.push_back(text.size());
        const bool isIndented = line.isEmpty() ? wasIndented : line[0].isSpace() || line[0] == u'}';
        lines.push_back({number, 1, (lines.empty() ? 0 : lines.back().block) + (wasIndented && !isIndented)});
        wasIndented = isIndented;
    }

    FileCounts file{{}, std::vector<qint64>(m_expressions.size())};
    // A word inside a name or phrase that was found does not meet it there: it is the same text. So words come last.
    std::vector<bool> isTaken(size_t(text.size()));
    for (const bool words : {false, true}) {
        for (size_t clue = 0; clue < m_expressions.size() && !text.isEmpty(); ++clue) {
            const ClueKind kind = m_clues.terms[clue].kind;
            if ((kind == ClueKind::Word) != words)
                continue;
            const Hit* previous = nullptr;
            for (const QRegularExpressionMatch& match : m_expressions[clue].globalMatch(text)) {
                Hit& line = lines[size_t(std::ranges::upper_bound(ends, match.capturedStart()) - ends.begin())];
                file.counts[clue] += std::exchange(previous, &line) != &line;
                const auto matched = isTaken.begin() + match.capturedStart();
                if (!words || !*matched)
                    line.clues.push_back(clue);
                if (kind == ClueKind::Name || kind == ClueKind::Phrase)
                    std::fill_n(matched, match.capturedLength(), true);
            }
        }
    }
    for (size_t clue = 0; clue < m_expressions.size() && !evidence.sketch.isEmpty(); ++clue)
        file.counts[clue] = std::max<qint64>(file.counts[clue], evidence.sketch.filter(m_expressions[clue]).size());
    for (Hit& line : lines) {
        if (!line.clues.empty()) {
            line.worth = lineWorth(evidence.lines.at(line.line));
            file.hits.push_back(std::move(line));
        }
    }
    return file;
}

void Ranking::countHits()
{
    for (const Clue& clue : m_clues.terms)
        m_expressions.push_back(clue.expression());
    for (const auto& [path, evidence] : m_evidence.files)
        m_files[path] = scan(evidence);
    for (size_t clue = 0; clue < m_expressions.size(); ++clue) {
        if (const Tally* tally = m_evidence.tally(m_clues.terms[clue].pattern)) {
            for (const auto& [path, count] : tally->counts)
                m_files[path].counts[clue] = count;
        }
    }
}

void Ranking::weighClues()
{
    // Searches know the whole workspace. Without any, the files in the window stand for it.
    std::vector<double> holders(m_clues.terms.size());
    m_unlisted.resize(holders.size());
    double files = 0;
    double lines = 0;
    if (const Tally* all = m_evidence.tally(everyLine.toString())) {
        files = double(all->files);
        lines = double(all->hits);
        for (size_t clue = 0; clue < holders.size(); ++clue) {
            if (const Tally* tally = m_evidence.tally(m_clues.terms[clue].pattern)) {
                holders[clue] = double(tally->files);
                const auto listed = double(tally->counts.size());
                m_unlisted[clue] = (holders[clue] - listed) / std::max(files - listed, 1.0);
            }
        }
    } else {
        for (const auto& [path, file] : m_files) {
            const double share = roleWeight(path) < 0.5 ? 0.1 : 1;
            files += share;
            lines += share * double(m_evidence.files.at(path).length);
            for (size_t clue = 0; clue < holders.size(); ++clue)
                holders[clue] += file.counts[clue] > 0 ? share : 0;
        }
    }
    m_usualLength = std::max(lines / std::max(files, 1.0), 1.0);
    const auto rarity = [&](double count) {
        return std::log(1 + (std::max(files - count, 0.0) + 0.5) / (count + 0.5));
    };
    m_rarest = rarity(1);
    for (size_t clue = 0; clue < holders.size(); ++clue) {
        m_weights.push_back(holders[clue] > 0 ? m_clues.terms[clue].stress * rarity(std::max(holders[clue], 1.0)) : 0);
    }
}

double Ranking::fileScore(const QString& path, const FileCounts& file) const
{
    // Only long files are measured, so short ones gain nothing by being short.
    const double length = std::max(double(m_evidence.files.at(path).length) / m_usualLength, 1.0);
    const double halfway = saturation * (1 - lengthEffect + lengthEffect * length);
    const PathWords words(path);
    double score = mentionWorth * m_rarest * mentionWeight(path, m_clues.paths);
    if (const int rank = m_evidence.of(path).retrievedAt; rank > 0)
        score += retrievalWorth * m_rarest / rank;
    if (m_evidence.openTabs.contains(path))
        score += openTabWorth * m_rarest;
    for (size_t clue = 0; clue < m_weights.size(); ++clue) {
        const double count =
            file.counts[clue] > 0 || m_evidence.files.at(path).isWhole ? double(file.counts[clue]) : m_unlisted[clue];
        // One definition is all that a file of any length has.
        const double half = m_clues.terms[clue].kind == ClueKind::Definition ? 0.5 : halfway;
        score += m_weights[clue] * (count / (count + half) + nameWorth * words.likeness(m_clues.terms[clue]));
    }
    return score * roleWeight(path);
}

std::vector<Lead> Ranking::rankFiles() const
{
    std::vector<Lead> leads;
    for (const auto& [path, file] : m_files) {
        if (const double score = fileScore(path, file); score > 0)
            leads.push_back({path, score});
    }
    sortLeads(leads);
    return leads;
}

std::vector<double> Ranking::sharesAt(const std::vector<Hit>& hits, int line) const
{
    std::vector<double> shares(m_weights.size());
    const auto centre = std::ranges::lower_bound(hits, line, {}, &Hit::line);
    for (auto hit = std::ranges::lower_bound(hits, line - nearLines, {}, &Hit::line);
         hit != hits.end() && hit->line <= line + nearLines; ++hit) {
        if (centre != hits.end() && hit->block != centre->block)
            continue;
        const int distance = std::abs(hit->line - line);
        const double closeness = distance == 0 ? 1 : 0.7 - 0.02 * distance;
        for (const size_t clue : hit->clues)
            shares[clue] = std::max(shares[clue], m_weights[clue] * closeness * hit->worth);
    }
    return shares;
}

void Ranking::findPlace(Lead& lead) const
{
    const auto file = m_files.find(lead.path);
    if (file == m_files.end())
        return;
    const std::vector<Hit>& hits = file->second.hits;
    double best = 0;
    for (const Hit& centre : hits) {
        const std::vector<double> shares = sharesAt(hits, centre.line);
        // A place is about what joins its best clue, so that one counts half.
        const double score = std::reduce(shares.begin(), shares.end()) - 0.5 * std::ranges::max(shares);
        if (score <= best)
            continue;
        best = score;
        lead.line = centre.line;
    }
    const FileEvidence& seen = m_evidence.of(lead.path);
    const bool isVouchedFor = seen.retrievedAt > 0 || !seen.definitions.empty() || mentionOf(lead.path, m_clues.paths);
    if (lead.line == 0 && !seen.lines.empty() && isVouchedFor)
        lead.line = seen.lines.begin()->first;
    if (lead.line > 0)
        lead.quote = seen.lines.at(lead.line);
    lead.score += best * roleWeight(lead.path);
}

std::vector<Lead> Ranking::rankPlaces(std::vector<Lead> leads) const
{
    for (Lead& lead : leads)
        findPlace(lead);
    std::erase_if(leads, [](const Lead& lead) { return lead.line == 0; });
    sortLeads(leads);
    return leads;
}

std::vector<const Clue*> Ranking::cluesToInspect(const QString& path, qint64 maxHits) const
{
    if (!m_files.contains(path))
        return {};
    const std::vector<qint64>& counts = m_files.at(path).counts;
    std::vector<const Clue*> chosen;
    const Clue* weightiest = nullptr;
    for (const size_t clue : largestFirst(m_weights)) {
        // A list that was cut may have left this file out, for having few hits.
        const Tally* tally = m_evidence.tally(m_clues.terms[clue].pattern);
        const bool wasCut = tally && tally->files > std::ssize(tally->counts);
        if (counts[clue] > 0 && !weightiest)
            weightiest = &m_clues.terms[clue];
        if (const qint64 expected = counts[clue] > 0 ? counts[clue]
                                    : wasCut         ? 3
                                                     : 0;
            expected > 0 && expected <= maxHits) {
            chosen.push_back(&m_clues.terms[clue]);
            maxHits -= expected;
        }
    }
    const auto isSure = [&](const Clue* clue) { return counts[size_t(clue - m_clues.terms.data())] > 0; };
    if (weightiest && std::ranges::none_of(chosen, isSure))
        return {weightiest};
    return chosen;
}

std::vector<const Clue*> Ranking::cluesAround(const Lead& place) const
{
    const auto file = m_files.find(place.path);
    const std::vector<double> shares =
        sharesAt(file == m_files.end() ? std::vector<Hit>() : file->second.hits, place.line);
    std::vector<const Clue*> clues;
    for (const size_t clue : largestFirst(shares))
        clues.push_back(&m_clues.terms[clue]);
    return clues;
}

const Clue* Ranking::mainClueOf(const Lead& place) const
{
    for (const size_t clue : largestFirst(m_weights)) {
        if (place.quote.contains(m_expressions[clue]))
            return &m_clues.terms[clue];
    }
    return nullptr;
}

double Ranking::weightOfCluesIn(const QString& text) const
{
    double weight = 0;
    for (size_t clue = 0; clue < m_weights.size(); ++clue)
        weight += text.contains(m_expressions[clue]) ? m_weights[clue] : 0;
    return weight;
}

QStringList Ranking::filesWith(const Clue& clue) const
{
    QStringList paths;
    for (const Lead& lead : rankFiles()) {
        if (roleWeight(lead.path) == 1 && m_files.at(lead.path).counts[size_t(&clue - m_clues.terms.data())] > 0)
            paths += lead.path;
    }
    return paths;
}

} // namespace workset::explorer
