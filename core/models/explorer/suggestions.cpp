#include "core/models/explorer/suggestions.h"

#include "core/models/explorer/lexicon.h"
#include "core/models/explorer/paths.h"

namespace workset::explorer {
namespace {

constexpr qsizetype mostSuggested = 8;
constexpr qsizetype mostForOneWord = 2;
constexpr size_t mostKindredWords = 12;
constexpr size_t mostFilesSampled = 8;

/// What comes before a name where it is defined: a keyword, a method's type in Java, or a function's in C.
QString definitionLead()
{
    return R"((?:^\s*(?:(?:export|default|pub|public|abstract|final|static|async) )*)"
           R"((?:class|struct|interface|enum|trait|type|def|fn|function|func(?: \([^)]*\))?) +)"
           R"(|^export const |^\s*public [\w<>\[\], ]+ |^\w[\w:<>*& ]*[ *&]))";
}

/// English words for what the glossary does not know, guessed from single characters. The likeliest come first.
std::vector<KindredWord> kindredWordsOf(const Question& question)
{
    QString unknown;
    for (const ProseTerm& term : termsOf(startOf(question.text, 600)))
        unknown += hasChinese(term.forms.first()) ? term.forms.first() : QString();
    return firstOf(wordsSharingCharacters(unknown), mostKindredWords);
}

QStringList namesDefinedIn(const FileEvidence& file)
{
    // A name that a cut line ends with may be incomplete.
    static const QRegularExpression defined(
        definitionLead() + R"(([A-Za-z]\w{3,50})(?=\s*[(:={<]| (?:extends|implements|struct|interface)\b))");
    static const QRegularExpression listed(R"((?:^|— )Defines ((?:\w+, )*\w+)(?=, …|$))");
    QStringList names;
    const auto take = [&](const QString& line) {
        names += defined.match(line).captured(1);
        names += listed.match(line).captured(1).split(", ");
    };
    for (const auto& [number, line] : file.lines)
        take(line);
    std::ranges::for_each(file.sketch, take);
    names.removeIf([](const QString& name) { return name.size() < 4 || isStopWord(name); });
    return names;
}

/// The longest first, as far as their lengths are known.
std::vector<QString> sourceFilesIn(const Evidence& evidence)
{
    std::vector<QString> paths;
    for (const auto& [path, file] : evidence.files) {
        if (roleWeight(path) == 1)
            paths.push_back(path);
    }
    std::ranges::stable_sort(paths, std::greater(), [&](const QString& path) { return evidence.of(path).length; });
    return paths;
}

bool hasWord(const QString& name, const KindredWord& word)
{
    return std::ranges::count(partsOf(name), word.stem, stemOf) > 0;
}

} // namespace

bool wantsSuggestions(const Situation& now)
{
    return now.wording.isChinese() && !now.conversation.isSubagent;
}

std::optional<Reply> lookForDefinitions(const Situation& now)
{
    const Conversation& conversation = now.conversation;
    if (const std::vector<const PastCall*> made = now.calls(Stage::Suggest); !made.empty())
        return now.restore(made);
    // After a summary, the step may have been taken already.
    if (conversation.holdsWholeWorkspace || conversation.foldedCalls > 0)
        return std::nullopt;
    Step step(Stage::Suggest, conversation);
    const QString anyDefinition = R"(^(export|pub|public|class|def|fn|func|function|struct|type) |^\w.* \*?\w+\()";
    const auto grep = [&](const QString& pattern, const QString& path, int limit) {
        step.call("grep", Json::object({{"pattern", pattern}, {"path", path}, {"limit", limit}}));
    };
    QStringList stems;
    for (const KindredWord& word : kindredWordsOf(conversation.question))
        stems += word.stem;
    if (!stems.isEmpty())
        grep(definitionLead() + R"(\w*(?i:)" + stems.join(u'|') + u')', ".", 60);
    const std::vector<QString> files = firstOf(sourceFilesIn(now.evidence), mostFilesSampled);
    for (const QString& path : files) {
        if (conversation.can("grep"))
            grep(anyDefinition, path, 4);
        else if (namesDefinedIn(now.evidence.of(path)).isEmpty() && step.size() < 3)
            step.call("read", Json::object({{"path", path}, {"limit", 60}}));
    }
    if (files.empty())
        grep(anyDefinition, ".", 30);
    return step.reply(now.wording.lookingForDefinitions());
}

Suggestions suggestionsFrom(const Situation& now)
{
    // One name from each file comes first, so that the list covers more than one subject.
    QStringList names;
    QStringList later;
    for (const QString& path : sourceFilesIn(now.evidence)) {
        const QStringList defined = namesDefinedIn(now.evidence.of(path));
        names += defined.mid(0, 1);
        later += defined.mid(1);
    }
    names += later;
    names.removeDuplicates();
    Suggestions suggestions;
    for (const KindredWord& word : kindredWordsOf(now.conversation.question)) {
        const qsizetype most = std::min(suggestions.kindred.size() + mostForOneWord, mostSuggested);
        for (qsizetype i = 0; i < names.size() && suggestions.kindred.size() < most;) {
            if (names[i].contains(word.stem, Qt::CaseInsensitive) && hasWord(names[i], word))
                suggestions.kindred += names.takeAt(i);
            else
                ++i;
        }
    }
    suggestions.others = names.mid(0, mostSuggested);
    return suggestions;
}

} // namespace workset::explorer
