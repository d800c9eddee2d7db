#pragma once

#include "core/retrieval/symbols/languages.h"

#include <tree_sitter/api.h>

#include <optional>

namespace workset {

/// A TagRule's path, in a grammar's own numbers.
class SyntaxPath {
public:
    SyntaxPath(const TSLanguage* grammar, const char* path);

    /// Appends the nodes that it leads to.
    void follow(TSNode from, std::vector<TSNode>& found, size_t step = 0) const;

private:
    struct Step {
        std::optional<TSFieldId> field;
        std::optional<std::vector<TSSymbol>> types;
    };
    std::vector<Step> m_steps;
};

/// A language's rules, looked up by node type: one walk then does what a query would, and nothing has to be compiled.
struct Grammar {
    struct BoundRule {
        TagRole role;
        SyntaxPath name;
        SyntaxPath condition;
        size_t deepest;
    };
    struct NodeType {
        std::vector<BoundRule> rules;
        bool isWrapper = false;
        bool isIdentifier = false;
    };

    /// Null in a build without it.
    static const Grammar* of(const SourceLanguage& language);
    const NodeType& typeOf(TSNode node) const;

    const TSLanguage* language = nullptr;
    std::vector<NodeType> types;
};

} // namespace workset
