#include "core/models/explorer/explorer.h"

#include "core/base/tr.h"
#include "core/models/explorer/paths.h"
#include "core/models/explorer/step.h"
#include "core/models/explorer/wording.h"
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
constexpr int linesAround = 8;

template <class T>
std::vector<T> firstOf(std::vector<T> items, size_t count)
{
    items.resize(std::min(items.size(), count));
    return items;
}

/// The leads that have at least `share` of the first one's score.
std::vector<Lead> contenders(std::vector<Lead> leads, double share)
{
    while (leads.size() > 1 && leads.back().score < share * leads.front().score)
        leads.pop_back();
    return leads;
}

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
        if (m_conversation.holdsWholeWorkspace || (m_clues.terms.empty() && m_clues.paths.empty()))
            return answer(m_ranking.rankPlaces(firstOf(m_ranking.rankFiles(), 3 * m_allowance.filesInspected)));
        if (std::optional<Reply> reply = followReport())
            return *reply;
        using Move = std::optional<Reply> (Search::*)() const;
        const std::array<std::pair<Stage, Move>, 6> moves{{{Stage::Names, &Search::findNames},
                                                           {Stage::Count, &Search::count},
                                                           {Stage::Widen, &Search::widen},
                                                           {Stage::Delegate, &Search::delegate},
                                                           {Stage::Inspect, &Search::inspect},
                                                           {Stage::Read, &Search::read}}};
        auto move = moves.end();
        while (move != moves.begin() && calls(std::prev(move)->first).empty())
            --move;
        if (move != moves.begin()) {
            // After a subagent that brought nothing, the counts are needed again.
            const Stage last = std::prev(move)->first;
            if (std::optional<Reply> reply = restore(calls(last == Stage::Delegate ? Stage::Count : last)))
                return *reply;
        }
        for (; move != moves.end(); ++move) {
            if (std::optional<Reply> reply = (this->*move->second)())
                return *reply;
        }
        return answer(m_ranking.rankPlaces(shortlist()));
    }

private:
    std::vector<const PastCall*> calls(Stage stage) const { return callsOf(stage, m_conversation); }

    /// Only once for the same results: reading some back may push others out.
    std::optional<Reply> restore(const std::vector<const PastCall*>& needed) const
    {
        const std::vector<const PastCall*> restores = calls(Stage::Restore);
        if (needed.empty() || (!restores.empty() && restores.back() > needed.back()))
            return std::nullopt;
        Step step(Stage::Restore, m_conversation);
        for (const PastCall* call : needed) {
            if (call->isOffloaded())
                step.restore(call->material);
        }
        return step.reply(m_wording.restoring());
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
        if (filesWithHits() == 0 && !m_clues.terms.empty())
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
            QStringList patterns;
            if (m_conversation.tools.contains("grep")) {
                for (const Clue* clue : m_ranking.cluesToInspect(lead.path, m_allowance.hitsPerFile))
                    patterns += clue->ignoreCase ? "(?i:" + clue->pattern + u')' : clue->pattern;
            }
            if (patterns.isEmpty())
                step.call("read", Json::object({{"path", lead.path}, {"limit", 3 * m_allowance.hitsPerFile}}));
            else
                step.call("grep", Json::object({{"pattern", patterns.join(u'|')},
                                                {"path", lead.path},
                                                {"limit", m_allowance.hitsPerFile * 3 / 2}}));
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
        for (const Lead& place : places) {
            step.call("read", Json::object({{"path", place.path},
                                            {"offset", std::max(place.line - linesAround, 1)},
                                            {"limit", 2 * linesAround + 1}}));
        }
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
        return answer(places);
    }

    Reply answer(const std::vector<Lead>& places) const
    {
        Findings findings{firstOf(places, answerFiles)};
        for (const Clue& clue : m_clues.terms)
            findings.searched += clue.text;
        for (const PathMention& mention : firstOf(m_clues.paths, answerFiles))
            findings.searched += mention.path;
        findings.searched.removeDuplicates();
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
        return {{Part{.content = Content::text(m_wording.answer(findings, m_conversation.isSubagent))}}};
    }

    Conversation m_conversation;
    Allowance m_allowance = allowanceFor(m_conversation);
    Clues m_clues = cluesWithin(m_allowance, m_conversation.question);
    Evidence m_evidence = gatherEvidence(m_conversation);
    Ranking m_ranking{m_clues, m_evidence};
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
