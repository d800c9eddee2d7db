#include "core/models/explorer/study.h"

#include "core/models/explorer/paths.h"
#include "core/models/explorer/recheck.h"
#include "core/workspace/formats.h"

namespace workset::explorer {
namespace {

constexpr size_t mostDocuments = 6;
constexpr size_t mostDocumentsUnsearched = 10;
constexpr size_t documentsPerCall = 2;
/// The share of the best score that a document needs to be read.
constexpr double worthStudying = 0.25;

} // namespace

bool Study::applies() const
{
    if (m_memory.isOfDocuments() || !callsOf(Stage::Study, m_conversation).empty())
        return true;
    // Names that were searched for, or that fitted the window, are no fair sample. The longest files are.
    const bool seesAll = m_conversation.holdsWholeWorkspace || !m_conversation.can("grep");
    const Tally* measured = m_evidence.tally(everyLine.toString());
    QStringList paths;
    for (const auto& [path, file] : m_evidence.files) {
        if (seesAll || (measured ? measured->counts.contains(path) : m_conversation.foldedCalls > 0))
            paths += path;
    }
    // Retrieval by words favours a project's manual over its code, so among chunks any code is a sign.
    const auto isRetrievedCode = [&](const QString& path) {
        return m_evidence.of(path).retrievedAt > 0 && roleWeight(path) == 1;
    };
    return std::ranges::none_of(paths, isRetrievedCode) && !isCodeProject(paths) &&
           2 * std::ranges::count_if(paths, isProseName) > paths.size();
}

bool Study::followsNotes() const
{
    const auto remains = [&](const Statement& finding) { return !m_memory.gone.contains(finding.path); };
    return m_memory.isOfDocuments() && std::ranges::any_of(m_memory.findings, remains) &&
           lastStage(m_conversation) <= Stage::Recheck;
}

Reply Study::next() const
{
    const std::vector<const PastCall*> studied = callsOf(Stage::Study, m_conversation);
    const Stage stage = lastStage(m_conversation).value_or(Stage::Recheck);
    std::optional<Reply> reply;
    if (stage == Stage::Study)
        reply = readNext({Stage::Study, m_conversation}, leadsInRemark(studied.back()->remark));
    else if (followsNotes())
        reply = recheck(m_memory, m_clues, m_conversation);
    else if (stage < Stage::Study)
        reply = begin();
    if (reply)
        return *reply;

    const std::vector<Statement> found = statements();
    for (const auto move : {&Study::bringBack, &Study::readAroundHits}) {
        if (std::optional<Reply> further = stage < Stage::Read ? (this->*move)(found) : std::nullopt)
            return *further;
    }
    return remember(found, filesRead(), m_memory, m_conversation).value_or(conclude());
}

Reply Study::conclude() const
{
    const std::optional<Memory> written = writtenMemory(m_conversation);
    return answering(m_wording.sinceNotes(m_memory) +
                     m_wording.testify(testimonyOf(written ? written->findings : statements()), m_clues));
}

std::optional<Reply> Study::begin() const
{
    Step step(Stage::Study, m_conversation);
    std::vector<Lead> queue;
    for (const Lead& lead : contenders(firstOf(m_ranking.rankFiles(), mostDocuments), worthStudying)) {
        const FileEvidence& file = m_evidence.files.at(lead.path);
        // The list of lengths is cut after the longest, so a document that it omits is no longer than they are.
        const bool mayBeLong = file.length > wholeDocumentLines ||
                               (file.length == 0 && m_evidence.shortestMeasured() > wholeDocumentLines);
        if (mayBeLong && !file.isWhole && m_conversation.can("grep"))
            step.grep(lead.path, m_ranking.cluesToInspect(lead.path, hitsPerDocument), hitsPerDocument);
        else if (!file.isWhole)
            queue.push_back(lead);
    }
    // With no way to search, a document's name may be all that is known of it, and few names tell.
    for (const auto& [path, file] : m_evidence.files) {
        const bool isOnlyNamed = file.lines.empty() && std::ranges::count(queue, path, &Lead::path) == 0;
        if (isOnlyNamed && !m_conversation.can("grep") && queue.size() < mostDocumentsUnsearched)
            queue.push_back({path});
    }
    return readNext(step, queue);
}

/// A few at a time, as a reader would. The remark names the rest, since the counts may leave the window.
std::optional<Reply> Study::readNext(Step step, std::vector<Lead> queue) const
{
    for (const qsizetype before = step.size(); !queue.empty() && size_t(step.size() - before) < documentsPerCall;) {
        step.call("read", Json::object({{"path", queue.front().path}, {"limit", wholeDocumentLines}}));
        queue.erase(queue.begin());
    }
    return step.reply(m_wording.studying(queue));
}

std::optional<Reply> Study::readAroundHits(const std::vector<Statement>& statements) const
{
    Step step(Stage::Read, m_conversation);
    for (const Statement& statement : statements) {
        const FileEvidence& file = m_evidence.files.at(statement.path);
        const auto lacks = [&](int line) { return line != file.length + 1 && line > 0 && !file.lines.contains(line); };
        if (!lacks(statement.line) && (lacks(statement.line - 1) || lacks(statement.line + 1)))
            step.readAround(statement.path, statement.line);
    }
    return step.reply(m_wording.readingOn() + m_wording.soFar(statements));
}

/// Once only. What comes back may push the rest out, so the remark quotes the best of that.
std::optional<Reply> Study::bringBack(const std::vector<Statement>& statements) const
{
    std::vector<const PastCall*> needed = callsOf(Stage::Recheck, m_conversation);
    std::ranges::copy(callsOf(Stage::Study, m_conversation), std::back_inserter(needed));
    return restoreOnce(needed, m_conversation, m_wording.restoring() + m_wording.soFar(statements));
}

QStringList Study::filesRead() const
{
    QStringList paths;
    for (const PastCall* call : callsOf(Stage::Study, m_conversation))
        paths += call->arguments["path"].string();
    paths.removeAll(QString());
    for (const auto& [path, file] : m_evidence.files) {
        if (!file.lines.empty())
            paths += path;
    }
    return paths;
}

std::vector<Statement> Study::statements() const
{
    if (m_memory.isOfDocuments() && !m_memory.isStale())
        return m_memory.findings;
    return chooseStatements(m_conversation.question, m_clues, m_evidence);
}

} // namespace workset::explorer
