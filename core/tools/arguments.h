#pragma once

#include "core/base/json.h"

namespace workset {

enum class ArgumentType {
    Text,
    /// A whole number, zero or more.
    Count,
    Flag,
    /// Text that holds globs with commas between them. A JSON list of globs is accepted too.
    Globs,
};

struct ToolParameter {
    std::string_view name;
    ArgumentType type = ArgumentType::Text;
    /// Left empty where the name says it all: every word is paid for on every call.
    QString description;
    bool isRequired = false;
};

Json schemaOf(const std::vector<ToolParameter>& parameters);

/// A tool call's arguments as an object, which is empty for none.
Result<Json> argumentObject(const QByteArray& text);

/// A tool call's arguments, checked. What a model plainly means is accepted, such as "20" for 20.
class Arguments {
public:
    static Result<Arguments> parse(const QByteArray& json, const std::vector<ToolParameter>& parameters);

    QString text(std::string_view name) const { return m_values[name].string(); }
    bool flag(std::string_view name) const { return m_values[name].boolean().value_or(false); }
    /// Zero counts as absent, since models write it for "no preference".
    qint64 count(std::string_view name, qint64 fallback = 0) const;

private:
    Json m_values;
};

} // namespace workset
