#include "core/models/explorer/explorer.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/models/explorer/paths.h"
#include "core/models/explorer/recheck.h"
#include "core/models/explorer/study.h"
#include "core/workspace/folders.h"

namespace workset {
namespace explorer {
namespace {

/// How much an agent lets into its window.
struct Allowance {
    size_t clues;
    int filesPerClue;
    size_t filesInspected;
    int hitsPerFile;
};

Allowance allowanceFor(const Conversation& conversation)
{
    if (conversation.isSubagent || conversation.holdsWholeWorkspace)
        return {24, 40, 8, 40};
    // An agent that can delegate needs only to learn how wide the hits are spread.
    return conversation.tools.contains("explore") ? Allowance{12, 15, 5, 20} : Allowance{16, 20, 6, 20};
}

constexpr size_t answerFiles = 5;
/// Hits in more files than this are spread wide.
constexpr qint64 wideFiles = 20;
/// A workspace of at most this many files is searched whole from the start.
constexpr qint64 smallWorkspace = 30;
/// The shares of the best score that a file needs to be looked at more closely.
constexpr double worthInspecting = 0.35;
constexpr double worthReading = 0.7;

Clues cluesWithin(const Allowance& allowance, const Question& question)
{
    Clues clues = cluesOf(question);
    clues.terms = firstOf(std::move(clues.terms), allowance.clues);
    return clues;
}

QString literalGlob(QString path)
{
    static const QRegularExpression special(R"([\\*?\[\]{},])");
    return path.replace(special, "\\\\0");
}

/// Chooses the next reply. Each stage needs only the results of the one before it, which are never offloaded, and
/// what the explorer wrote down itself. So no budget can make it go round in circles.
class Search {
public:
    explicit Search(const Request& request) : m_conversation(readConversation(request)) {}

    Reply next() const
    {
        const std::optional<Stage> last = lastStage(m_conversation);
        // When a summary has taken every step, starting again would only fill the window again.
        const auto isOthers = [](const PastCall& call) { return call.isCurrent && call.tool != "restore"; };
        const bool isLost = m_conversation.foldedCalls > 0 && std::ranges::none_of(m_conversation.calls, isOthers);
        if (m_conversation.holdsWholeWorkspace || (m_clues.terms.empty() && m_clues.paths.empty()) || isLost ||
            last == Stage::Remember)
            return conclude();
        if (m_study.followsNotes() || last == Stage::Study || (last == Stage::Read && m_study.applies()))
            return m_study.next();
        if (std::optional<Reply> reply = m_memory.isOfDocuments() ? std::nullopt : followNotes())
            return *reply;
        return search();
    }

private:
    std::vector<const PastCall*> calls(Stage stage) const { return callsOf(stage, m_conversation); }

    std::optional<Reply> restore(const std::vector<const PastCall*>& needed) const
    {
        return restoreOnce(needed, m_conversation, m_wording.restoring());
    }

    Reply search() const
    {
        if (std::optional<Reply> reply = followReport())
            return *reply;
        using Move = std::optional<Reply> (Search::*)() const;
        const std::array<std::pair<Stage, Move>, 6> moves{{{Stage::Names, &Search::findNames},
                                                           {Stage::Count, &Search::count},
                                                           {Stage::Widen, &Search::widen},
                                                           {Stage::Delegate, &Search::delegate},
                                                           {Stage::Inspect, &Search::inspect},
                                                           {Stage::Read, &Search::read}}};
        const Stage last = lastStage(m_conversation).value_or(Stage::Recheck);
        // After a subagent that brought nothing, the counts are needed again.
        if (std::optional<Reply> reply = restore(calls(last == Stage::Delegate ? Stage::Count : last)))
            return *reply;
        for (const auto& [stage, move] : moves) {
            if (stage == Stage::Delegate && m_study.applies())
                return m_study.next();
            if (std::optional<Reply> reply = stage > last ? (this->*move)() : std::nullopt)
                return *reply;
        }
        return finish(m_ranking.rankPlaces(shortlist()));
    }

    /// Gives nothing if the notes' best place is no more, so that a search begins.
    std::optional<Reply> followNotes() const
    {
        if (m_memory.findings.empty() || lastStage(m_conversation) > Stage::Recheck)
            return std::nullopt;
        if (std::optional<Reply> reply = recheck(m_memory, m_clues, m_conversation))
            return reply;
        if (std::optional<Reply> reply = restore(calls(Stage::Recheck)))
            return reply;
        const std::vector<Lead> places = placesNow(m_memory, m_evidence, m_ranking);
        if (places.empty() || places.front().path != m_memory.findings.front().path)
            return std::nullopt;
        return finish(places);
    }

