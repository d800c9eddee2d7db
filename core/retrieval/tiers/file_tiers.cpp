#include "core/retrieval/tiers/file_tiers.h"

#include "core/retrieval/index/headings.h"
#include "core/workspace/description.h"

#include <QRegularExpression>

namespace workset {
namespace {

constexpr qsizetype sectionCharacters = 100;
constexpr qsizetype gistBytes = 8192;

using SourceLines = QList<QByteArrayView>;

/// The comment above a definition, or else the docstring at its start.
QString commentOf(const SourceDefinition& definition, const SourceLines& lines)
{
    constexpr qsizetype mostLines = 60;
    const auto lineAt = [&](qsizetype number) { return lines.value(number - 1).trimmed().toByteArray() + '\n'; };
    const auto isRemark = [](const QByteArray& line) {
        return line.startsWith("//") || line.startsWith("/*") || line.startsWith('*') || line.startsWith('#');
    };
    QByteArray text;
    for (qsizetype number = definition.firstLine - 1;
         definition.firstLine - number <= mostLines && isRemark(lineAt(number)); --number)
        text.prepend(lineAt(number));

    const qsizetype body = definition.headLine + definition.head.size();
    if (const QByteArray opening = lineAt(body); opening.startsWith(R"(""")") || opening.startsWith(R"(r""")")) {
        text = opening;
        for (qsizetype number = body + 1; number < body + mostLines && lineAt(number) != "\n"; ++number)
            text += lineAt(number);
        text += R"(""")";
    }
    return text.isEmpty() ? QString() : oneLine(leadingComment(QString::fromUtf8(text)), sectionCharacters);
}

/// Only what comes before any code: a later comment is about one definition, not the file.
QString openingCommentOf(const QByteArray& text)
{
    static const QRegularExpression opening(
        R"re(\A(?:\s+|/\*(?s:.*?)\*/|r?"""(?s:.*?)"""|(?://|#).*|['"]use strict['"];?)*+)re");
    // Without these, a docstring that ends with its licence is not taken for one.
    static const QRegularExpression fields(R"(^[ \t]*(?::\w+:.*|~{4,})$)", QRegularExpression::MultilineOption);
    return leadingComment(opening.match(QString::fromUtf8(utf8Prefix(text, gistBytes))).captured().remove(fields));
}

QString withStop(const QString& text)
{
    return text.isEmpty() ? text : text + (QString(".!?…。！？").contains(text.back()) ? QString(" ") : QString(". "));
}

TierSummary summaryOfCode(const SourceTags& tags, const QByteArray& text, const TiersRule& rule)
{
    const SourceLines lines = splitLines(text);
    TierSummary summary;
    // Shallow and long definitions say most about a file.
    std::multimap<std::pair<int, int>, QString> byWeight;
    for (const SourceDefinition& definition : tags.definitions) {
        const int depth = tags.depthOf(definition);
        const bool isDeclaration = definition.role == TagRole::Declaration;
        if (isDeclaration && depth > 0)
            continue;
        if (definition.role != TagRole::Scope) {
            byWeight.emplace(std::pair(isDeclaration ? INT_MAX : depth, definition.firstLine - definition.lastLine),
                             QString::fromUtf8(definition.name));
        }
        if (!isDeclaration) {
            summary.sections.push_back({definition.firstLine, definition.lastLine, depth, definition.headLine,
                                        QString::fromUtf8(definition.head.value(0).trimmed()).left(sectionCharacters),
                                        commentOf(definition, lines)});
        }
    }
    QStringList names;
    for (const auto& [weight, name] : byWeight)
        names += name;
    names.removeDuplicates();

    QString gist = openingCommentOf(text);
    const auto largest = std::ranges::max_element(summary.sections, {}, [](const TierSection& one) {
        return std::pair(!one.comment.isEmpty() && one.depth == 0, one.lastLine - one.firstLine);
    });
    if (gist.isEmpty() && largest->depth == 0 && largest->head.contains(names.front()))
        gist = largest->comment;
    summary.abstract = abstractWithNames(withStop(oneLine(gist, rule.abstractCharacters / 2)) + "Defines ", names,
                                         rule.abstractCharacters);
    return summary;
}

TierSummary summaryOfText(const QString& path, const QByteArray& text, const TiersRule& rule)
{
    const QString gist = describeText(path, QString::fromUtf8(utf8Prefix(text, gistBytes)));
    TierSummary summary;
    QStringList names;
    if (isProseName(path)) {
        const SourceLines lines = splitLines(text);
        for (const OutlineItem& heading : outlineOfDocument(lines)) {
            const QString head =
                QString::fromUtf8(lines.value(heading.firstLine - 1).trimmed()).left(sectionCharacters);
            summary.sections.push_back({heading.firstLine, heading.lastLine, heading.depth, heading.firstLine, head});
            if (!gist.contains(heading.name))
                names += heading.name;
        }
    }
    summary.abstract = names.isEmpty()
                           ? oneLine(gist, rule.abstractCharacters)
                           : abstractWithNames(withStop(gist) + "Sections: ", names, rule.abstractCharacters);
    return summary;
}

} // namespace

QString abstractWithNames(const QString& lead, const QStringList& names, qsizetype characters)
{
    const QString more = ", …";
    QString text = lead + names.value(0);
    qsizetype shown = 1;
    for (; shown < names.size() && text.size() + 2 + names[shown].size() + more.size() <= characters; ++shown)
        text += ", " + names[shown];
    return oneLine(text + (shown < names.size() ? more : QString(".")), characters);
}

TierSummary summaryOfFile(const ScannedFile& file, const QByteArray& text, const TiersRule& rule)
{
    const bool isOutlined =
        file.tags && std::ranges::count(file.tags->definitions, TagRole::Definition, &SourceDefinition::role) > 0;
    TierSummary summary =
        isOutlined ? summaryOfCode(*file.tags, text, rule) : summaryOfText(file.entry.path, text, rule);
    if (!rule.fileOverviews)
        summary.sections.clear();
    QString searched = file.entry.path + u'\n' + summary.abstract;
    for (const TierSection& section : summary.sections)
        searched += u'\n' + section.head + u' ' + section.comment;
    summary.terms = termBagOf(searched.toUtf8());
    return summary;
}

} // namespace workset
