#include "core/models/explorer/explorer.h"

#include "core/base/tr.h"
#include "core/models/explorer/inspection.h"
#include "core/models/explorer/recheck.h"
#include "core/models/explorer/study.h"
#include "core/models/explorer/suggestions.h"
#include "core/models/explorer/survey.h"

namespace workset {
namespace explorer {
namespace {

/// Chooses the next reply. Each stage needs only the results of the one before it, which are never offloaded, and
/// what the explorer wrote down itself. So no budget can make it go round in circles.
class Search : private Situation {
public:
    using Situation::Situation;

    Reply next() const
    {
        const std::optional<Stage> last = lastStage(conversation);
        // When a summary has taken every step, starting again would only fill the window again.
        const auto isOthers = [](const PastCall& call) { return call.isCurrent && call.tool != "restore"; };
        const bool isLost = conversation.foldedCalls > 0 && std::ranges::none_of(conversation.calls, isOthers);
        if (last == Stage::Suggest)
            return answer({});
        if (conversation.holdsWholeWorkspace || (clues.terms.empty() && clues.paths.empty()) || isLost ||
            last == Stage::Remember)
            return conclude();
        if (m_study.followsNotes() || last == Stage::Study || (last == Stage::Read && m_study.applies()))
            return m_study.next();
        if (std::optional<Reply> reply = memory.isOfDocuments() ? std::nullopt : followNotes())
            return *reply;
        return search();
    }

private:
    Reply search() const
    {
        if (std::optional<Reply> reply = followReport())
            return *reply;
        using Move = std::optional<Reply> (*)(const Situation&);
        const std::array<std::pair<Stage, Move>, 6> moves{{{Stage::Names, findNames},
                                                           {Stage::Count, countClues},
                                                           {Stage::Widen, widenCounts},
                                                           {Stage::Delegate, delegateSearch},
                                                           {Stage::Inspect, inspectFiles},
                                                           {Stage::Read, readPlaces}}};
        const Stage last = lastStage(conversation).value_or(Stage::Recheck);
        // After a subagent that brought nothing, the counts are needed again.
        if (std::optional<Reply> reply = restore(calls(last == Stage::Delegate ? Stage::Count : last)))
            return *reply;
        if (last == Stage::Delegate && calls(Stage::Count).empty()) {
            if (std::optional<Reply> reply = countClues(*this))
                return *reply;
        }
        for (const auto& [stage, move] : moves) {
            if (stage == Stage::Delegate && m_study.applies())
                return m_study.next();
            if (std::optional<Reply> reply = stage > last ? move(*this) : std::nullopt)
                return *reply;
        }
        return finish(bestPlaces(*this));
    }

    /// Gives nothing if the notes' best place is no more, so that a search begins.
    std::optional<Reply> followNotes() const
    {
        if (memory.findings.empty() || lastStage(conversation) > Stage::Recheck)
            return std::nullopt;
        if (std::optional<Reply> reply = recheck(memory, clues, conversation))
            return reply;
        if (std::optional<Reply> reply = restore(calls(Stage::Recheck)))
            return reply;
        const std::vector<Lead> places = placesNow(memory, evidence, ranking);
        if (places.empty() || places.front().path != memory.findings.front().path)
            return std::nullopt;
        return finish(places);
    }

    /// Checks and passes on the newest report of a subagent, if there is one that cites anything.
    std::optional<Reply> followReport() const
    {
        const auto& past = conversation.calls;
        const auto report = std::find_if(past.rbegin(), past.rend(),
                                         [](const PastCall& call) { return call.isCurrent && call.tool == "explore"; });
        if (report == past.rend() || !calls(Stage::Inspect).empty())
            return std::nullopt;
        if (std::optional<Reply> reply = restore({&*report}))
            return reply;
        const std::vector<Lead> places = leadsInReport(report->result);
        if (places.empty())
            return std::nullopt;
        if (calls(Stage::Read).empty() && report->material.isEmpty()) {
            if (std::optional<Reply> reply = confirmPlace(*this, places.front()))
                return reply;
        }
        return finish(places);
    }

    Reply finish(const std::vector<Lead>& places) const
    {
        return remember(statementsOf(firstOf(places, answerFiles)), {}, memory, conversation).value_or(answer(places));
    }

    /// With no further call.
    Reply conclude() const
    {
        const std::optional<Memory> written = writtenMemory(conversation);
        if (written ? written->isOfDocuments() : m_study.applies())
            return m_study.conclude();
        if (!written)
            return answer(ranking.rankPlaces(firstOf(ranking.rankFiles(), 3 * allowance.filesInspected)));
        std::vector<Lead> places;
        for (const Statement& finding : written->findings)
            places.push_back({finding.path, 0, finding.line, finding.quote});
        return answer(places);
    }

    Reply answer(const std::vector<Lead>& places) const
    {
        Findings findings{firstOf(places, answerFiles)};
        if (!places.empty()) {
            for (const Clue* clue : firstOf(ranking.cluesAround(places.front()), 4))
                findings.cluesThere += clue->text;
            findings.cluesThere.removeDuplicates();
            if (const Clue* clue = ranking.mainClueOf(places.front())) {
                findings.mainClue = clue->text;
                findings.alsoIn = ranking.filesWith(*clue);
            }
            findings.alsoIn.removeAll(places.front().path);
            findings.alsoIn = findings.alsoIn.mid(0, 3);
        }
        const QString text = wording.sinceNotes(memory) + wording.answer(findings, clues, conversation.isSubagent);
        if (!places.empty() || !wantsSuggestions(*this))
            return answering(text);
        const std::optional<Reply> look = lookForDefinitions(*this);
        return look ? *look : answering(text + wording.suggesting(suggestionsFrom(*this)));
    }

    Study m_study{*this};
};

} // namespace
} // namespace explorer

Exchange Explorer::complete(const Request& request, const CallObserver& observer)
{
    Exchange exchange{explorer::Search(request).next()};
    if (observer.stop.stop_requested())
        return {.fault = ModelFault::Cancelled, .error = Tr::tr("Stopped.")};
    if (observer.text)
        observer.text(QString::fromUtf8(exchange.reply.parts.front().content.bytes()));
    return exchange;
}

} // namespace workset