    Reply finish(const std::vector<Lead>& places) const
    {
        std::vector<Statement> findings;
        for (const Lead& place : firstOf(places, answerFiles))
            findings.push_back({place.path, place.line, oneLine(place.quote, longestShownQuote)});
        return remember(findings, {}, m_memory, m_conversation).value_or(answer(places));
    }

    /// With no further call.
    Reply conclude() const
    {
        const std::optional<Memory> written = writtenMemory(m_conversation);
        if (written ? written->isOfDocuments() : m_study.applies())
            return m_study.conclude();
        if (!written)
            return answer(m_ranking.rankPlaces(firstOf(m_ranking.rankFiles(), 3 * m_allowance.filesInspected)));
        std::vector<Lead> places;
        for (const Statement& finding : written->findings)
            places.push_back({finding.path, 0, finding.line, finding.quote});
        return answer(places);
    }

    std::optional<Reply> findNames() const
    {
        QStringList globs;
        for (const PathMention& mention : m_clues.paths) {
            const QStringList names = mention.path.split(u'/');
            if (names.last().contains(u'.'))
                globs += "**/" + literalGlob(mention.path.section(u'/', -2));
            else if (names.size() > 2)
                globs += "**/" + names.last(2).join(u'/') + ".*";
        }
        globs.removeDuplicates();
        globs = globs.mid(0, 12);
        for (const Clue& clue : m_clues.terms) {
            if (clue.kind == ClueKind::Word && clue.stems.first().size() > 3 && globs.size() < 2)
                globs += u'*' + clue.stems.first() + u'*';
        }
        // Without grep, names are all there is to go by.
        if (!m_conversation.tools.contains("grep"))
            globs = {"*"};
        Step step(Stage::Names, m_conversation);
        if (!globs.isEmpty())
            step.call("glob",
                      Json::object({{"pattern", globs.size() > 1 ? u'{' + globs.join(u',') + u'}' : globs.first()}}));
        if (!m_conversation.tools.contains("glob") && !m_conversation.tools.contains("grep"))
            step.call("list", Json::object());
        return step.reply(m_wording.lookingAtNames());
    }

    void addCounts(Step& step, bool sourceOnly) const
    {
        const auto count = [&](const QString& pattern, bool ignoreCase) {
            Json arguments =
                Json::object({{"pattern", pattern}, {"files_only", true}, {"limit", m_allowance.filesPerClue}});
            if (ignoreCase)
                arguments.set("ignore_case", true);
            if (sourceOnly)
                arguments.set("exclude", sideFileGlobs());
            step.call("grep", arguments);
        };
        for (const Clue& clue : m_clues.terms)
            count(clue.pattern, clue.ignoreCase);
        count(everyLine.toString(), false);
    }

    std::optional<Reply> count() const
    {
        Step step(Stage::Count, m_conversation);
        addCounts(step, m_evidence.workspaceFiles == 0 || m_evidence.workspaceFiles > smallWorkspace);
        QStringList named;
        for (const auto& [path, file] : m_evidence.files) {
            if (named.size() < 12 && mentionWeight(path, m_clues.paths) > 0)
                named += u'/' + literalGlob(path);
        }
        if (!named.isEmpty())
            step.call(
                "grep",
                Json::object({{"pattern", everyLine.toString()}, {"files_only", true}, {"include", named.join(u',')}}));
        return step.reply(m_wording.counting());
    }

    /// The fewest files that the clues can be spread over.
    qint64 filesWithHits() const
    {
        QSet<QString> listed;
        qint64 most = 0;
        for (const Clue& clue : m_clues.terms) {
            if (const Tally* tally = m_evidence.tally(clue.pattern)) {
                most = std::max(most, tally->files);
                for (const auto& [path, count] : tally->counts)
                    listed.insert(path);
            }
        }
        return std::max<qint64>(most, listed.size());
    }

    std::optional<Reply> widen() const
    {
        Step step(Stage::Widen, m_conversation);
        // A few scripts may lie among many documents, which the first count left out.
        const Tally* source = m_evidence.tally(everyLine.toString());
        const bool isMostlyAside = source && source->files <= 5 && m_evidence.workspaceFiles > smallWorkspace;
        if ((filesWithHits() == 0 || isMostlyAside ||
             (m_evidence.workspaceFiles > smallWorkspace && m_study.applies())) &&
            !m_clues.terms.empty())
            addCounts(step, false);
        return step.reply(m_wording.widening());
    }

