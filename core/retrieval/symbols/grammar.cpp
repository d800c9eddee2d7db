#include "core/retrieval/symbols/grammar.h"

#include <algorithm>

/// From packaging/grammars.
extern "C" const TSLanguage* workset_grammar(const char* name);

namespace workset {
namespace {

/// Related languages share rules, so a name that this grammar lacks is passed over.
std::vector<TSSymbol> symbolsNamed(const TSLanguage* grammar, const QByteArray& names)
{
    std::vector<TSSymbol> symbols;
    for (const QByteArray& name : names.split('|')) {
        if (const TSSymbol symbol =
                name.isEmpty() ? 0 : ts_language_symbol_for_name(grammar, name.constData(), name.size(), true))
            symbols.push_back(symbol);
    }
    return symbols;
}

Grammar boundGrammar(const SourceLanguage& source)
{
    const TSLanguage* language = workset_grammar(source.grammar);
    if (!language || ts_language_version(language) < TREE_SITTER_MIN_COMPATIBLE_LANGUAGE_VERSION ||
        ts_language_version(language) > TREE_SITTER_LANGUAGE_VERSION)
        return {};
    Grammar grammar{language, std::vector<Grammar::NodeType>(ts_language_symbol_count(language))};
    for (size_t symbol = 0; symbol < grammar.types.size(); ++symbol) {
        const std::string_view name = ts_language_symbol_name(language, TSSymbol(symbol));
        grammar.types[symbol].isIdentifier = name.ends_with("identifier");
    }
    for (const TSSymbol symbol : symbolsNamed(language, source.wrappers))
        grammar.types[symbol].isWrapper = true;
    for (const TagRule& rule : source.rules) {
        for (const TSSymbol symbol : symbolsNamed(language, rule.types))
            grammar.types[symbol].rules.push_back(
                {rule.role, {language, rule.pathToName}, {language, rule.condition}, rule.deepest});
    }
    return grammar;
}

} // namespace

SyntaxPath::SyntaxPath(const TSLanguage* grammar, const char* path)
{
    for (const QByteArray& text : QByteArray(path).split('/')) {
        const QByteArrayList sides = text.split(':');
        if (sides.size() != 2)
            continue;
        Step& step = m_steps.emplace_back();
        if (!sides[0].isEmpty())
            step.field = ts_language_field_id_for_name(grammar, sides[0].constData(), sides[0].size());
        if (!sides[1].isEmpty())
            step.types = symbolsNamed(grammar, sides[1]);
    }
}

void SyntaxPath::follow(TSNode from, std::vector<TSNode>& found, size_t step) const
{
    if (step == m_steps.size())
        return found.push_back(from);
    const Step& next = m_steps[step];
    const auto enter = [&](TSNode child) {
        if (!ts_node_is_null(child) && (!next.types || std::ranges::count(*next.types, ts_node_symbol(child)) > 0))
            follow(child, found, step + 1);
    };
    if (next.field)
        return enter(ts_node_child_by_field_id(from, *next.field));
    for (uint32_t i = 0; i < ts_node_named_child_count(from); ++i)
        enter(ts_node_named_child(from, i));
}

const Grammar* Grammar::of(const SourceLanguage& language)
{
    static const std::vector<Grammar> grammars = [] {
        std::vector<Grammar> all;
        for (const SourceLanguage& source : sourceLanguages())
            all.push_back(boundGrammar(source));
        return all;
    }();
    const Grammar& grammar = grammars[size_t(&language - sourceLanguages().data())];
    return grammar.language ? &grammar : nullptr;
}

const Grammar::NodeType& Grammar::typeOf(TSNode node) const
{
    static const NodeType syntaxError;
    const TSSymbol symbol = ts_node_symbol(node);
    return symbol < types.size() ? types[symbol] : syntaxError;
}

} // namespace workset
