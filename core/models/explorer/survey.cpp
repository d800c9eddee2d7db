#include "core/models/explorer/survey.h"

#include "core/base/text.h"
#include "core/models/explorer/paths.h"
#include "core/models/explorer/study.h"

namespace workset::explorer {
namespace {

/// Hits in more files than this are spread wide.
constexpr qint64 wideFiles = 20;
/// A workspace of at most this many files is searched whole from the start.
constexpr qint64 smallWorkspace = 30;

QString literalGlob(QString path)
{
    static const QRegularExpression special(R"([\\*?\[\]{},])");
    return path.replace(special, "\\\\0");
}

bool isLargeWorkspace(const Evidence& evidence)
{
    return evidence.workspaceFiles > smallWorkspace;
}

void addCounts(Step& step, const Situation& now, bool sourceOnly)
{
    const auto count = [&](const QString& pattern, bool ignoreCase) {
        Json arguments =
            Json::object({{"pattern", pattern}, {"files_only", true}, {"limit", now.allowance.filesPerClue}});
        if (ignoreCase)
            arguments.set("ignore_case", true);
        if (sourceOnly)
            arguments.set("exclude", sideFileGlobs());
        step.call("grep", arguments);
    };
    for (const Clue& clue : now.clues.terms)
        count(clue.pattern, clue.ignoreCase);
    count(everyLine.toString(), false);
}

/// The question's first line, and what code would call its clues.
QString indexQuery(const Situation& now)
{
    QStringList words{oneLine(now.conversation.question.text.section(u'\n', 0, 0), 200)};
    for (const Clue& clue : now.clues.terms) {
        if (!words.join(u' ').contains(clue.text, Qt::CaseInsensitive))
            words += clue.text;
    }
    return words.join(u' ');
}

/// The fewest files that the clues can be spread over.
qint64 filesWithHits(const Situation& now)
{
    QSet<QString> listed;
    qint64 most = 0;
    for (const Clue& clue : now.clues.terms) {
        if (const Tally* tally = now.evidence.tally(clue.pattern)) {
            most = std::max(most, tally->files);
            for (const auto& [path, count] : tally->counts)
                listed.insert(path);
        }
    }
    return std::max<qint64>(most, listed.size());
}

/// In a large code project the hits are sure to be spread wide, so counting them first would only be done twice.
bool delegatesAtOnce(const Situation& now)
{
    const auto isSource = [](const auto& file) { return roleWeight(file.first) == 1; };
    return now.conversation.tools.contains("explore") && !now.conversation.isSubagent && now.evidence.isHuge() &&
           now.clues.terms.size() == now.allowance.clues && now.calls(Stage::Count).empty() &&
           now.calls(Stage::Delegate).empty() && std::ranges::any_of(now.evidence.files, isSource);
}

Step delegation(const Situation& now)
{
    Step step(Stage::Delegate, now.conversation);
    step.call("explore", Json::object({{"task", briefFor(now.conversation.question)}}));
    return step;
}

} // namespace

std::optional<Reply> findNames(const Situation& now)
{
    if (now.evidence.knowsEveryName)
        return std::nullopt;
    QStringList globs;
    for (const PathMention& mention : now.clues.paths) {
        const QStringList names = mention.path.split(u'/');
        if (names.last().contains(u'.'))
            globs += "**/" + literalGlob(mention.path.section(u'/', -2));
        else if (names.size() > 2)
            globs += "**/" + names.last(2).join(u'/') + ".*";
    }
    globs.removeDuplicates();
    globs = globs.mid(0, 12);
    for (const Clue& clue : now.clues.terms) {
        if (clue.kind == ClueKind::Word && clue.stems.first().size() > 3 && globs.size() < 2)
            globs += u'*' + clue.stems.first() + u'*';
    }
    // Without grep, names are all there is to go by.
    if (!now.conversation.can("grep"))
        globs = {"*"};
    Step step(Stage::Names, now.conversation);
    if (!globs.isEmpty())
        step.call("glob",
                  Json::object({{"pattern", globs.size() > 1 ? u'{' + globs.join(u',') + u'}' : globs.first()}}));
    if (!now.conversation.can("glob") && !now.conversation.can("grep"))
        step.call("list", Json::object());
    return step.reply(now.wording.lookingAtNames());
}

std::optional<Reply> countClues(const Situation& now)
{
    if (delegatesAtOnce(now))
        return delegation(now).reply(now.wording.delegatingAtOnce(now.evidence.workspaceFiles));
    Step step(Stage::Count, now.conversation);
    for (const char* index : {"search", "tiers"})
        step.call(QString::fromLatin1(index),
                  Json::object({{"query", indexQuery(now)}, {"limit", now.allowance.retrieved}}));
    const bool asksIndex = step.size() > 0;
    addCounts(step, now, now.evidence.workspaceFiles == 0 || isLargeWorkspace(now.evidence));
    QStringList named;
    for (const auto& [path, file] : now.evidence.files) {
        if (named.size() < 12 && mentionWeight(path, now.clues.paths) > 0)
            named += u'/' + literalGlob(path);
    }
    if (!named.isEmpty()) {
        step.call(
            "grep",
            Json::object({{"pattern", everyLine.toString()}, {"files_only", true}, {"include", named.join(u',')}}));
    }
    return step.reply(now.wording.counting(asksIndex, now.conversation.can("grep")));
}

std::optional<Reply> widenCounts(const Situation& now)
{
    Step step(Stage::Widen, now.conversation);
    // A few scripts may lie among many documents, which the first count left out.
    const Tally* source = now.evidence.tally(everyLine.toString());
    const bool isMostlyAside =
        isLargeWorkspace(now.evidence) && ((source && source->files <= 5) || Study(now).applies());
    if ((filesWithHits(now) == 0 || isMostlyAside) && !now.clues.terms.empty())
        addCounts(step, now, false);
    return step.reply(now.wording.widening());
}

std::optional<Reply> delegateSearch(const Situation& now)
{
    if (now.conversation.isSubagent || filesWithHits(now) <= wideFiles)
        return std::nullopt;
    return delegation(now).reply(now.wording.delegating(filesWithHits(now)));
}

} // namespace workset::explorer
