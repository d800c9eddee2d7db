#pragma once

#include "core/base/result.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace workset {

/// The YAML between two lines of "---" at the top of a Markdown file, and the text after it.
class FrontMatter {
public:
    /// `text` is decoded. Without front matter it is all body. A value that is not valid YAML, such as `*.ts` or a
    /// sentence with a colon, is taken as it is written. An error starts with the line, as in "line 3: …".
    static Result<FrontMatter> parse(const QByteArray& text);

    bool has(const QString& key) const { return m_values.contains(key); }
    /// Trimmed; a list is joined with commas. Empty if the key is absent or holds a mapping.
    QString text(const QString& key) const;
    /// A list's items, or text split at the commas outside braces.
    QStringList list(const QString& key) const;
    /// Nothing unless it is true, false, yes, no, on or off, in any case.
    std::optional<bool> flag(const QString& key) const;

    const QByteArray& body() const { return m_body; }
    /// The line of the file, from 1, on which the body starts.
    int bodyLine() const { return m_bodyLine; }

private:
    QHash<QString, std::variant<QString, QStringList>> m_values;
    QByteArray m_body;
    int m_bodyLine = 1;
};

} // namespace workset
