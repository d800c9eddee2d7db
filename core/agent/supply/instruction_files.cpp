#include "core/agent/supply/instruction_files.h"

#include "core/retrieval/instructions/imports.h"
#include "core/retrieval/instructions/outside_folder.h"
#include "core/workspace/demos.h"
#include "core/workspace/folders.h"
#include "core/workspace/secrets.h"

#include <QDir>
#include <QSet>

namespace workset {
namespace {

/// A file or a folder, in the workspace unless `outside` is set.
struct Spot {
    std::optional<OutsideFolder> outside;
    QString path;

    Spot child(const QString& name) const { return {outside, joinPath(path, name)}; }
    QString shown() const { return outside ? outside->shownPath(path) : path; }
};

bool climbsOut(const QString& relative)
{
    return relative == ".." || relative.startsWith("../");
}

void noteCut(InstructionFile& file, QByteArrayView head, const QByteArray& marker, QByteArrayView tail)
{
    if (!file.spans.empty()) {
        // A line that is cut through does not count as shown.
        const int total = file.spans.front().totalLines;
        const int headLines = std::min(int(head.count('\n')), file.spans.front().lastLine);
        const int tailLines = countLines(tail) - 1;
        file.spans = {{file.path, std::min(1, headLines), headLines, total}};
        if (tailLines > 0)
            file.spans.push_back({file.path, total - tailLines + 1, total, total});
    }
    file.uncutBytes = std::max(file.uncutBytes, file.text.size());
    file.text = head.toByteArray() + marker + tail.toByteArray();
}

/// Seven tenths of the cap from the start and two from the end, as Hermes has it.
void keepEnds(InstructionFile& file, qsizetype cap)
{
    const QList<uint> characters = QString::fromUtf8(file.text).toUcs4();
    if (characters.size() <= cap)
        return;
    const qsizetype head = cap * 7 / 10;
    const qsizetype tail = cap * 2 / 10;
    const auto piece = [&](qsizetype from, qsizetype length) {
        const std::u32string part(characters.begin() + from, characters.begin() + from + length);
        return QString::fromStdU32String(part).toUtf8();
    };
    noteCut(file, piece(0, head), "\n[" + QByteArray::number(characters.size() - head - tail) + " characters cut]\n",
            piece(characters.size() - tail, tail));
}

class InstructionLoader {
public:
    explicit InstructionLoader(const InstructionSearch& search)
        : m_search(search), m_workspace(search.workspace), m_rule(search.rule)
    {}

    void loadHome()
    {
        const std::optional<OutsideFolder> home = OutsideFolder::inHome({}, m_workspace);
        const auto name =
            std::ranges::find_if(m_rule.home, [&](const QString& one) { return home && home->holds(one); });
        // A demo runs alike for everyone, unless they ask for their own files.
        if (name != m_rule.home.end() && (m_search.mayGoOutside || !isDemoSource(m_workspace.source())))
            load({home, *name});
    }

    void loadFolders(const std::vector<Spot>& folders)
    {
        QStringList names = m_search.names;
        if (m_rule.names == NameChoice::FirstFound) {
            const auto first = std::ranges::find_if(names, [&](const QString& name) {
                return std::ranges::any_of(folders, [&](const Spot& folder) { return isUsable(folder.child(name)); });
            });
            if (first != names.end())
                names = QStringList{*first};
        }
        m_bytesLeft = m_rule.totalBytes.value_or(std::numeric_limits<int>::max());
        for (const Spot& folder : folders) {
            for (const QString& name : std::as_const(names)) {
                const Spot file = folder.child(name);
                if (isPresent(file))
                    load(file);
                if (isUsable(file) && m_rule.names != NameChoice::All)
                    break;
            }
        }
    }

    void loadImports(const RuleFile& rule)
    {
        const bool isInHome = rule.span.path.isEmpty();
        const Spot spot =
            isInHome ? Spot{OutsideFolder::inHome({}, m_workspace), rule.path.mid(2)} : Spot{{}, rule.path};
        importAll(rule.body, spot);
    }

