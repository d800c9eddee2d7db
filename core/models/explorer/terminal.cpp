#include "core/models/explorer/terminal.h"

#include "core/workspace/glob.h"

namespace workset::explorer {
namespace {

/// The terminal cuts long output in the middle, so lines and lists are cut first.
constexpr int shownColumns = 200;
constexpr int usualRows = 60;
constexpr int usualLines = 200;

/// Nothing between single quotes means anything to the shell.
QString shellWord(QString text)
{
    return u'\'' + text.replace("'", R"('\'')") + u'\'';
}

/// A pattern that captures what `shellWord` wrote.
QString wordGroup(const QString& name)
{
    return QString(R"('(?<%1>(?:[^']|'\\'')*+)')").arg(name);
}

QString capturedWord(const QRegularExpressionMatch& match, const QString& name)
{
    return match.captured(name).replace(R"('\'')", "'");
}

QString globOptions(const QString& globs, const QString& sign)
{
    // ripgrep takes no braces within braces.
    QStringList plain;
    QStringList patterns;
    for (const QString& glob : splitGlobs(globs))
        (glob.contains(u'{') || glob.contains(u'/') ? patterns : plain) += glob;
    if (!plain.isEmpty())
        patterns.prepend(u'{' + plain.join(u',') + u'}');
    QString options;
    for (const QString& pattern : patterns)
        options += " -g " + shellWord(sign + pattern);
    return options;
}

QString searchCommand(const Json& arguments)
{
    const QString rows = QString::number(arguments["limit"].integer().value_or(usualRows));
    const QString pattern = (arguments.contains("ignore_case") ? QString(" -i") : QString()) + " -e " +
                            shellWord(arguments["pattern"].string());
    if (!arguments.contains("files_only")) {
        return QString("rg -nH -M %1 --max-columns-preview -m ").arg(shownColumns) + rows + pattern + " -- " +
               shellWord(arguments["path"].string());
    }
    return "rg -c" + pattern + globOptions(arguments["include"].string(), {}) +
           globOptions(arguments["exclude"].string(), "!") + " | sort -st: -k2nr | awk -F: '{n+=$NF} NR<=" + rows +
           R"(; END{print n+0, "hits in", NR, "files"}')";
}

/// Without the terminal's own notes.
QStringList outputRows(const QString& output)
{
    QStringList rows = output.split(u'\n', Qt::SkipEmptyParts);
    rows.removeIf([](const QString& row) { return row.startsWith(u'[') && row.endsWith(u']'); });
    return rows;
}

} // namespace

QString commandFor(const QString& tool, const Json& arguments)
{
    if (tool == "grep")
        return searchCommand(arguments);
    if (tool == "glob") {
        return "rg --files | wc -l; rg --files -g " + shellWord(arguments["pattern"].string()) +
               QString(" | head -n %1").arg(usualRows);
    }
    const qint64 first = arguments["offset"].integer().value_or(1);
    const qint64 last = first + arguments["limit"].integer().value_or(usualLines) - 1;
    return "cat -n -- " + shellWord(arguments["path"].string()) +
           QString(" | sed -n %1,%2p | cut -c-%3").arg(first).arg(last).arg(2 * shownColumns);
}

PastCall asFileTool(PastCall call)
{
    static const QRegularExpression counting(R"(\Arg -c (?:-i )?-e )" + wordGroup("pattern") + "(?<only> -g '[^!])?");
    static const QRegularExpression reading(R"(\Acat -n -- )" + wordGroup("path") + R"( \| sed -n )");
    static const QRegularExpression count(R"(:(\d+)\z)");
    const QString command = call.arguments["command"].string();
    QStringList rows = outputRows(call.result);
    QString heading = "Output";
    call.tool = "grep";
    call.arguments = Json::object();
    if (const QRegularExpressionMatch counted = counting.match(command); counted.hasMatch()) {
        call.arguments = Json::object({{"pattern", capturedWord(counted, "pattern")}, {"files_only", true}});
        if (!counted.captured("only").isEmpty())
            call.arguments.set("include", true);
        heading = rows.isEmpty() ? QString() : rows.takeLast();
        rows.replaceInStrings(count, "\t\\1");
    } else if (const QRegularExpressionMatch read = reading.match(command); read.hasMatch()) {
        call.tool = "read";
        heading = capturedWord(read, "path") + " lines 0-0 of 0";
    } else if (command.startsWith("rg --files | wc -l; ") && !rows.isEmpty()) {
        call.tool = "glob";
        heading = rows.takeFirst().trimmed() + " files in the workspace";
    }
    if (!call.result.isEmpty())
        call.result = heading + u'\n' + rows.join(u'\n');
    return call;
}

} // namespace workset::explorer
