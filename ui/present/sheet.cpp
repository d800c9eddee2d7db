#include "ui/present/sheet.h"

#include "core/base/text.h"
#include "core/base/tr.h"

namespace workset {

bool walksTheRun(SheetTopic topic)
{
    using enum SheetTopic;
    return topic == Offloaded || topic == Subagents || topic == Workspace || topic == Findings;
}

void Sheet::addRow(const std::function<SheetRow()>& make)
{
    if (rows.size() < mostSheetRows)
        rows.push_back(make());
    else
        ++unlisted;
}

QString Sheet::plain() const
{
    constexpr qsizetype mostBytes = 2000;
    QStringList lines{heading, note, lead, body};
    for (const SheetRow& row : rows) {
        const QString sign = row.badge == Badge::Plus ? QString("+") : row.badge == Badge::Minus ? "−" : QString();
        QStringList parts{QString(sign + u' ' + row.title).trimmed(), row.value, row.detail};
        parts.removeAll(QString());
        lines.append(parts.join(" · "));
    }
    if (unlisted > 0)
        lines.append(Tr::tr("and %Ln more", nullptr, int(unlisted)));
    if (document)
        lines.append(QString::fromUtf8(utf8Prefix(document->text, mostBytes)));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Sheet sheetOn(SheetTopic topic, const StageSubject& subject, const std::stop_token& stop)
{
    switch (topic) {
    case SheetTopic::Reply: return replySheet(subject);
    case SheetTopic::Block: return blockSheet(subject);
    case SheetTopic::Cache: return cacheSheet(subject);
    case SheetTopic::Offloaded: return offloadedSheet(subject);
    case SheetTopic::Subagents: return subagentsSheet(subject);
    case SheetTopic::Map: return mapSheet(subject);
    case SheetTopic::Tokens: return tokensSheet(subject);
    case SheetTopic::Workspace: return workspaceSheet(subject);
    case SheetTopic::Findings: return findingsSheet(subject, stop);
    case SheetTopic::Moves: break;
    }
    return movesSheet(subject, pictureOf(subject.snapshot, {}, subject.call));
}

QString tokensNote(Basis basis)
{
    return Tr::tr("tokens, %1").arg(nameOf(basis));
}

SheetRow barRow(const QString& title, qint64 count, qint64 whole, std::optional<BlockKind> kind)
{
    return {.kind = kind,
            .title = title,
            .value = formatCount(count),
            .share = std::clamp(double(count) / double(std::max<qint64>(1, whole)), 0.0, 1.0)};
}

} // namespace workset
