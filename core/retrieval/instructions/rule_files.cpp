#include "core/retrieval/instructions/rule_files.h"

#include "core/retrieval/instructions/front_matter.h"
#include "core/retrieval/instructions/outside_folder.h"
#include "core/workspace/folders.h"

namespace workset {
namespace {

bool isRuleName(const QString& path)
{
    return path.endsWith(".md", Qt::CaseInsensitive) || path.endsWith(".mdc", Qt::CaseInsensitive);
}

RuleFile::Applies whenItApplies(const RuleFile& rule, const FrontMatter& matter)
{
    const std::optional<bool> always = matter.flag("alwaysApply");
    // Claude Code loads a rule without paths at launch; Cursor loads none unless it says so.
    const bool isCursors = always.has_value() || rule.path.endsWith(".mdc", Qt::CaseInsensitive);
    if (always.value_or(!isCursors && rule.patterns.empty()))
        return RuleFile::Always;
    if (!rule.patterns.empty())
        return RuleFile::ToPaths;
    return rule.description.isEmpty() ? RuleFile::ByMention : RuleFile::ByDescription;
}

Result<RuleFile> parsedRule(RuleFile rule, const Result<QByteArray>& text)
{
    const Result<FrontMatter> matter = text ? FrontMatter::parse(*text) : text.error();
    if (!matter)
        return matter.error();
    for (const QString& pattern : matter->list("paths") + matter->list("globs")) {
        Result<GlobSet> compiled =
            GlobSet::compile(splitGlobs(pattern.mid(pattern.startsWith(u'!') ? 1 : 0)), GlobSet::Reach::Folders);
        if (!compiled)
            return compiled.error();
        rule.patterns.emplace_back(pattern, *std::move(compiled));
    }
    rule.description = matter->text("description");
    rule.applies = whenItApplies(rule, *matter);
    rule.body = matter->body();
    rule.span.lastLine = rule.span.totalLines = countLines(*text);
    rule.span.firstLine = std::min(matter->bodyLine(), rule.span.lastLine);
    return rule;
}

} // namespace

QString RuleFile::name() const
{
    // Cursor also keeps a rule as NAME/RULE.md.
    return nameOf(path) == "RULE.md" ? nameOf(folderOf(path)) : nameOf(path).section(u'.', 0, -2);
}

QString RuleFile::patternFor(const QString& file) const
{
    if (!scope.isEmpty() && !file.startsWith(scope + u'/'))
        return {};
    // A rule that always applies does so within its scope.
    if (applies == Always)
        return joinPath(scope, "**");
    const QString within = scope.isEmpty() ? file : file.sliced(scope.size() + 1);
    QString found;
    for (const auto& [pattern, globs] : patterns) {
        if (pattern.startsWith(u'!') && globs.matches(within))
            found.clear();
        else if (found.isEmpty() && globs.matches(within))
            found = pattern;
    }
    return found;
}

RuleFiles readRuleFiles(const Workspace& workspace, const QStringList& folders, bool withHome)
{
    RuleFiles found;
    const auto add = [&](const RuleFile& place, const Result<QByteArray>& text) {
        if (Result<RuleFile> rule = parsedRule(place, text); !rule)
            found.refused.push_back({place.path, rule.error().message});
        else if (!rule->body.trimmed().isEmpty())
            found.rules.push_back(*std::move(rule));
    };
    for (const QString& folder : withHome ? folders : QStringList()) {
        const std::optional<OutsideFolder> home = OutsideFolder::inHome(folder, workspace);
        for (const QString& path : home ? home->files() : QStringList()) {
            if (isRuleName(path))
                add({.path = home->shownPath(path)}, home->text(path));
        }
    }
    const auto addIfRule = [&](const QString& path) {
        for (const QString& folder : isRuleName(path) ? folders : QStringList()) {
            if (const qsizetype at = QString(u'/' + path).indexOf(u'/' + folder + u'/'); at >= 0) {
                return add({.path = path, .scope = path.left(std::max<qsizetype>(0, at - 1)), .span = {path}},
                           workspace.text(path, largestInstructionFile));
            }
        }
    };
    std::ranges::for_each(workspace.files(), addIfRule, &FileEntry::path);
    std::ranges::for_each(workspace.skipped().binaryMarkdown, addIfRule);
    return found;
}

} // namespace workset