    InstructionFiles finish() && { return std::move(m_found); }

private:
    QString onDisk(const Spot& spot) const
    {
        return QDir::cleanPath((spot.outside ? spot.outside->path() : m_workspace.root()) + u'/' + spot.path);
    }

    /// A listed file's name on disk need not be UTF-8, so the workspace answers for it.
    const FileEntry* listed(const Spot& spot) const { return spot.outside ? nullptr : m_workspace.find(spot.path); }

    /// The same for every name of one file.
    QString identityOf(const Spot& spot) const
    {
        return listed(spot) ? onDisk({{}, m_workspace.target(spot.path)}) : QFileInfo(onDisk(spot)).canonicalFilePath();
    }

    bool isPresent(const Spot& spot) const
    {
        if (listed(spot))
            return m_workspace.status(spot.path).value_or(FileStatus()).bytes > 0;
        const QFileInfo file(onDisk(spot));
        return file.isFile() && file.size() > 0;
    }

    bool isUsable(const Spot& spot) const
    {
        return isPresent(spot) && (spot.outside ? m_search.mayGoOutside : listed(spot) != nullptr);
    }

    void refuse(const QString& path, const QString& cause)
    {
        if (std::ranges::count(m_found.refused, path, &Refusal::path) == 0)
            m_found.refused.push_back({path, cause});
    }

    static QString notGranted() { return Tr::tr("you have not allowed files outside the workspace"); }

    Result<QByteArray> textOf(const Spot& spot) const
    {
        if (spot.outside && !m_search.mayGoOutside)
            return Error{notGranted()};
        // A strategy may name any path, so what it can reach beyond the workspace is kept to instructions.
        if (spot.outside && !isMarkdownName(spot.path))
            return Error{Tr::tr("outside the workspace, only Markdown files are read")};
        if (spot.outside)
            return spot.outside->text(spot.path);
        if (listed(spot) || m_workspace.skipped().binaryMarkdown.contains(spot.path))
            return m_workspace.text(spot.path, largestInstructionFile);
        if (!QFileInfo::exists(onDisk(spot)))
            return Error{Tr::tr("there is no such file")};
        return Error{hasSecretName(spot.path) ? Tr::tr("it is a likely secret")
                                              : Tr::tr("it is ignored, or otherwise not among the allowed files")};
    }

    void load(const Spot& spot, const QString& importer = {})
    {
        const QString identity = identityOf(spot);
        if (m_chain.contains(identity))
            return refuse(spot.shown(), Tr::tr("%1 imports it again, in a cycle").arg(importer));
        if (m_loaded.contains(identity))
            return;
        const Result<QByteArray> text = textOf(spot);
        if (!text)
            return refuse(spot.shown(), text.error().message);
        if (m_chain.size() > m_rule.importHops)
            return refuse(spot.shown(), Tr::tr("it is more than %Ln import(s) deep", nullptr, m_rule.importHops));
        m_loaded.insert(identity);
        if (add(spot, *text, importer))
            importAll(m_found.files.back().text, spot);
    }

    void importAll(const QByteArray& text, const Spot& importer)
    {
        if (m_rule.importHops == 0)
            return;
        m_chain += identityOf(importer);
        for (const QString& path : importsIn(text))
            import(path, importer);
        m_chain.removeLast();
    }

    bool add(const Spot& spot, const QByteArray& text, const QString& importer)
    {
        if (text.trimmed().isEmpty())
            return false;
        if (m_bytesLeft <= 0) {
            refuse(spot.shown(),
                   Tr::tr("the files before it fill the cap of %1").arg(formatBytes(m_rule.totalBytes.value_or(0))));
            return false;
        }
        InstructionFile file{.path = spot.shown(), .text = text, .isOutside = bool(spot.outside), .importer = importer};
        if (const int lines = countLines(text); !file.isOutside)
            file.spans = {{file.path, 1, lines, lines}};
        if (m_rule.fileCharacters)
            keepEnds(file, *m_rule.fileCharacters);
        const qsizetype bytes = file.text.size();
        if (bytes > m_bytesLeft)
            noteCut(file, utf8Prefix(file.text, m_bytesLeft), {}, {});
        m_bytesLeft -= bytes;
        // It may have been too deep by another way.
        std::erase_if(m_found.refused, [&](const Refusal& one) { return one.path == file.path; });
        m_found.files.push_back(std::move(file));
        return true;
    }

