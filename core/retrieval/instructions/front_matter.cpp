#include "core/retrieval/instructions/front_matter.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/workspace/glob.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace workset {
namespace {

using MatterValue = std::variant<QString, QStringList>;

/// A key with the rest of its line and the lines that continue it. Each is read alone, so one fault spoils no other.
struct MatterEntry {
    QString key;
    QStringList lines;
};

bool isProse(const MatterEntry& entry)
{
    return entry.key == "description" || entry.key == "when_to_use";
}

QString withoutQuotes(const QString& written)
{
    const QString text = written.trimmed();
    const bool isQuoted =
        text.size() >= 2 && (text[0] == u'"' || text[0] == u'\'') && text.back() == text[0] && text.count(text[0]) == 2;
    return isQuoted ? text.sliced(1, text.size() - 2) : text;
}

QStringList cleanItems(QStringList items)
{
    for (QString& item : items)
        item = withoutQuotes(item);
    items.removeAll(QString());
    return items;
}

/// To YAML these open a tag, an anchor, an alias or a mapping. People mean a pattern.
bool opensWithPattern(const QString& line)
{
    static const QRegularExpression pattern(R"(\A\s*(?:- +|\[ *)?[!&*{])");
    return pattern.match(line).hasMatch();
}

std::optional<MatterValue> valueAsYaml(const MatterEntry& entry)
{
    const bool isBlockText = entry.lines.first().startsWith(u'|') || entry.lines.first().startsWith(u'>');
    if (!isBlockText && std::ranges::any_of(entry.lines, opensWithPattern))
        return std::nullopt;
    try {
        const YAML::Node node = YAML::Load(("key: " + entry.lines.join(u'\n') + u'\n').toStdString())["key"];
        if (node.IsMap() && isProse(entry))
            return std::nullopt;
        if (!node.IsSequence())
            return node.IsScalar() ? QString::fromStdString(node.Scalar()).trimmed() : QString();
        QStringList items;
        for (const YAML::Node& item : node) {
            if (item.IsScalar())
                items += QString::fromStdString(item.Scalar());
        }
        return items;
    } catch (const YAML::Exception&) {
        return std::nullopt;
    }
}

MatterValue valueAsWritten(const MatterEntry& entry)
{
    QStringList lines;
    for (const QString& line : entry.lines) {
        if (const QString words = line.trimmed(); !words.isEmpty() && !words.startsWith(u'#'))
            lines += opensWithPattern(words) ? words.section(" #", 0, 0).trimmed() : words;
    }
    if (std::ranges::all_of(lines, [](const QString& line) { return line.startsWith("- "); })) {
        for (QString& line : lines)
            line.remove(0, 2);
        return cleanItems(lines);
    }
    const QString text = lines.join(u' ');
    if (text.startsWith(u'[') && text.indexOf(u']') == text.size() - 1)
        return cleanItems(splitGlobs(text.sliced(1, text.size() - 2)));
    return withoutQuotes(text);
}

/// The last line of what line `at` opens: an example in tags, or a value in quotes. People do not indent these.
qsizetype endOfOpened(const QList<QByteArrayView>& lines, qsizetype at, const QString& value)
{
    const bool opensExample = value.lastIndexOf("<example>") > value.lastIndexOf("</example>");
    const bool opensQuote = value.startsWith(u'"') && value.count(u'"') == 1;
    for (qsizetype end = at + 1; (opensExample || opensQuote) && end < lines.size(); ++end) {
        const QByteArrayView line = lines[end].trimmed();
        if (opensQuote ? line.endsWith('"') && line.count('"') == 1 : line.contains("</example>"))
            return end;
    }
    return at;
}

/// `lines` start at the file's line `firstLine`.
Result<std::vector<MatterEntry>> matterEntries(const QList<QByteArrayView>& lines, qsizetype firstLine)
{
    static const QRegularExpression opening(R"(\A["']?(\w[\w.-]*)["']? *:[ \t]*(.*)\z)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    std::vector<MatterEntry> entries;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString line = QString::fromUtf8(lines[i]);
        const bool saysNothing = line.trimmed().isEmpty() || line.trimmed().startsWith(u'#');
        const QRegularExpressionMatch match = opening.match(line);
        if (match.hasMatch()) {
            entries.push_back({match.captured(1), {match.captured(2)}});
        } else if (!entries.empty() && (saysNothing || line[0].isSpace() || QString("-]<").contains(line[0]))) {
            entries.back().lines += line;
        } else if (!saysNothing) {
            return Error{Tr::tr("line %1: expected “key: value” in the front matter, found “%2”")
                             .arg(QString::number(firstLine + i), oneLine(line, 60))};
        }
        const qsizetype end = saysNothing ? i : endOfOpened(lines, i, match.hasMatch() ? match.captured(2) : line);
        while (i < end)
            entries.back().lines += QString::fromUtf8(lines[++i]);
    }
    return entries;
}

} // namespace

Result<FrontMatter> FrontMatter::parse(const QByteArray& text)
{
    const QList<QByteArrayView> lines = splitLines(text);
    const auto isFence = [](QByteArrayView line) { return line.startsWith("---") && line.trimmed().size() == 3; };
    const auto isFilled = [](QByteArrayView line) { return !line.trimmed().isEmpty(); };
    FrontMatter matter;
    const auto opening = std::ranges::find_if(lines, isFilled);
    if (opening == lines.end() || !isFence(*opening)) {
        matter.m_body = text;
        return matter;
    }
    const qsizetype openingLine = opening - lines.begin() + 1;
    const auto closing = std::find_if(opening + 1, lines.end(), isFence);
    if (closing == lines.end())
        return Error{Tr::tr("line %1: the front matter that opens here has no closing “---”").arg(openingLine)};

    const Result<std::vector<MatterEntry>> entries = matterEntries({opening + 1, closing}, openingLine + 1);
    if (!entries)
        return entries.error();
    for (const MatterEntry& entry : *entries) {
        const std::optional<MatterValue> value = valueAsYaml(entry);
        matter.m_values.insert(entry.key, value ? *value : valueAsWritten(entry));
    }
    const auto body = std::find_if(closing + 1, lines.end(), isFilled);
    matter.m_bodyLine = int(body - lines.begin()) + 1;
    if (body != lines.end())
        matter.m_body = text.sliced(body->data() - text.constData());
    return matter;
}

QString FrontMatter::text(const QString& key) const
{
    const MatterValue value = m_values.value(key);
    const auto* items = std::get_if<QStringList>(&value);
    return items ? items->join(", ") : std::get<QString>(value);
}

QStringList FrontMatter::list(const QString& key) const
{
    const MatterValue value = m_values.value(key);
    const auto* items = std::get_if<QStringList>(&value);
    return cleanItems(items ? *items : splitGlobs(std::get<QString>(value)));
}

std::optional<bool> FrontMatter::flag(const QString& key) const
{
    const QString word = text(key).toLower();
    if (word == "true" || word == "yes" || word == "on")
        return true;
    if (word == "false" || word == "no" || word == "off")
        return false;
    return std::nullopt;
}

} // namespace workset
