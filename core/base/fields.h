#pragma once

#include "core/base/json.h"
#include "core/base/key_lines.h"
#include "core/base/keys.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/base/units.h"

#include <limits>

// Structs to and from JSON. A struct lists its fields once, for both directions:
//
//     void fields(auto& f, Limits& limits)
//     {
//         f("name", limits.name, required);
//         f("turns", limits.turns, Range{1, 1000});
//     }
//
// A field that is absent or null keeps its default. Supported: bool, integers, double, QString, Json, keyed
// enumerations, ids, optionals, lists and other such structs, plus any type that the `Extra` object reads and writes.
namespace workset {

struct Range {
    double least = std::numeric_limits<double>::lowest();
    double most = std::numeric_limits<double>::max();
};
constexpr struct Required {
} required;

struct NoExtraTypes {};

namespace detail {
template <class T>
concept OptionalField = requires(T value) { value.has_value(); };
template <class T>
concept ListField = requires(T list) { list.push_back(*list.begin()); };
template <class T>
constexpr bool isId = false;
template <class Tag>
constexpr bool isId<Id<Tag>> = true;
} // namespace detail

/// Collects the first problem met while reading, with the path of the key at fault.
class FieldProblems {
public:
    void enter(std::string_view key, qsizetype index = -1) { m_path.emplace_back(key, index); }
    void leave() { m_path.pop_back(); }
    void expected(const QString& what, const Json& found);
    void missing();
    void checkRange(double value, Range range);
    void checkKeys(const Json& object, const std::vector<std::string_view>& known);
    const std::optional<Error>& first() const { return m_first; }

private:
    void report(const QString& problem);

    std::vector<std::pair<std::string_view, qsizetype>> m_path;
    std::optional<Error> m_first;
};

enum class UnknownKeys { Refuse, Ignore };

template <class Extra = NoExtraTypes>
class FieldReader {
public:
    explicit FieldReader(UnknownKeys unknown, Extra extra = {}) : m_unknown(unknown), m_extra(extra) {}

    const std::optional<Error>& problem() const { return m_problems.first(); }

    template <class T>
    void operator()(std::string_view key, T& value, Range range = {})
    {
        if (m_unknown == UnknownKeys::Refuse)
            m_known.push_back(key);
        if (const Json member = m_object[key]; !member.isNull()) {
            m_problems.enter(key);
            read(member, value, range);
            m_problems.leave();
        }
    }

    template <class T>
    void operator()(std::string_view key, T& value, Required, Range range = {})
    {
        if (m_object[key].isNull()) {
            m_problems.enter(key);
            m_problems.missing();
            m_problems.leave();
        }
        (*this)(key, value, range);
    }

    template <class T>
    void read(const Json& json, T& value, Range range = {})
    {
        if constexpr (requires { m_extra.read(json, value); }) {
            if (!m_extra.read(json, value))
                m_problems.expected(Tr::tr("a valid reference"), json);
        } else if constexpr (std::is_same_v<T, Json>) {
            value = json;
        } else if constexpr (std::is_same_v<T, bool>) {
            if (!json.boolean())
                m_problems.expected(Tr::tr("true or false"), json);
            value = json.boolean().value_or(value);
        } else if constexpr (std::is_integral_v<T>) {
            const std::optional<qint64> number = json.integer();
            if (!number || !std::in_range<T>(*number))
                return m_problems.expected(Tr::tr("a whole number"), json);
            m_problems.checkRange(double(*number), range);
            value = T(*number);
        } else if constexpr (std::is_floating_point_v<T>) {
            if (!json.number())
                return m_problems.expected(Tr::tr("a number"), json);
            value = *json.number();
            m_problems.checkRange(value, range);
        } else if constexpr (std::is_same_v<T, QString>) {
            if (!json.isString())
                m_problems.expected(Tr::tr("text in quotes"), json);
            value = json.string();
        } else if constexpr (Keyed<T>) {
            const std::optional<T> named = fromKey<T>(json.view());
            if (!named)
                return m_problems.expected(Tr::tr("one of %1").arg(formatList(allKeys<T>())), json);
            value = *named;
        } else if constexpr (detail::isId<T>) {
            read(json, value.value);
        } else if constexpr (detail::OptionalField<T>) {
            read(json, value.emplace(), range);
        } else if constexpr (detail::ListField<T>) {
            if (!json.isArray())
                m_problems.expected(Tr::tr("a list in square brackets"), json);
            value.clear();
            for (const Json& item : json.items()) {
                m_problems.enter({}, qsizetype(value.size()));
                read(item, value.emplace_back(), range);
                m_problems.leave();
            }
        } else {
            readObject(json, value);
        }
    }

private:
    template <class T>
    void readObject(const Json& json, T& value)
    {
        if (!json.isObject())
            return m_problems.expected(Tr::tr("an object in braces"), json);
        Json outer = std::exchange(m_object, json);
        std::vector<std::string_view> outerKeys = std::exchange(m_known, {});
        fields(*this, value);
        if (m_unknown == UnknownKeys::Refuse)
            m_problems.checkKeys(json, m_known);
        m_object = std::move(outer);
        m_known = std::move(outerKeys);
    }

    UnknownKeys m_unknown;
    Extra m_extra;
    Json m_object;
    std::vector<std::string_view> m_known;
    FieldProblems m_problems;
};

/// Leaves out fields that are empty (no value, no id, no text), unless their type is a list.
template <class Extra = NoExtraTypes>
class FieldWriter {
public:
    explicit FieldWriter(Extra extra = {}) : m_extra(extra) {}

    template <class T>
    void operator()(std::string_view key, const T& value, auto...)
    {
        if (Json json = write(value); !json.isNull() && !(json.isString() && json.view().empty()))
            m_object.set(key, std::move(json));
    }

    template <class T>
    Json write(const T& value)
    {
        if constexpr (requires { m_extra.write(value); }) {
            return m_extra.write(value);
        } else if constexpr (Keyed<T>) {
            return keyOf(value);
        } else if constexpr (detail::isId<T>) {
            return value ? Json(value.value) : Json();
        } else if constexpr (detail::OptionalField<T>) {
            return value ? write(*value) : Json();
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, Json>) {
            return value;
        } else if constexpr (detail::ListField<T>) {
            Json list = Json::array();
            for (const auto& item : value)
                list.append(write(item));
            return list;
        } else {
            Json outer = std::exchange(m_object, Json::object());
            fields(*this, const_cast<T&>(value)); // One field list serves both directions; writing changes nothing.
            return std::exchange(m_object, std::move(outer));
        }
    }

private:
    Extra m_extra;
    Json m_object;
};

template <class T>
Json toJson(const T& value)
{
    return FieldWriter().write(value);
}

/// Reads over `value`, whose fields serve as defaults. The error names the key and what it allows.
template <class T>
Result<T> fromJson(const Json& json, UnknownKeys unknown = UnknownKeys::Refuse, T value = {})
{
    FieldReader reader(unknown);
    reader.read(json, value);
    if (reader.problem())
        return *reader.problem();
    return value;
}

/// A handwritten JSON file in any usual encoding. Errors start with the path.
Result<Json> readJsonFile(const QString& path);

template <class T>
Result<T> fromJsonFile(const QString& path)
{
    const Result<Json> json = readJsonFile(path);
    if (!json)
        return json.error();
    Result<T> value = fromJson<T>(*json);
    if (!value)
        return faultInFile(path, value.error());
    return value;
}

} // namespace workset
