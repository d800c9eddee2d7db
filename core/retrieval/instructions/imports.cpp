#include "core/retrieval/instructions/imports.h"

#include <QRegularExpression>

namespace workset {
namespace {

/// A fence that is never closed runs to the end.
QString withoutFencedCode(const QString& markdown)
{
    static const QRegularExpression fence(R"(\A[\s>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?!.*`)|~{3,})(.*))");
    QString prose;
    QString open;
    for (const QString& line : markdown.split(u'\n')) {
        const QRegularExpressionMatch match = fence.match(line);
        if (open.isEmpty() && match.hasMatch())
            open = match.captured(1);
        else if (open.isEmpty())
            prose += line;
        else if (match.captured(1).startsWith(open) && match.captured(2).trimmed().isEmpty())
            open.clear();
        prose += u'\n';
    }
    return prose;
}

} // namespace

QStringList importsIn(const QByteArray& markdown)
{
    // Spans and comments are matched too, so that the search goes on after them. A span ends with its paragraph.
    static const QRegularExpression token(
        R"((?<!`)(`++)(?:[^`\n]++|\n(?!\s*\n)|(?!\1(?!`))`++)*+\1|<!--[\s\S]*?-->)"
        R"(|(?<![^\s(*])@((?:\\ |[^\s`|\x{3001}\x{3002}\x{FF09}\x{FF0C}\x{FF1B}])++))");
    static const QRegularExpression afterPath(R"((?:#.*|[.,;:!?)*"']+)\z)");
    QStringList paths;
    for (const QRegularExpressionMatch& match : token.globalMatch(withoutFencedCode(QString::fromUtf8(markdown))))
        paths += match.captured(2).remove(afterPath).replace("\\ ", " ");
    paths.removeAll(QString());
    paths.removeDuplicates();
    return paths;
}

} // namespace workset
