#include "core/base/tr.h"
#include "core/retrieval/catalogue/catalogue.h"
#include "core/retrieval/instructions/front_matter.h"

#include <QDir>

namespace workset {
namespace {

/// A folder of skills or of subagent types, in the workspace or in the home folder.
struct EntryFolder {
    const Workspace& workspace;
    std::optional<OutsideFolder> outside;
    /// Sorted.
    QStringList files;
    /// They cannot be read, which the user is to be told.
    QStringList binaryFiles;

    QString shownPath(const QString& file) const { return outside ? outside->shownPath(file) : file; }
};

/// The folder, and those of the workspace that it or its children are links to. Such links are not among its files.
QStringList withLinkedFolders(const Workspace& workspace, const QString& name)
{
    const QDir root(workspace.root());
    QFileInfoList places{QFileInfo(root.filePath(name))};
    places += QDir(root.filePath(name)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    QStringList folders{name};
    for (const QFileInfo& place : std::as_const(places)) {
        const QString target = place.isDir() ? root.relativeFilePath(place.canonicalFilePath()) : QString();
        const auto covers = [&](const QString& folder) { return QString(target + u'/').startsWith(folder + u'/'); };
        if (!target.isEmpty() && std::ranges::none_of(folders, covers))
            folders += target;
    }
    return folders;
}

std::vector<EntryFolder> entryFolders(const Workspace& workspace, const QStringList& names, bool withHome)
{
    std::vector<EntryFolder> folders;
    for (const QString& name : names) {
        for (const QString& folder : withLinkedFolders(workspace, name)) {
            folders.push_back({workspace});
            for (const FileEntry& file : workspace.filesIn(folder))
                folders.back().files += file.path;
            for (const QString& path : workspace.skipped().binaryMarkdown) {
                if (path.startsWith(folder + u'/'))
                    folders.back().binaryFiles += path;
            }
        }
    }
    for (const QString& name : withHome ? names : QStringList()) {
        if (const std::optional<OutsideFolder> outside = OutsideFolder::inHome(name, workspace))
            folders.push_back({workspace, outside, outside->files()});
    }
    return folders;
}

QString firstProseLine(const QByteArray& body)
{
    const QList<QByteArrayView> lines = splitLines(body);
    const auto prose = std::ranges::find_if(
        lines, [](QByteArrayView line) { return !line.trimmed().isEmpty() && !line.startsWith('#'); });
    return prose == lines.end() ? QString() : QString::fromUtf8(*prose).trimmed();
}

/// Other harnesses' names for tools, as patterns for ours.
QStringList toolPatternsOf(const QStringList& names, const QString& prefix)
{
    static const QHash<QString, QStringList> ours{{"glob", {"glob", "list"}}, {"ls", {"list"}},
                                                  {"bash", {"shell"}},        {"task", {"explore"}},
                                                  {"agent", {"explore"}},     {"skill", {"load"}}};
    QStringList patterns;
    for (const QString& written : names) {
        const QString name = written.section(u'(', 0, 0).trimmed();
        const QStringList meant = name.startsWith(serverToolPrefix) ? QStringList{name, name + "__*"}
                                                                    : ours.value(name.toLower(), {name.toLower()});
        for (const QString& pattern : meant)
            patterns += prefix + pattern;
    }
    return patterns;
}

Result<CatalogueEntry> entryIn(const EntryFolder& folder, const QString& file, CatalogueKind kind)
{
    constexpr qint64 mostBytes = 1'000'000;
    const Result<QByteArray> text =
        folder.outside ? folder.outside->text(file, mostBytes) : folder.workspace.text(file, mostBytes);
    const Result<FrontMatter> matter = text ? FrontMatter::parse(*text) : text.error();
    if (!matter)
        return matter.error();
    CatalogueEntry entry{.kind = kind,
                         .name = matter->text("name"),
                         .description =
                             QString(matter->text("description") + u' ' + matter->text("when_to_use")).trimmed(),
                         .source = folder.shownPath(file),
                         .body = matter->body(),
                         .isForModel = !matter->flag("disable-model-invocation").value_or(false),
                         .isForUser = matter->flag("user-invocable").value_or(true)};
    if (entry.body.trimmed().isEmpty())
        return Error{Tr::tr("it holds no instructions")};
    if (!folder.outside)
        entry.span = {file, matter->bodyLine(), countLines(*text), countLines(*text)};
    if (kind == CatalogueKind::Subagent) {
        if (entry.description.isEmpty())
            return Error{Tr::tr("its front matter has no description")};
        entry.toolPatterns =
            toolPatternsOf(matter->list("tools"), {}) + toolPatternsOf(matter->list("disallowedTools"), "!");
    } else {
        entry.folder = file.left(file.lastIndexOf(u'/') + 1);
        entry.outside = folder.outside;
        for (auto other = std::ranges::lower_bound(folder.files, entry.folder);
             other != folder.files.end() && other->startsWith(entry.folder); ++other) {
            if (*other != file)
                entry.bundled += other->sliced(entry.folder.size());
        }
    }
    if (entry.name.isEmpty())
        entry.name =
            kind == CatalogueKind::Skill ? entry.source.section(u'/', -2, -2) : QFileInfo(file).completeBaseName();
    if (entry.description.isEmpty())
        entry.description = firstProseLine(entry.body);
    return entry;
}

void addEntries(Catalogue& catalogue, CatalogueKind kind, const std::vector<EntryFolder>& folders)
{
    for (const EntryFolder& folder : folders) {
        for (const QString& file : folder.files + folder.binaryFiles) {
            const QString name = file.section(u'/', -1).toLower();
            if (kind == CatalogueKind::Skill ? name != "skill.md" : !name.endsWith(".md") || name == "readme.md")
                continue;
            if (Result<CatalogueEntry> entry = entryIn(folder, file, kind))
                catalogue.add(*std::move(entry));
            else
                catalogue.refuse({folder.shownPath(file), entry.error().message});
        }
    }
}

} // namespace

Catalogue Catalogue::read(const Workspace& workspace, const QStringList& ruleFolders, bool withHome)
{
    Catalogue catalogue;
    addEntries(catalogue, CatalogueKind::Skill,
               entryFolders(workspace, {".claude/skills", ".agents/skills"}, withHome));
    addEntries(catalogue, CatalogueKind::Subagent, entryFolders(workspace, {".claude/agents"}, withHome));
    std::vector<RuleFile> rules = readRuleFiles(workspace, ruleFolders, withHome).rules;
    std::ranges::stable_partition(rules, [](const RuleFile& rule) { return !rule.span.path.isEmpty(); });
    for (const RuleFile& rule : rules) {
        if (rule.applies == RuleFile::ByDescription || rule.applies == RuleFile::ByMention) {
            catalogue.add({CatalogueKind::Policy, rule.name(), rule.description, rule.path, rule.body, rule.span,
                           rule.applies == RuleFile::ByDescription});
        }
    }
    return catalogue;
}

} // namespace workset
