#pragma once

#include "core/retrieval/instructions/outside_folder.h"
#include "core/trace/request.h"

namespace workset {

enum class CatalogueKind : quint8 { Skill, Tool, Subagent, Policy };
constexpr auto keysOf(CatalogueKind)
{
    return keyList("skill", "tool", "subagent", "policy");
}
inline constexpr std::array catalogueKinds{CatalogueKind::Skill, CatalogueKind::Tool, CatalogueKind::Subagent,
                                           CatalogueKind::Policy};

/// Something that can enter the window by its name.
struct CatalogueEntry {
    CatalogueKind kind = CatalogueKind::Skill;
    /// Unique within a catalogue.
    QString name;
    QString description;
    /// Its file or its MCP server; empty for a built-in tool.
    QString source;
    /// A skill's or a policy's text, a subagent's prompt, or a tool's schema.
    QByteArray body;
    /// The body's lines. It has no path for what is not in the workspace.
    FileSpan span;
    bool isForModel = true;
    bool isForUser = true;

    /// A skill's folder, within `outside` or else the workspace, and the other files in it.
    QString folder;
    QStringList bundled;
    std::optional<OutsideFolder> outside;
    /// A tool's name on its server.
    QString nameOnServer;
    /// A subagent's tools, as `allowsTool` takes them.
    QStringList toolPatterns;

    /// "skill pdf"
    QString label() const { return keyOf(kind) + u' ' + name; }
    /// What admitting it puts in the window, in a tag that names it.
    QByteArray text() const;
    /// `content` in the entry's tag.
    QByteArray tagged(const QByteArray& content) const;
    /// The workspace's lines that `text` shows.
    std::vector<FileSpan> shown() const;
    ToolDefinition definition() const { return {name, description, body}; }
};

/// Patterns are names with wildcards, and one that starts with "!" forbids. With none that allows, all else is allowed.
bool allowsTool(const QStringList& patterns, const QString& tool);
/// Whether one of these names with wildcards matches.
bool matchesAnyName(const QStringList& patterns, const QString& name);

/// A skill's text with the user's words in place of $ARGUMENTS, and of $0 or $ARGUMENTS[0] and so on, if it has that.
QByteArray withArguments(const QByteArray& text, const QString& arguments);

} // namespace workset
