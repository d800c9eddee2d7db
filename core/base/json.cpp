#include "core/base/json.h"

#include "core/base/tr.h"
#include "core/base/units.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>
#include <simdjson.h>

#include <cmath>
#include <unordered_map>

namespace workset {
namespace {

using JsonNode = nlohmann::ordered_json;

/// Checked ahead of parsing: copying and printing a value recurse, and a value of two bytes takes tens in memory.
Result<> checkLimits(QByteArrayView text)
{
    int depth = 0;
    qsizetype values = 0;
    for (const char* at = text.begin(); at < text.end(); ++at) {
        if (*at == '"') {
            for (++at; at < text.end() && *at != '"'; ++at)
                at += *at == '\\' && at + 1 < text.end();
            if (at == text.end())
                break;
        } else if (*at == '/' && at + 1 < text.end()) {
            // A quote or a bracket in a comment is none.
            const std::string_view rest(at, text.end());
            const size_t end = at[1] == '*' ? rest.find("*/", 2) : rest.find_first_of(std::string_view("\r\n\0", 3));
            if (end == rest.npos)
                break;
            at += end + (at[1] == '*');
        } else if (*at == ',' || *at == '[' || *at == '{') {
            if (++values >= Json::maxValues)
                return Error{Tr::tr("JSON with more than %1 values").arg(formatCount(Json::maxValues))};
            if (*at != ',' && ++depth > Json::maxDepth)
                return Error{Tr::tr("JSON nested more than %1 levels deep").arg(Json::maxDepth)};
        } else if (*at == ']' || *at == '}') {
            depth = std::max(0, depth - 1);
        }
    }
    return {};
}

QByteArray withoutLoneSurrogates(QByteArray text)
{
    constexpr qsizetype escapeSize = 6;
    const auto unitAt = [&](qsizetype at) {
        const bool isEscape = at + escapeSize <= text.size() && text.at(at) == '\\' && text.at(at + 1) == 'u';
        return QChar(char16_t(isEscape ? text.mid(at + 2, 4).toUShort(nullptr, 16) : 0));
    };
    for (qsizetype at = text.indexOf('\\'); at >= 0; at = text.indexOf('\\', at + 2)) {
        if (unitAt(at).isHighSurrogate() && unitAt(at + escapeSize).isLowSurrogate())
            at += escapeSize;
        else if (unitAt(at).isSurrogate())
            text.replace(at + 2, 4, "fffd");
    }
    return text;
}

Error syntaxError(const JsonNode::exception& failure)
{
    // The library's message quotes the input, which may be huge or secret.
    static const QRegularExpression noise(
        R"(^\[json[^\]]*\] (parse error at )?|syntax error while parsing [a-z ]+ - |; last read: .*)",
        QRegularExpression::DotMatchesEverythingOption);
    return {Tr::tr("not valid JSON: %1").arg(QString::fromUtf8(failure.what()).remove(noise).left(200))};
}

Result<JsonNode> parseNode(QByteArrayView utf8, bool allowComments)
{
    if (const Result<> within = checkLimits(utf8); !within)
        return within.error();
    try {
        Result<JsonNode> parsed;
        *parsed = JsonNode::parse(utf8.begin(), utf8.end(), nullptr, true, allowComments);
        return parsed;
    } catch (const JsonNode::exception& failure) {
        return syntaxError(failure);
    }
}

JsonNode nodeOf(simdjson::dom::element element);

/// A key that is given twice keeps its first place and takes its last value.
JsonNode objectOf(simdjson::dom::object object)
{
    constexpr size_t mostSearched = 32;
    JsonNode node = JsonNode::object();
    auto& members = node.get_ref<JsonNode::object_t&>();
    members.reserve(object.size());
    std::unordered_map<std::string_view, size_t> places;
    for (const auto [key, value] : object) {
        const auto search = [&, name = key] {
            return size_t(std::ranges::find(members, name, &JsonNode::object_t::value_type::first) - members.begin());
        };
        const size_t place =
            object.size() > mostSearched ? places.emplace(key, members.size()).first->second : search();
        if (place == members.size())
            members.emplace_back(key, nodeOf(value));
        else
            members.data()[place].second = nodeOf(value);
    }
    return node;
}

JsonNode nodeOf(simdjson::dom::element element)
{
    using enum simdjson::dom::element_type;
    switch (element.type()) {
    case OBJECT: return objectOf(element.get_object().value_unsafe());
    case ARRAY: {
        const simdjson::dom::array items = element.get_array().value_unsafe();
        JsonNode::array_t nodes;
        nodes.reserve(items.size());
        for (const simdjson::dom::element item : items)
            nodes.push_back(nodeOf(item));
        return JsonNode(std::move(nodes));
    }
    case STRING: return JsonNode(element.get_string().value_unsafe());
    case INT64: return JsonNode(element.get_int64().value_unsafe());
    case UINT64: return JsonNode(element.get_uint64().value_unsafe());
    case DOUBLE: return JsonNode(element.get_double().value_unsafe());
    case BOOL: return JsonNode(element.get_bool().value_unsafe());
    default: return {};
    }
}

/// simdjson is many times faster than nlohmann's parser, which is left to judge whatever this one declines: it names
/// the line of a mistake, and takes whole numbers of any size.
std::optional<JsonNode> parseQuickly(QByteArrayView utf8)
{
    constexpr qsizetype mostKeptBytes = 2'000'000;
    thread_local simdjson::dom::parser lasting;
    simdjson::dom::parser passing;
    simdjson::dom::parser& parser = utf8.size() > mostKeptBytes ? passing : lasting;
    simdjson::dom::element root;
    if (utf8.isEmpty() || (parser.max_depth() != Json::maxDepth && parser.allocate(0, Json::maxDepth)) ||
        parser.parse(utf8.data(), size_t(utf8.size())).get(root))
        return std::nullopt;
    return std::make_optional(nodeOf(root));
}

} // namespace

Json::Json(bool value) : m_node(std::make_shared<Node>(value)) {}
Json::Json(qint64 value) : m_node(std::make_shared<Node>(value)) {}
Json::Json(double value) : m_node(std::make_shared<Node>(value)) {}
Json::Json(const char* utf8) : m_node(std::make_shared<Node>(utf8)) {}
Json::Json(const QByteArray& utf8) : m_node(std::make_shared<Node>(utf8.toStdString())) {}
Json::Json(const QString& text) : m_node(std::make_shared<Node>(text.toStdString())) {}

Json::Json(const QStringList& texts) : Json(array())
{
    for (const QString& text : texts)
        append(text);
}

Json Json::object(std::initializer_list<Member> members)
{
    Json result = owning(Node::object());
    for (const auto& [key, value] : members)
        result.set(key, value);
    return result;
}

Json Json::array(std::vector<Json> items)
{
    Json result = owning(Node::array());
    for (Json& item : items)
        result.append(std::move(item));
    return result;
}

Result<Json> Json::parse(QByteArrayView utf8)
{
    if (const Result<> within = utf8.size() < 2 * maxValues ? Result<>() : checkLimits(utf8); !within)
        return within.error();
    if (std::optional<Node> quick = parseQuickly(utf8))
        return owning(*std::move(quick));
    Result<Node> parsed = parseNode(utf8, false);
    if (!parsed)
        return parsed.error();
    return owning(*std::move(parsed));
}

Result<Json> Json::parseMending(QByteArrayView utf8)
{
    Result<Json> parsed = parse(utf8);
    if (parsed)
        return parsed;
    const QByteArray mended =
        withoutLoneSurrogates(utf8.isValidUtf8() ? utf8.toByteArray() : QString::fromUtf8(utf8).toUtf8());
    return mended == utf8 ? parsed : parse(mended);
}

Result<Json> Json::parseCommented(QByteArrayView utf8)
{
    Result<Node> parsed = parseNode(utf8, true);
    if (!parsed)
        return parsed.error();
    return owning(*std::move(parsed));
}

bool Json::isNull() const
{
    return node().is_null();
}

bool Json::isObject() const
{
    return node().is_object();
}

bool Json::isArray() const
{
    return node().is_array();
}

bool Json::isString() const
{
    return node().is_string();
}

bool Json::contains(std::string_view key) const
{
    return node().contains(key);
}

qsizetype Json::size() const
{
    return node().is_structured() ? qsizetype(node().size()) : 0;
}

Json Json::operator[](std::string_view key) const
{
    const auto found = node().find(key);
    return found == node().end() ? Json() : child(*found);
}

Json Json::at(qsizetype index) const
{
    return isArray() && index >= 0 && index < size() ? child(node()[size_t(index)]) : Json();
}

std::vector<Json> Json::items() const
{
    std::vector<Json> result;
    if (isArray()) {
        result.reserve(node().size());
        for (const Node& item : node())
            result.push_back(child(item));
    }
    return result;
}

std::vector<Json::Member> Json::members() const
{
    std::vector<Member> result;
    if (isObject()) {
        for (const auto& [key, value] : node().get_ref<const Node::object_t&>())
            result.emplace_back(key, child(value));
    }
    return result;
}

std::optional<bool> Json::boolean() const
{
    return node().is_boolean() ? std::optional(node().get<bool>()) : std::nullopt;
}

std::optional<qint64> Json::integer() const
{
    const std::optional<double> value = number();
    if (!value || std::abs(*value) > 9e18 || *value != std::floor(*value))
        return std::nullopt;
    return node().get<qint64>();
}

std::optional<double> Json::number() const
{
    return node().is_number() ? std::optional(node().get<double>()) : std::nullopt;
}

QString Json::string() const
{
    return QString::fromUtf8(QByteArrayView(view()));
}

QByteArray Json::utf8() const
{
    return QByteArrayView(view()).toByteArray();
}

std::string_view Json::view() const
{
    return isString() ? std::string_view(node().get_ref<const std::string&>()) : std::string_view();
}

Json& Json::set(std::string_view key, Json value)
{
    if (!isObject())
        *this = object();
    Node taken = std::move(value).take();
    // Growing the member list would copy every member, since its keys are const.
    auto& members = detach().get_ref<Node::object_t&>();
    if (members.size() == members.capacity()) {
        Node::object_t grown;
        grown.reserve(std::max<size_t>(4, 2 * members.size()));
        for (auto& [name, member] : members)
            grown.emplace_back(name, std::move(member));
        members.swap(grown);
    }
    members[std::string(key)] = std::move(taken);
    return *this;
}

Json& Json::remove(std::string_view key)
{
    if (contains(key))
        detach().erase(std::string(key));
    return *this;
}

Json& Json::append(Json item)
{
    if (!isArray())
        *this = array();
    Node taken = std::move(item).take();
    detach().push_back(std::move(taken));
    return *this;
}

QByteArray Json::dump(int indent) const
{
    return QByteArray::fromStdString(node().dump(indent, ' ', false, Node::error_handler_t::replace));
}

bool operator==(const Json& left, const Json& right)
{
    return left.node() == right.node();
}

Json Json::owning(Node&& node)
{
    Json result;
    result.m_node = std::make_shared<Node>(std::move(node));
    return result;
}

Json Json::child(const Node& node) const
{
    Json result;
    result.m_node = std::shared_ptr<Node>(m_node, const_cast<Node*>(&node));
    return result;
}

const Json::Node& Json::node() const
{
    static const Node null;
    return m_node ? *m_node : null;
}

Json::Node& Json::detach()
{
    if (m_node.use_count() != 1)
        m_node = std::make_shared<Node>(node());
    return *m_node;
}

Json::Node Json::take() &&
{
    return std::move(detach());
}

} // namespace workset
