#include "core/capture/export/aliases.h"

#include "core/base/text.h"
#include "core/base/user_files.h"

#include <QRegularExpression>

namespace workset {

Aliases::Aliases()
{
    const QByteArray list = resource("export/well_known_words.txt");
    for (const QByteArrayView line : splitLines(list)) {
        if (line.startsWith('#'))
            continue;
        for (const QString& word : QString::fromUtf8(line).split(u' ', Qt::SkipEmptyParts))
            m_wellKnownWords.insert(word);
    }
}

bool Aliases::isWellKnown(const QString& name) const
{
    static const QRegularExpression plain(R"(\A(?!.*\d{9})(?!.*(?:\d+\.){3}\d)[\w .:-]{1,48}\z)");
    static const QRegularExpression word("[A-Z]?[a-z]+|[A-Z]+(?![a-z])");
    if (!name.contains(plain))
        return false;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        if (!m_wellKnownWords.contains(match.captured().toLower()))
            return false;
    }
    return true;
}

QString Aliases::of(const QString& name, const QString& kind)
{
    if (name.isEmpty())
        return {};
    QHash<QString, QString>& known = m_byKind[kind];
    if (!known.contains(name)) {
        known.insert(name, kind + u'-' + QString::number(known.size() + 1));
        m_given.insert(name, known[name]);
    }
    return known[name];
}

QString Aliases::unlessWellKnown(const QString& name, const QString& kind)
{
    if (m_given.value(name) == name || isWellKnown(name))
        return *m_given.insert(name, name);
    return of(name, kind);
}

} // namespace workset
