#include "core/retrieval/catalogue/catalogue_entry.h"

#include <QProcess>
#include <QRegularExpression>

namespace workset {

QByteArray CatalogueEntry::text() const
{
    constexpr qsizetype mostNamed = 40;
    if (kind == CatalogueKind::Tool)
        return tagged(description.toUtf8() + "\nArguments: " + body);
    if (kind == CatalogueKind::Subagent)
        return tagged(description.toUtf8() + "\nGive its name to explore as type.");
    if (bundled.isEmpty())
        return tagged(body);
    QString files = bundled.mid(0, mostNamed).join(", ");
    if (bundled.size() > mostNamed)
        files += QString(" and %1 more").arg(bundled.size() - mostNamed);
    return tagged(body + (body.endsWith('\n') ? "" : "\n") + "[Its files, which load gives: " + files.toUtf8() + ']');
}

QByteArray CatalogueEntry::tagged(const QByteArray& content) const
{
    const QByteArray tag = keyOf(kind).toUtf8();
    return '<' + tag + " name=\"" + name.toUtf8() + "\">\n" + content + (content.endsWith('\n') ? "</" : "\n</") + tag +
           ">\n";
}

std::vector<FileSpan> CatalogueEntry::shown() const
{
    if (span.path.isEmpty() || span.lineCount() <= 0 || kind == CatalogueKind::Subagent)
        return {};
    return {span};
}

bool allowsTool(const QStringList& patterns, const QString& tool)
{
    QStringList allowed;
    QStringList forbidden;
    for (const QString& pattern : patterns) {
        if (pattern.startsWith(u'!'))
            forbidden += pattern.sliced(1);
        else
            allowed += pattern;
    }
    return (allowed.isEmpty() || matchesAnyName(allowed, tool)) && !matchesAnyName(forbidden, tool);
}

bool matchesAnyName(const QStringList& patterns, const QString& name)
{
    return std::ranges::any_of(patterns, [&](const QString& pattern) {
        if (!pattern.contains(u'*'))
            return pattern == name;
        const QString expression = QRegularExpression::escape(pattern).replace("\\*", ".*");
        return name.contains(QRegularExpression(QRegularExpression::anchoredPattern(expression)));
    });
}

QByteArray withArguments(const QByteArray& text, const QString& arguments)
{
    static const QRegularExpression placeholder(R"(\$(?:ARGUMENTS\[(\d)\]|(\d)(?![\w.,]?\d)|ARGUMENTS\b))");
    const QString original = QString::fromUtf8(text);
    const QStringList words = QProcess::splitCommand(arguments);
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(original)) {
        const int group = match.lastCapturedIndex();
        filled += original.sliced(done, match.capturedStart() - done) +
                  (group == 0 ? arguments : words.value(match.captured(group).toInt(), match.captured()));
        done = match.capturedEnd();
    }
    return QString(filled + original.sliced(done)).toUtf8();
}

} // namespace workset
