#pragma once

#include "core/base/json.h"

namespace workset {

/// Something wrong in a lesson, and where.
struct LessonMistake {
    QString file;
    /// From 1; 0 for the file as a whole.
    int line = 0;
    QString cause;

    /// "intro.yaml:12: …"
    QString text() const;
    bool operator==(const LessonMistake&) const = default;
};

/// A YAML value that knows its line.
struct YamlValue {
    enum Kind : quint8 { Nothing, Text, List, Map };

    /// A map's member, or null.
    const YamlValue* find(QStringView name) const;
    /// A list's items; any other value counts as a list of itself.
    std::vector<const YamlValue*> asList() const;
    /// Numbers and `true` keep their types, unless they were quoted.
    Json toJson() const;

    Kind kind = Nothing;
    /// Of the key, where it has one.
    int line = 1;
    QString key;
    QString text;
    bool isQuoted = false;
    std::vector<YamlValue> items;
};

/// A mistake has no file yet.
std::variant<YamlValue, LessonMistake> parseYaml(const QByteArray& utf8);

} // namespace workset
