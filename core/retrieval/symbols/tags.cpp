#include "core/retrieval/symbols/tags.h"

#include "core/base/text.h"
#include "core/retrieval/symbols/grammar.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <unordered_map>

namespace workset {
namespace {

constexpr uint32_t mostHeadLines = 10;
/// Enough for 100 characters of any script.
constexpr qsizetype mostHeadLineBytes = 400;
constexpr uint64_t slowestParseMicroseconds = 20'000'000;

using SyntaxTree = std::unique_ptr<TSTree, decltype(&ts_tree_delete)>;

SyntaxTree parsedSource(const Grammar& grammar, const QByteArray& text, const std::stop_token& stop)
{
    const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
    size_t isCancelled = 0;
    const std::stop_callback cancel(stop, [&] { std::atomic_ref(isCancelled).store(1); });
    ts_parser_set_language(parser.get(), grammar.language);
    ts_parser_set_cancellation_flag(parser.get(), &isCancelled);
    ts_parser_set_timeout_micros(parser.get(), slowestParseMicroseconds);
    return {ts_parser_parse_string(parser.get(), nullptr, text.constData(), uint32_t(text.size())), ts_tree_delete};
}

TSNode childInField(TSNode node, std::string_view field)
{
    return ts_node_is_null(node) ? node : ts_node_child_by_field_name(node, field.data(), uint32_t(field.size()));
}

class TagWalk {
public:
    TagWalk(const Grammar& grammar, const QByteArray& text) : m_grammar(grammar), m_text(text) {}

    SourceTags tagsUnder(TSNode root)
    {
        TSTreeCursor cursor = ts_tree_cursor_new(root);
        do {
            const TSNode node = ts_tree_cursor_current_node(&cursor);
            const Grammar::NodeType& type = m_grammar.typeOf(node);
            if (!type.rules.empty())
                apply(type.rules, node);
            if (ts_tree_cursor_goto_first_child(&cursor)) {
                m_above.push_back(node);
                continue;
            }
            if (type.isIdentifier && m_references.empty())
                m_identifiers.push_back(textOf(node));
            while (!ts_tree_cursor_goto_next_sibling(&cursor) && ts_tree_cursor_goto_parent(&cursor))
                m_above.pop_back();
        } while (!m_above.empty());
        ts_tree_cursor_delete(&cursor);
        const bool takesAllNames = m_references.empty() && !m_definitions.empty();
        return {nested(), tallied(takesAllNames ? m_identifiers : m_references)};
    }

private:
    struct Found {
        SourceDefinition definition;
        uint32_t start = 0;
        uint32_t end = 0;
    };

    std::string_view textOf(TSNode node) const
    {
        return {m_text.constData() + ts_node_start_byte(node), ts_node_end_byte(node) - ts_node_start_byte(node)};
    }

    void apply(const std::vector<Grammar::BoundRule>& rules, TSNode node)
    {
        bool isDefined = false;
        for (const Grammar::BoundRule& rule : rules) {
            const bool isReference = rule.role == TagRole::Reference;
            if ((isDefined && !isReference) || m_above.size() > rule.deepest)
                continue;
            m_matches.clear();
            rule.condition.follow(node, m_matches);
            if (m_matches.empty())
                continue;
            m_matches.clear();
            rule.name.follow(node, m_matches);
            for (const TSNode& name : m_matches) {
                // Recovery from an error makes up names without text.
                if (textOf(name).empty())
                    continue;
                if (isReference)
                    m_references.push_back(textOf(name));
                else
                    define(rule.role, node, name);
                isDefined |= !isReference;
            }
        }
    }

    void define(TagRole role, TSNode node, TSNode name)
    {
        TSNode whole = node;
        for (auto above = m_above.rbegin(); above != m_above.rend() && m_grammar.typeOf(*above).isWrapper; ++above)
            whole = *above;
        TSNode parameters = childInField(node, "parameters");
        if (ts_node_is_null(parameters))
            parameters = childInField(childInField(node, "value"), "parameters");
        const TSPoint start = ts_node_start_point(name);
        const TSPoint end = ts_node_end_point(whole);
        const uint32_t headEnd = ts_node_is_null(parameters) ? start.row : ts_node_end_point(parameters).row;
        const std::string_view spelling = textOf(name);
        m_definitions.push_back(
            {{.name = QByteArray(spelling.data(), qsizetype(spelling.size())),
              .role = role,
              .firstLine = int(ts_node_start_point(whole).row) + 1,
              .lastLine = int(std::max(end.row + (end.column > 0), start.row + 1)),
              .head = linesFrom(ts_node_start_byte(name) - start.column,
                                std::min(std::max(headEnd, start.row) - start.row + 1, mostHeadLines)),
              .headLine = int(start.row) + 1},
             ts_node_start_byte(whole),
             ts_node_end_byte(whole)});
    }

    QByteArrayList linesFrom(qsizetype at, qsizetype count) const
    {
        QByteArrayList lines;
        while (at < m_text.size()) {
            const QByteArrayView start = utf8Prefix(QByteArrayView(m_text).sliced(at), mostHeadLineBytes);
            const qsizetype end = start.indexOf('\n');
            lines += (end < 0 ? start : start.first(end)).toByteArray();
            if (lines.size() == count || (at = m_text.indexOf('\n', at) + 1) == 0)
                break;
        }
        return lines;
    }

    std::vector<SourceDefinition> nested()
    {
        std::ranges::stable_sort(m_definitions, {}, &Found::start);
        std::vector<SourceDefinition> definitions;
        std::vector<size_t> open;
        for (Found& found : m_definitions) {
            const auto encloses = [&](const Found& outer) {
                return found.end <= outer.end && found.end - found.start < outer.end - outer.start;
            };
            while (!open.empty() && !encloses(m_definitions[open.back()]))
                open.pop_back();
            found.definition.parent = open.empty() ? -1 : int(open.back());
            if (found.definition.role != TagRole::Declaration)
                open.push_back(definitions.size());
            definitions.push_back(std::move(found.definition));
        }
        return definitions;
    }

    static std::vector<SourceReference> tallied(const std::vector<std::string_view>& names)
    {
        std::unordered_map<std::string_view, int> counts;
        for (const std::string_view name : names)
            ++counts[name];
        std::vector<SourceReference> references;
        for (const auto& [name, count] : counts)
            references.push_back({QByteArray(name.data(), qsizetype(name.size())), count});
        std::ranges::sort(references, std::less(), &SourceReference::name);
        return references;
    }

    const Grammar& m_grammar;
    const QByteArray& m_text;
    std::vector<TSNode> m_above;
    std::vector<TSNode> m_matches;
    std::vector<Found> m_definitions;
    std::vector<std::string_view> m_references;
    std::vector<std::string_view> m_identifiers;
};

} // namespace

int SourceTags::depthOf(const SourceDefinition& definition) const
{
    int depth = 0;
    for (int above = definition.parent; above >= 0; above = definitions[size_t(above)].parent)
        ++depth;
    return depth;
}

bool hasGrammar(const SourceLanguage& language)
{
    return Grammar::of(language) != nullptr;
}

std::optional<SourceTags> tagsOfSource(const SourceLanguage& language, const QByteArray& text,
                                       const std::stop_token& stop)
{
    const Grammar* grammar = Grammar::of(language);
    if (!grammar || text.size() > largestParsedSource || stop.stop_requested())
        return std::nullopt;
    const SyntaxTree tree = parsedSource(*grammar, text, stop);
    if (!tree)
        return std::nullopt;
    return TagWalk(*grammar, text).tagsUnder(ts_tree_root_node(tree.get()));
}

} // namespace workset
