#include "core/models/explorer/recheck.h"

#include "core/base/text.h"
#include "core/models/explorer/wording.h"

namespace workset::explorer {
namespace {

int lineQuoted(const Statement& finding, const Evidence& evidence)
{
    const auto file = evidence.files.find(finding.path);
    if (file == evidence.files.end())
        return 0;
    for (const auto& [line, text] : file->second.lines) {
        if (oneLine(text, longestShownQuote) == finding.quote)
            return line;
    }
    return 0;
}

} // namespace

std::optional<Reply> recheck(const Memory& memory, const Clues& clues, const Conversation& conversation)
{
    constexpr size_t mostClues = 8;
    if (!callsOf(Stage::Recheck, conversation).empty())
        return std::nullopt;
    std::vector<const Clue*> promising;
    for (size_t i = 0; i < std::min(clues.terms.size(), mostClues); ++i)
        promising.push_back(&clues.terms[i]);
    Step step(Stage::Recheck, conversation);
    for (const QString& path : memory.changed) {
        if (memory.isOfDocuments())
            step.call("read", Json::object({{"path", path}, {"limit", wholeDocumentLines}}));
        step.grep(path, promising, hitsPerDocument);
    }
    if (const Statement& best = memory.findings.front(); memory.holds(best))
        step.readAround(best.path, best.line);
    return step.reply(Wording(conversation.question).rechecking(memory));
}

std::vector<Lead> placesNow(const Memory& memory, const Evidence& evidence, const Ranking& ranking)
{
    std::vector<Lead> places;
    for (const Statement& finding : memory.findings) {
        if (const int line = memory.holds(finding) ? finding.line : lineQuoted(finding, evidence); line > 0)
            places.push_back({finding.path, 0, line, finding.quote});
        else
            std::ranges::copy(ranking.rankPlaces({{finding.path}}), std::back_inserter(places));
    }
    return places;
}

} // namespace workset::explorer
