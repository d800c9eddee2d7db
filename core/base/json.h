#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>
#include <nlohmann/json_fwd.hpp>

#include <concepts>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace workset {

/// A JSON value over nlohmann/json, which is compiled once, behind this class. Keys keep their order. Nothing throws:
/// a missing member or a wrong type reads as null or empty, so `reply["usage"]["total"].integer()` is always safe.
/// Copies and members share storage until one is changed.
class Json {
public:
    using Member = std::pair<std::string_view, Json>;
    static constexpr int maxDepth = 200;
    static constexpr qsizetype maxValues = 20'000'000;

    Json() = default;
    Json(bool value);
    Json(qint64 value);
    template <std::integral T>
    Json(T value) : Json(qint64(value))
    {}
    Json(double value);
    Json(const char* utf8);
    Json(const QByteArray& utf8);
    Json(const QString& text);
    Json(const QStringList& texts);
    template <class T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json())
    {}

    static Json object(std::initializer_list<Member> members = {});
    static Json array(std::vector<Json> items = {});
    /// Strict JSON. The error names the line and column.
    static Result<Json> parse(QByteArrayView utf8);
    /// JSON that another program wrote. Invalid UTF-8, and the half of a surrogate pair that cutting a string leaves,
    /// become U+FFFD.
    static Result<Json> parseMending(QByteArrayView utf8);
    /// JSON with comments allowed.
    static Result<Json> parseCommented(QByteArrayView utf8);

    bool isNull() const;
    bool isObject() const;
    bool isArray() const;
    bool isString() const;
    bool contains(std::string_view key) const;
    /// The number of members or items.
    qsizetype size() const;

    Json operator[](std::string_view key) const;
    Json at(qsizetype index) const;
    std::vector<Json> items() const;
    /// The keys live as long as the values beside them.
    std::vector<Member> members() const;

    std::optional<bool> boolean() const;
    /// Also for a whole number written as 3.0.
    std::optional<qint64> integer() const;
    std::optional<double> number() const;
    QString string() const;
    QByteArray utf8() const;
    /// The text of a string, valid while this value lives.
    std::string_view view() const;

    /// A value that is not an object becomes an empty one first; likewise an array for `append`.
    Json& set(std::string_view key, Json value);
    Json& remove(std::string_view key);
    Json& append(Json item);

    /// Compact with a negative indent. Invalid UTF-8 becomes U+FFFD.
    QByteArray dump(int indent = -1) const;

    /// Key order matters, as it does to a prompt cache.
    friend bool operator==(const Json& left, const Json& right);

private:
    using Node = nlohmann::ordered_json;

    static Json owning(Node&& node);
    Json child(const Node& node) const;
    const Node& node() const;
    Node& detach();
    Node take() &&;

    std::shared_ptr<Node> m_node;
};

} // namespace workset
