#include "core/models/explorer/inspection.h"

#include "core/models/explorer/imports.h"
#include "core/models/explorer/paths.h"

namespace workset::explorer {
namespace {

/// The shares of the best score that a file needs to be looked at more closely.
constexpr double worthInspecting = 0.35;
constexpr double worthReading = 0.7;
constexpr int longestDefinitionRead = 80;
constexpr size_t mostFilesFollowed = 4;

bool hasLead(const std::vector<Lead>& leads, const QString& path)
{
    return std::ranges::count(leads, path, &Lead::path) > 0;
}

bool canUseTiers(const Situation& now)
{
    const auto hasFailed = [](const PastCall* call) {
        return call->tool == "tiers" && call->result.isEmpty() && !call->isOffloaded();
    };
    return now.conversation.tools.contains("tiers") && std::ranges::none_of(now.calls(Stage::Count), hasFailed);
}

/// With no search to find them, the files that the question names are tried by their likeliest paths.
std::vector<Lead> withNamedFiles(std::vector<Lead> leads, const Situation& now)
{
    std::vector<PathMention> mentions = now.clues.paths;
    std::ranges::stable_sort(mentions, std::greater(), &PathMention::stress);
    const size_t most = leads.size() + 3;
    for (const PathMention& mention : mentions) {
        QString path = fileOfMention(mention.path, now.evidence);
        if (path.isEmpty() && leads.empty() && mention.path.contains(u'.'))
            path = mention.path;
        if (!path.isEmpty() && leads.size() < most && !hasLead(leads, path))
            leads.push_back({path, mention.stress});
    }
    return leads;
}

/// The files that were chosen for a closer look, or else those that would be.
std::vector<Lead> shortlist(const Situation& now)
{
    if (const std::vector<const PastCall*> inspected = now.calls(Stage::Inspect); !inspected.empty()) {
        if (std::vector<Lead> leads = leadsInRemark(inspected.front()->remark); !leads.empty())
            return leads;
    }
    std::vector<Lead> leads = firstOf(now.ranking.rankFiles(), now.allowance.filesInspected);
    // Among many files, a clear favourite is wrong often enough for the next few to be worth a look.
    const size_t least = now.evidence.isHuge() ? answerFiles : 1;
    leads = firstOf(leads, std::max(least, contenders(leads, worthInspecting).size()));
    return now.conversation.can("grep") ? leads : withNamedFiles(leads, now);
}

/// As much as one call gives: from the start, or from a little before the line that a stack trace names.
void readFile(Step& step, const QString& path, const Situation& now)
{
    constexpr int linesBefore = 100;
    Json arguments = Json::object({{"path", path}});
    const PathMention* mention = mentionOf(path, now.clues.paths);
    if (mention && mention->line > 2 * linesBefore)
        arguments.set("offset", mention->line - linesBefore);
    step.call("read", arguments);
}

/// The count of the weightiest clue at a place, which tells where else to look.
const PastCall* mainCountAt(const Lead& place, const Situation& now)
{
    const Clue* clue = now.ranking.mainClueOf(place);
    for (const PastCall* call : now.calls(Stage::Count)) {
        if (clue && call->arguments["pattern"].string() == clue->pattern)
            return call;
    }
    return nullptr;
}

std::optional<Reply> readAround(const std::vector<Lead>& places, QString (Wording::*remark)(bool) const,
                                const Situation& now)
{
    Step step(Stage::Read, now.conversation);
    for (const Lead& place : places) {
        const std::map<int, int>& definitions = now.evidence.of(place.path).definitions;
        const auto last = definitions.find(place.line);
        if (last == definitions.end() || !canUseTiers(now)) {
            step.readAround(place.path, place.line);
            continue;
        }
        const int lines = std::clamp(last->second - place.line + 1, 1, longestDefinitionRead);
        step.call("tiers",
                  Json::object({{"path", place.path}, {"level", "full"}, {"offset", place.line}, {"limit", lines}}));
    }
    const qsizetype reads = step.size();
    if (reads > 0 && !now.conversation.isSubagent) {
        if (const PastCall* count = mainCountAt(places.front(), now); count && count->isOffloaded())
            step.restore(count->material);
    }
    return step.reply((now.wording.*remark)(step.size() > reads));
}

/// The files, not yet seen, that the best places import on lines with clues, or that a failed read suggested.
std::vector<Lead> filesToFollow(const std::vector<Lead>& places, const Situation& now)
{
    std::vector<Lead> leads;
    for (const Lead& place : places) {
        for (const auto& [number, line] : now.evidence.of(place.path).lines) {
            const QString module = moduleImportedBy(line);
            const double weight = module.isEmpty() ? 0 : now.ranking.weightOfCluesIn(line);
            const QString path = weight > 0 ? fileOfModule(module, place.path, now.evidence) : QString();
            if (!path.isEmpty() && !hasLead(leads, path))
                leads.push_back({path, weight * place.score});
        }
    }
    std::ranges::stable_sort(leads, std::greater(), &Lead::score);
    for (const Lead& lead : contenders(firstOf(now.ranking.rankFiles(), answerFiles), worthInspecting)) {
        if (!hasLead(leads, lead.path))
            leads.push_back(lead);
    }
    std::erase_if(leads, [&](const Lead& lead) { return !now.evidence.of(lead.path).lines.empty(); });
    return firstOf(leads, mostFilesFollowed);
}

std::optional<Reply> followImports(const Situation& now)
{
    const std::vector<Lead> places = firstOf(bestPlaces(now), answerFiles);
    Step step(Stage::Read, now.conversation);
    for (const Lead& lead : filesToFollow(places, now))
        readFile(step, lead.path, now);
    return step.reply(now.wording.following() + now.wording.soFar(statementsOf(places)));
}

} // namespace

std::optional<Reply> inspectFiles(const Situation& now)
{
    const std::vector<Lead> leads = shortlist(now);
    const int hits = now.allowance.hitsPerFile;
    Step step(Stage::Inspect, now.conversation);
    for (const Lead& lead : leads) {
        if (canUseTiers(now)) {
            step.call("tiers", Json::object({{"path", lead.path}}));
        } else if (!now.conversation.can("grep")) {
            if (now.evidence.of(lead.path).lines.empty())
                readFile(step, lead.path, now);
        } else if (const std::vector<const Clue*> clues = now.ranking.cluesToInspect(lead.path, hits); clues.empty()) {
            step.call("read", Json::object({{"path", lead.path}, {"limit", 3 * hits}}));
        } else {
            step.grep(lead.path, clues, hits * 3 / 2);
        }
    }
    return step.reply(now.wording.inspecting(leads));
}

std::optional<Reply> readPlaces(const Situation& now)
{
    if (!now.conversation.can("grep") && !canUseTiers(now))
        return followImports(now);
    // One more call would send its long lists again, and the main agent reads the best place anyway.
    if (now.conversation.isSubagent && now.evidence.isHuge() && !canUseTiers(now))
        return std::nullopt;
    return readAround(contenders(firstOf(bestPlaces(now), answerFiles), worthReading), &Wording::reading, now);
}

std::optional<Reply> confirmPlace(const Situation& now, const Lead& place)
{
    return readAround({place}, &Wording::confirming, now);
}

std::vector<Lead> bestPlaces(const Situation& now)
{
    // Where files were read and not counted, the reading is what tells their scores.
    const bool wasCounted = now.conversation.can("grep") || !now.calls(Stage::Count).empty();
    return now.ranking.rankPlaces(wasCounted ? shortlist(now) : now.ranking.rankFiles());
}

} // namespace workset::explorer
