#pragma once

#include <QStringList>

#include <vector>

namespace workset {

enum class TagRole : quint8 {
    /// Ranked in the repo map, and part of the outline.
    Definition,
    /// Only ranked, such as a package's name or a forward declaration.
    Declaration,
    /// Only in the outline, such as a namespace.
    Scope,
    Reference,
};

/// Where a syntax tree holds a name. A path is steps with "/" between them. A step is FIELD:TYPE, and leads to the
/// children in that field that have that type. Either may be left out, and "|" separates types.
struct TagRule {
    TagRole role;
    /// The types of the nodes at which the paths start.
    const char* types;
    const char* pathToName;
    /// If set, it must lead somewhere.
    const char* condition = nullptr;
    /// The rule applies no deeper than this below the root.
    size_t deepest = SIZE_MAX;
};

struct SourceLanguage {
    QString title;
    const char* grammar;
    QStringList suffixes;
    /// Of the rules that find the same name, the first decides.
    std::vector<TagRule> rules;
    /// Node types that belong to the definition inside them, such as a decorator's or an export's.
    const char* wrappers = "";
};

const std::vector<SourceLanguage>& sourceLanguages();
/// By the file's name; null for any other language.
const SourceLanguage* sourceLanguageOf(const QString& path);

} // namespace workset
