#pragma once

#include <QHash>
#include <QSet>

namespace workset {

/// Stand-ins for names where all text is left out. Equal names get equal stand-ins, so the structure can be followed.
class Aliases {
public:
    Aliases();

    /// "tool-3" for the third name of the kind "tool". Empty stays empty.
    QString of(const QString& name, const QString& kind);
    /// The same, except that a name made only of well-known words and small numbers, such as "read_file" or
    /// "claude-haiku-4-5", stays.
    QString unlessWellKnown(const QString& name, const QString& kind);
    /// What a name was given, or an empty string.
    QString given(const QString& name) const { return m_given.value(name); }

private:
    bool isWellKnown(const QString& name) const;

    QSet<QString> m_wellKnownWords;
    QHash<QString, QHash<QString, QString>> m_byKind;
    QHash<QString, QString> m_given;
};

} // namespace workset