    void import(const QString& written, const Spot& importer)
    {
        const QString absolute =
            QDir::cleanPath(written.startsWith("~/") ? QDir::home().canonicalPath() + written.sliced(1)
                                                     : QFileInfo(onDisk(importer)).dir().absoluteFilePath(written));
        const QString relative = QDir(m_workspace.root()).relativeFilePath(absolute);
        if (!climbsOut(relative)) {
            // "@alice" and "@types/node" name no file and are no mistake.
            if (m_workspace.find(relative) || QFileInfo(absolute).isFile() || isMarkdownName(written) ||
                written.startsWith("./"))
                load({{}, relative}, importer.shown());
        } else if (written.startsWith(u'/') && !isMarkdownName(written) && !QFileInfo(absolute).isFile()) {
            // "@/components" is a bundler's alias.
            return;
        } else if (!m_search.mayGoOutside) {
            refuse(written, notGranted());
        } else if (const std::optional<Spot> spot = outsideSpot(absolute, importer); !spot) {
            refuse(written, Tr::tr("it is in neither the repository nor the home folder"));
        } else if (isPresent(*spot) || isMarkdownName(written)) {
            load(*spot, importer.shown());
        }
    }

    std::optional<Spot> outsideSpot(const QString& absolute, const Spot& importer) const
    {
        std::vector<OutsideFolder> bounds = OutsideFolder::above(m_workspace, OutsideFolder::Reach::Repository);
        for (const std::optional<OutsideFolder>& more : {importer.outside, OutsideFolder::inHome({}, m_workspace)}) {
            if (more)
                bounds.push_back(*more);
        }
        for (const OutsideFolder& folder : bounds) {
            if (const QString relative = QDir(folder.path()).relativeFilePath(absolute); !climbsOut(relative))
                return Spot{folder, relative};
        }
        return std::nullopt;
    }

    const InstructionSearch& m_search;
    const Workspace& m_workspace;
    const HierarchyRule& m_rule;
    qsizetype m_bytesLeft = std::numeric_limits<int>::max();
    /// Canonical paths, so that a link does not repeat its target.
    QSet<QString> m_loaded;
    QStringList m_chain;
    InstructionFiles m_found;
};

} // namespace

InstructionFiles instructionsAtStart(const InstructionSearch& search)
{
    using Reach = OutsideFolder::Reach;
    std::vector<Spot> folders;
    if (search.rule.above != Ancestors::None) {
        const Reach reach = search.rule.above == Ancestors::Repository ? Reach::Repository : Reach::FileSystem;
        for (const OutsideFolder& folder : OutsideFolder::above(search.workspace, reach))
            folders.push_back({folder});
    }
    folders.emplace_back();
    InstructionLoader loader(search);
    loader.loadHome();
    loader.loadFolders(folders);
    return std::move(loader).finish();
}

InstructionFiles instructionsIn(const QString& folder, const InstructionSearch& search)
{
    InstructionLoader loader(search);
    loader.loadFolders({Spot{{}, folder}});
    return std::move(loader).finish();
}

InstructionFiles importedBy(const RuleFile& rule, const InstructionSearch& search)
{
    InstructionLoader loader(search);
    // In Cursor's rules an @ is a mention, and not from the rule's own folder.
    if (!rule.path.endsWith(".mdc", Qt::CaseInsensitive))
        loader.loadImports(rule);
    return std::move(loader).finish();
}

} // namespace workset