    std::optional<Reply> delegate() const
    {
        Step step(Stage::Delegate, m_conversation);
        if (!m_conversation.isSubagent && filesWithHits() > wideFiles)
            step.call("explore", Json::object({{"task", briefFor(m_conversation.question)}}));
        return step.reply(m_wording.delegating(filesWithHits()));
    }

    /// The files that were chosen for a closer look, or else those that would be.
    std::vector<Lead> shortlist() const
    {
        if (const std::vector<const PastCall*> inspected = calls(Stage::Inspect); !inspected.empty()) {
            if (std::vector<Lead> leads = leadsInRemark(inspected.front()->remark); !leads.empty())
                return leads;
        }
        std::vector<Lead> leads =
            contenders(firstOf(m_ranking.rankFiles(), m_allowance.filesInspected), worthInspecting);
        if (m_conversation.tools.contains("grep") || !calls(Stage::Inspect).empty())
            return leads;
        for (const PathMention& mention : m_clues.paths) {
            if (leads.empty() && mention.path.contains(u'.'))
                leads.push_back({mention.path, mention.stress});
        }
        return leads;
    }

    std::optional<Reply> inspect() const
    {
        const std::vector<Lead> leads = shortlist();
        Step step(Stage::Inspect, m_conversation);
        for (const Lead& lead : leads) {
            const std::vector<const Clue*> clues = m_conversation.tools.contains("grep")
                                                       ? m_ranking.cluesToInspect(lead.path, m_allowance.hitsPerFile)
                                                       : std::vector<const Clue*>();
            if (clues.empty())
                step.call("read", Json::object({{"path", lead.path}, {"limit", 3 * m_allowance.hitsPerFile}}));
            else
                step.grep(lead.path, clues, m_allowance.hitsPerFile * 3 / 2);
        }
        return step.reply(m_wording.inspecting(leads));
    }

    /// The count of the weightiest clue at a place, which tells where else to look.
    const PastCall* mainCountAt(const Lead& place) const
    {
        const Clue* clue = m_ranking.mainClueOf(place);
        for (const PastCall* call : calls(Stage::Count)) {
            if (clue && call->arguments["pattern"].string() == clue->pattern)
                return call;
        }
        return nullptr;
    }

    std::optional<Reply> readAround(const std::vector<Lead>& places, QString (Wording::*remark)(bool) const) const
    {
        Step step(Stage::Read, m_conversation);
        for (const Lead& place : places)
            step.readAround(place.path, place.line);
        const qsizetype reads = step.size();
        if (reads > 0 && !m_conversation.isSubagent) {
            if (const PastCall* count = mainCountAt(places.front()); count && count->isOffloaded())
                step.restore(count->material);
        }
        return step.reply((m_wording.*remark)(step.size() > reads));
    }

    std::optional<Reply> read() const
    {
        return readAround(contenders(firstOf(m_ranking.rankPlaces(shortlist()), answerFiles), worthReading),
                          &Wording::reading);
    }

    /// Checks and passes on the newest report of a subagent, if there is one that cites anything.
    std::optional<Reply> followReport() const
    {
        const auto& past = m_conversation.calls;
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
            if (std::optional<Reply> reply = readAround({places.front()}, &Wording::confirming))
                return reply;
        }
        return finish(places);
    }

    Reply answer(const std::vector<Lead>& places) const
    {
        Findings findings{firstOf(places, answerFiles)};
        if (!places.empty()) {
            for (const Clue* clue : firstOf(m_ranking.cluesAround(places.front()), 4))
                findings.cluesThere += clue->text;
            findings.cluesThere.removeDuplicates();
            if (const Clue* clue = m_ranking.mainClueOf(places.front())) {
                findings.mainClue = clue->text;
                findings.alsoIn = m_ranking.filesWith(*clue);
            }
            findings.alsoIn.removeAll(places.front().path);
            findings.alsoIn = findings.alsoIn.mid(0, 3);
        }
        return answering(m_wording.sinceNotes(m_memory) +
                         m_wording.answer(findings, m_clues, m_conversation.isSubagent));
    }

    Conversation m_conversation;
    Allowance m_allowance = allowanceFor(m_conversation);
    Clues m_clues = cluesWithin(m_allowance, m_conversation.question);
    Memory m_memory = recalledMemory(m_conversation);
    Evidence m_evidence = gatherEvidence(m_conversation, m_memory);
    Ranking m_ranking{m_clues, m_evidence};
    Study m_study{m_conversation, m_memory, m_clues, m_evidence, m_ranking};
    Wording m_wording{m_conversation.question};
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
