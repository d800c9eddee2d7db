#pragma once

#include "core/retrieval/symbols/languages.h"

#include <optional>
#include <stop_token>

namespace workset {

struct SourceDefinition {
    QByteArray name;
    TagRole role = TagRole::Definition;
    /// From 1, inclusive: all of it, with its decorators and its body.
    int firstLine = 0;
    int lastLine = 0;
    /// The lines from its name to the end of its parameters, ten at most, and the number of the first.
    QByteArrayList head;
    int headLine = 0;
    /// The position of the one that encloses it, which comes earlier and is never a Declaration; or -1.
    int parent = -1;
};

struct SourceReference {
    QByteArray name;
    int count = 0;
};

struct SourceTags {
    /// In the order of their first lines.
    std::vector<SourceDefinition> definitions;
    /// By name. Where a file defines something and no rule finds a reference, every identifier is one.
    std::vector<SourceReference> references;

    /// How many definitions enclose it.
    int depthOf(const SourceDefinition& definition) const;
};

/// Larger files are generated or minified, and would cost seconds each.
constexpr qsizetype largestParsedSource = 2'000'000;

/// False in a build that could not download it.
bool hasGrammar(const SourceLanguage& language);
/// Nothing without a grammar, after a stop, or for a text that is too large or too slow to parse. Thread-safe.
std::optional<SourceTags> tagsOfSource(const SourceLanguage& language, const QByteArray& text,
                                       const std::stop_token& stop = {});

} // namespace workset
