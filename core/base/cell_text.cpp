#include "core/base/cell_text.h"

#include <QRegularExpression>

namespace workset {
namespace {

QString withoutFormulas(QString text)
{
    // Where the separator is a semicolon, CSV's quotes are not honoured, and a cell starts after each one or each line.
    static const QRegularExpression formula(R"((\A|[;\n])(?=[\h"]*+[=+\-@＝＋－＠]))");
    return text.replace(formula, "\\1'");
}

void blankControls(QString& text, QChar kept)
{
    for (QChar& c : text) {
        const bool isControl =
            c.category() == QChar::Other_Control || c == QChar::LineSeparator || c == QChar::ParagraphSeparator;
        if (isControl && c != kept)
            c = u' ';
    }
}

} // namespace

QString csvField(QString text)
{
    blankControls(text, u'\n');
    text = withoutFormulas(text);
    if (std::ranges::any_of(text, [](QChar c) { return QStringView(u",;\"\n").contains(c); }))
        return u'"' + text.replace(u'"', "\"\"") + u'"';
    return text;
}

QString tabbedField(QString text)
{
    static const QRegularExpression number(R"(\A[+-]\$?[\d.,]+ ?(?:[%kM]|ms|s)?\z)");
    blankControls(text, u' ');
    if (text.contains(number))
        return text;
    // An opening quote would swallow the cells after it.
    return text.startsWith(u'"') ? u'\'' + withoutFormulas(u'.' + text).mid(1) : withoutFormulas(text);
}

} // namespace workset
